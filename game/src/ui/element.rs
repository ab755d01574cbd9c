//! Rows and columns that measure their contents. The arithmetic is flexbox, by `taffy`.

use std::cell::Cell;
use std::convert::Infallible;

use taffy::prelude::{length, percent};
use taffy::{AlignItems, AvailableSpace, FlexDirection, JustifyContent, NodeId, Rect, Size, Style, TaffyTree};

use super::{Role, State, Ui, Widget};
use crate::render::{Align, Area, Painter, TextStyle, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Row,
    Column,
}

type Look<'a, A> = Box<dyn FnOnce(&mut Ui<A>, Area) + 'a>;

/// A box of a screen. `A` is what the screen's widgets do.
pub struct Element<'a, A> {
    style: Style,
    pub(super) text: Option<Text>,
    /// The look is drawn behind the text and the children.
    pub(super) look: Option<Look<'a, A>>,
    pub(super) children: Vec<Self>,
    pub(super) widget: Option<Widget<A>>,
    /// A scale and an opacity, which change how it is drawn but not the room that it takes.
    pub(super) zoom: Option<(f32, f32)>,
    /// What a screen reader says in place of the words on it.
    pub(super) reading: Option<String>,
    /// Receives the element's area, once the layout has placed it.
    slot: Option<&'a Cell<Area>>,
    /// Where it has been put.
    pub(super) area: Area,
}

/// An element with no widgets.
pub type Decoration<'a> = Element<'a, Infallible>;

#[derive(Clone)]
pub(super) struct Text {
    words: String,
    style: TextStyle,
    wraps: bool,
}

/// A row's children keep their own heights, and are centred.
pub fn row<'a, A>(children: impl IntoIterator<Item = Element<'a, A>>) -> Element<'a, A> {
    Element::group(Flow::Row, children)
}

/// A column's children take its whole width, but for those with a width of their own, which are centred.
pub fn column<'a, A>(children: impl IntoIterator<Item = Element<'a, A>>) -> Element<'a, A> {
    Element::group(Flow::Column, children)
}

/// Nothing, until it is given a size or told to grow.
pub fn space<'a, A>() -> Element<'a, A> {
    let style =
        Style { flex_shrink: 0.0, min_size: Size { width: length(0.0), height: length(0.0) }, ..Style::DEFAULT };
    Element {
        style,
        text: None,
        look: None,
        children: Vec::new(),
        widget: None,
        zoom: None,
        reading: None,
        slot: None,
        area: Area::default(),
    }
}

/// One line, which is [fitted](TextStyle::label) to the room that it gets.
pub fn text<'a, A>(words: impl Into<String>, style: TextStyle) -> Element<'a, A> {
    Element { text: Some(Text { words: words.into(), style, wraps: false }), ..space() }
}

/// Text on as many lines as its width needs. It gives up height only after all else that can, and then gets smaller.
pub fn paragraph<'a, A>(words: impl Into<String>, style: TextStyle) -> Element<'a, A> {
    let mut paragraph = Element { text: Some(Text { words: words.into(), style, wraps: true }), ..space() };
    paragraph.style.flex_shrink = 1.0;
    paragraph
}

/// An element that draws itself in whatever area it gets.
pub fn custom<'a, A>(draw: impl FnOnce(&mut Ui<A>, Area) + 'a) -> Element<'a, A> {
    Element { look: Some(Box::new(draw)), ..space() }
}

/// Room for something that is drawn later. The cell is given its area.
pub fn slot(area: &Cell<Area>) -> Decoration<'_> {
    Element { slot: Some(area), ..space() }
}

/// Lays out an element only to fill its slots.
pub fn measure(mut element: Decoration, area: Area) {
    element.arrange(area);
}

impl<'a, A> Element<'a, A> {
    pub fn group(flow: Flow, children: impl IntoIterator<Item = Self>) -> Self {
        let mut group = Self { children: children.into_iter().collect(), ..space() };
        group.style.justify_content = JustifyContent::CENTER;
        match flow {
            Flow::Row => group.style.align_items = AlignItems::CENTER,
            Flow::Column => group.style.flex_direction = FlexDirection::Column,
        }
        group
    }

