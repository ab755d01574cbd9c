use super::{Controls, Decoration, Element, Layout, Widget};
use crate::animation::{Clock, Time};
use crate::render::palette::{gold, night};
use crate::render::{Area, Painter, Placement, vec2};

/// A widget that sticks out no further than this still lies on its card's padding.
const LEEWAY: f32 = 12.0;

/// What a screen draws on. `A` is what its widgets do.
pub struct Ui<'a, A> {
    pub painter: &'a mut Painter,
    /// The painter for what the scene's pieces are drawn over.
    pub behind: &'a mut Painter,
    pub controls: &'a mut Controls<A>,
    pub layout: Layout,
    pub clock: Clock,
    /// When the screen came into sight.
    pub appeared: Time,
}

impl<A: Clone + PartialEq> Ui<'_, A> {
    /// Lays an element out to fill an area, and draws it.
    pub fn show(&mut self, mut element: Element<A>, area: Area) {
        element.arrange(area);
        self.draw(element, area);
    }

    /// Like [`Self::show`], but behind the scene's pieces.
    pub fn show_behind(&mut self, decoration: Decoration, area: Area) {
        let (layout, clock, controls) = (self.layout, self.clock, &mut Controls::default());
        Ui { painter: self.behind, behind: self.painter, controls, layout, clock, appeared: self.appeared }
            .show(decoration, area);
    }

    fn draw(&mut self, element: Element<A>, outer: Area) {
        let Element { text, look, children, widget, zoom, reading, area, .. } = element;
        let (first, first_words, bounds) = (self.painter.quads.len(), self.painter.words.len(), area.overlap(outer));
        let usable = widget.as_ref().filter(|widget| widget.state.is_enabled).map(|widget| &widget.id);
        let is_pressed = usable.is_some_and(|id| self.controls.is_pressed(id));
        if usable.is_some_and(|id| self.controls.has_focus(id)) {
            self.painter.outline(area.grown(16.0), 80.0, night());
            self.painter.outline(area.grown(10.0), 74.0, gold());
        }
        if let Some(look) = look {
            look(self, area);
        }
        if let Some(text) = text {
            text.draw(self.painter, area, bounds);
        }
        for child in children {
            self.draw(child, bounds);
        }
        if let Some(words) = reading {
            self.painter.read_as(first_words, words);
        }
        if let Some(widget) = widget {
            if (area.size() - bounds.size()).max() > LEEWAY {
                self.painter.overflows.push(widget.label.clone());
            }
            self.controls.add(Widget { area, words: first_words..self.painter.words.len(), ..widget });
        }
        if is_pressed {
            self.painter.transform_from(first, Placement::zoom(area.centre() + vec2(0.0, 40.0), 0.93), 1.0);
        }
        if let Some((scale, opacity)) = zoom {
            self.painter.transform_from(first, Placement::zoom(area.centre(), scale), opacity);
        }
    }
}

/// What does not fit when an element is drawn in an area.
#[cfg(test)]
pub fn overflows(element: Decoration, area: Area) -> Vec<String> {
    let (mut painter, mut behind, mut controls, layout, clock) = Default::default();
    Ui { painter: &mut painter, behind: &mut behind, controls: &mut controls, layout, clock, appeared: 0.0 }
        .show(element, area);
    painter.overflows
}
