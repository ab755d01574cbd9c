use super::{Controls, Decoration, Element, Layout};
use crate::animation::{Clock, Time};
use crate::render::palette::{GOLD, NIGHT};
use crate::render::{Area, Painter, Placement, Sprite, vec2};

/// What a screen draws on. `A` is what its widgets do.
pub struct Ui<'a, A> {
    pub painter: &'a mut Painter,
    /// For what the scene's pieces are drawn over.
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
        self.draw(element);
    }

    /// Like [`Self::show`], but behind the scene's pieces.
    pub fn show_behind(&mut self, decoration: Decoration, area: Area) {
        let (layout, clock, controls) = (self.layout, self.clock, &mut Controls::default());
        Ui { painter: self.behind, behind: self.painter, controls, layout, clock, appeared: self.appeared }
            .show(decoration, area);
    }

    fn draw(&mut self, Element { text, look, children, widget, zoom, area, .. }: Element<A>) {
        let first = self.painter.quads.len();
        let usable = widget.as_ref().filter(|widget| widget.state.is_enabled).map(|widget| &widget.id);
        let is_pressed = usable.is_some_and(|id| self.controls.is_pressed(id));
        if usable.is_some_and(|id| self.controls.has_focus(id)) {
            self.painter.plate(Sprite::Outline, area.grown(16.0), 80.0, NIGHT);
            self.painter.plate(Sprite::Outline, area.grown(10.0), 74.0, GOLD);
        }
        if let Some(mut widget) = widget {
            widget.area = area;
            self.controls.add(widget);
        }
        if let Some(look) = look {
            look(self, area);
        }
        if let Some(text) = text {
            text.draw(self.painter, area);
        }
        for child in children {
            self.draw(child);
        }
        if is_pressed {
            self.painter.transform_from(first, Placement::zoom(area.centre() + vec2(0.0, 40.0), 0.93), 1.0);
        }
        if let Some((scale, opacity)) = zoom {
            self.painter.transform_from(first, Placement::zoom(area.centre(), scale), opacity);
        }
    }
}