    pub fn width(mut self, width: f32) -> Self {
        self.style.size.width = length(width);
        self.style.max_size.width = percent(1.0);
        self.style.align_self = self.style.align_self.or(Some(AlignItems::CENTER));
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.style.size.height = length(height);
        self
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub fn at_most_high(mut self, height: f32) -> Self {
        self.style.max_size.height = length(height);
        self
    }

    /// In a row, it is as high as the row.
    pub fn stretched(mut self) -> Self {
        self.style.align_self = Some(AlignItems::STRETCH);
        self
    }

    /// The element takes this many shares of the room that is left over.
    pub fn grow(mut self, shares: f32) -> Self {
        self.style.flex_grow = shares;
        self
    }

    /// The element gives way where there is too little room.
    pub fn shrink(mut self) -> Self {
        self.style.flex_shrink = 1000.0;
        self
    }

    /// The element shares the room equally with others that fill it, whatever their contents.
    pub fn fill(mut self) -> Self {
        self.style.flex_basis = length(0.0);
        self.grow(1.0)
    }

    pub fn gap(mut self, gap: f32) -> Self {
        self.style.gap = length(gap);
        self
    }

    pub fn padding(mut self, top: f32, sides: f32, bottom: f32) -> Self {
        self.style.padding =
            Rect { left: length(sides), right: length(sides), top: length(top), bottom: length(bottom) };
        self
    }

    pub fn background(self, draw: impl FnOnce(&mut Painter, Area) + 'a) -> Self {
        Self { look: Some(Box::new(|ui, area| draw(ui.painter, area))), ..self }
    }

    pub fn zoomed(self, scale: f32, opacity: f32) -> Self {
        Self { zoom: Some((scale, opacity)), ..self }
    }

    pub fn read_as(self, words: String) -> Self {
        Self { reading: Some(words), ..self }
    }

    /// Makes it a widget.
    pub fn widget(self, id: A, role: Role, label: impl Into<String>, state: State) -> Self {
        let (label, area) = (label.into(), self.area);
        let widget = Widget { id, role, state, label, is_default: false, area, window: None, words: 0..0 };
        Self { widget: Some(widget), ..self }
    }

    /// Makes it a button.
    pub fn pressable(self, id: A, label: impl Into<String>, is_enabled: bool) -> Self {
        self.widget(id, Role::Button, label, State { is_enabled, is_on: false })
    }

    /// Gives a widget a fuller name than the one that is written on it.
    pub fn called(mut self, label: String) -> Self {
        if let Some(widget) = &mut self.widget {
            widget.label = label;
        }
        self
    }

    /// Makes a widget the one that Enter takes.
    pub fn default_if(mut self, is_default: bool) -> Self {
        if let Some(widget) = &mut self.widget {
            widget.is_default = is_default;
        }
        self
    }

    /// Gives it this area, and each element within it its own.
    pub(super) fn arrange(&mut self, area: Area) {
        self.area = area;
        if !self.children.is_empty() {
            self.arrange_children().expect("each node of the tree was made from an element");
        }
    }

    fn arrange_children(&mut self) -> taffy::TaffyResult<()> {
        let area = self.area;
        self.style.size = Size { width: length(area.width), height: length(area.height) };
        self.style.max_size = Style::<String>::DEFAULT.max_size;
        let mut tree = TaffyTree::new();
        tree.disable_rounding();
        let root = self.plant(&mut tree)?;
        let room = Size { width: AvailableSpace::Definite(area.width), height: AvailableSpace::Definite(area.height) };
        tree.compute_layout_with_measure(root, room, |inputs, _, text, style| {
            let measure = |known, room| text.map_or(Size::ZERO, |text: &mut Text| text.measure(known, room));
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })?;
        self.harvest(&tree, root, vec2(area.left, area.top))
    }

    fn plant(&self, tree: &mut TaffyTree<Text>) -> taffy::TaffyResult<NodeId> {
        if let Some(text) = &self.text {
            return tree.new_leaf_with_context(self.style.clone(), text.clone());
        }
        let children: Vec<_> = self.children.iter().map(|child| child.plant(tree)).collect::<Result<_, _>>()?;
        tree.new_with_children(self.style.clone(), &children)
    }

    fn harvest(&mut self, tree: &TaffyTree<Text>, node: NodeId, parent: Vec2) -> taffy::TaffyResult<()> {
        let taffy::Layout { location, size, .. } = *tree.layout(node)?;
        let corner = parent + vec2(location.x, location.y);
        self.area = Area::new(corner.x, corner.y, size.width, size.height);
        if let Some(slot) = self.slot {
            slot.set(self.area);
        }
        self.children
            .iter_mut()
            .zip(tree.children(node)?)
            .try_for_each(|(child, node)| child.harvest(tree, node, corner))
    }
}

impl Text {
    fn measure(&self, known: Size<Option<f32>>, room: Size<AvailableSpace>) -> Size<f32> {
        let width = known
            .width
            .unwrap_or_else(|| self.style.width(&self.words).min(room.width.into_option().unwrap_or(f32::MAX)));
        let lines = if self.wraps { self.style.wrap(&self.words, width).len() } else { 1 };
        Size { width, height: lines as f32 * self.style.line_height() }
    }

    /// `bounds` is the part of the area that lies within all the elements round it.
    pub(super) fn draw(&self, painter: &mut Painter, area: Area, bounds: Area) {
        let across = match self.style.align {
            Align::Left => area.left,
            Align::Centre => area.centre().x,
            Align::Right => area.right(),
        };
        let anchor = vec2(across, area.centre().y);
        let room = bounds.size();
        if self.wraps {
            painter.paragraph(&self.words, anchor, room, self.style);
        } else {
            painter.label(&self.words, anchor, room, self.style);
        }
        if !bounds.grown(1.0).contains(anchor) && !self.words.is_empty() {
            painter.overflows.push(self.words.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::palette::ink;

    #[test]
    fn a_column_makes_room_for_the_lines_that_a_paragraph_needs() {
        let style = TextStyle::new(40.0, ink());
        let below_text = |words: &str| {
            let mut page: Decoration = column([paragraph(words, style), space().grow(1.0)]);
            page.arrange(Area::new(0.0, 0.0, style.width("one two") + 1.0, 1000.0));
            page.children[1].area.top
        };
        assert_eq!(["one two", "one two one two one"].map(below_text), [50.0, 150.0]);
    }
}
