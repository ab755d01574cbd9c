//! A list of quads, back to front.

use fyrox::core::algebra::Rotation2;
use fyrox::core::color::Color;

use super::palette::{WHITE, faded};
use super::text::Block;
use super::theme::Plate;
use super::{Area, Figure, Image, Page, PictureName, Sprite, TextStyle, Transform, Vec2, vec2};

/// The corners of a sprite that stretches lie within this many of its pixels.
const CORNER: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Clockwise from the top left.
    pub corners: [Vec2; 4],
    pub page: Page,
    pub uv: Area,
    /// At the top edge, and at the bottom edge.
    pub tints: [Color; 2],
    /// For a glyph, the value of its distance field at which the ink ends.
    pub edge: Option<f32>,
}

impl Quad {
    pub fn upright(area: Area, image: Image, tint: Color) -> Self {
        Self { corners: area.corners(), page: image.page, uv: image.uv, tints: [tint; 2], edge: None }
    }

    pub fn bounds(&self) -> Area {
        Area::enclosing(&self.corners)
    }
}

impl From<Figure> for Quad {
    fn from(Figure { image, centre, size, turn, tint, .. }: Figure) -> Self {
        let (quad, rotation) =
            (Self::upright(Area::around(Vec2::zeros(), size.x, size.y), image, tint), Rotation2::new(turn));
        Self { corners: quad.corners.map(|corner| centre + rotation * corner), ..quad }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Painter {
    pub quads: Vec<Quad>,
    /// The text among the quads, with the size at which it was drawn, for screen readers and for tests.
    pub words: Vec<(String, f32)>,
    /// The text that was cut short, and the names of whatever has left its box.
    pub overflows: Vec<String>,
}

impl Painter {
    pub fn clear(&mut self) {
        self.quads.clear();
        self.words.clear();
        self.overflows.clear();
    }

    pub fn figure(&mut self, figure: Figure) {
        self.quads.push(figure.into());
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Vec2, width: f32) {
        self.figure(Figure::new(sprite, centre, width));
    }

    /// The gradient's picture comes from the atlas, so that it needs no draw call of its own.
    pub fn gradient(&mut self, area: Area, top: Color, bottom: Color) {
        let white = Image::from(Sprite::White);
        let speck = white.part(Area::square(white.size / 2.0, 0.0));
        self.quads.push(Quad { tints: [top, bottom], ..Quad::upright(area, speck, WHITE) });
    }

    /// One line, with the middle of its capitals at the anchor's height.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: TextStyle) {
        self.words.push((text.to_owned(), style.size));
        self.quads.extend(style.quads(text, anchor));
    }

    /// One line that is made to fit a width.
    pub fn fitted_text(&mut self, text: &str, anchor: Vec2, width: f32, style: TextStyle) {
        self.label(text, anchor, vec2(width, 0.0), style);
    }

    /// The same, but a long text may be broken if the room is high enough.
    pub fn label(&mut self, text: &str, anchor: Vec2, room: Vec2, style: TextStyle) {
        self.block(text, style.label(text, room), anchor);
    }

    pub fn paragraph(&mut self, text: &str, anchor: Vec2, room: Vec2, style: TextStyle) {
        self.block(text, style.paragraph(text, room), anchor);
    }

    /// The lines are centred together on the anchor's height.
    fn block(&mut self, text: &str, Block { style, lines, line_height, fits }: Block, anchor: Vec2) {
        self.words.push((text.to_owned(), style.size));
        self.overflows.extend((!fits).then(|| text.to_owned()));
        for (index, line) in lines.iter().enumerate() {
            let offset = index as f32 - (lines.len() - 1) as f32 / 2.0;
            self.quads.extend(style.quads(line, anchor + vec2(0.0, offset * line_height)));
        }
    }

    /// Gives one reading to all the text since the painter had `first` words.
    pub fn read_as(&mut self, first: usize, words: String) {
        let size = self.words.drain(first..).map(|(_, size)| size).fold(f32::MAX, f32::min);
        self.words.push((words, size));
    }

    /// Stretches a sprite's middle over an area, and draws its corners `corner` large.
    pub fn plate(&mut self, sprite: Sprite, area: Area, corner: f32, tint: Color) {
        self.nine_parts(sprite.into(), area, corner, None, tint);
    }

    /// The same for a picture that the theme names. A whole file's corners are a third of it each.
    pub fn named_plate(&mut self, picture: &PictureName, area: Area, corner: f32, tint: Color) {
        let image = picture.image();
        let is_a_file = image == Image::whole(image.page);
        let size = if is_a_file { Vec2::repeat(3.0 * CORNER) } else { image.size };
        self.nine_parts(Image { size, ..image }, area, corner, None, tint);
    }

    pub fn themed(&mut self, plate: &Plate, area: Area, corner: f32) {
        self.named_plate(&plate.picture, area, corner, plate.tint);
    }

    /// A plate's corners, and its sides to a depth. It saves painting a middle that something else will cover.
    pub fn rim(&mut self, sprite: Sprite, area: Area, corner: f32, depth: f32, tint: Color) {
        self.nine_parts(sprite.into(), area, corner, Some(depth), tint);
    }

    /// A rounded outline. Its middle is clear, and is left out as painting it would cost as much as a solid one.
    pub fn outline(&mut self, area: Area, corner: f32, tint: Color) {
        self.rim(Sprite::Outline, area, corner, corner, tint);
    }

    fn nine_parts(&mut self, image: Image, area: Area, corner: f32, depth: Option<f32>, tint: Color) {
        let (width, height) = (image.size.x, image.size.y);
        // A middle that is squeezed more than the corners would be read from a blurrier copy of the atlas, and show.
        let corner = corner.min(CORNER * area.width / width).min(CORNER * area.height / height);
        let side = depth.map_or(1.0, |depth| (depth / corner).min(1.0));
        for (row, column) in (0..9).map(|index| (index / 3, index % 3)).filter(|&at| depth.is_none() || at != (1, 1)) {
            let kept = if row == 1 || column == 1 { side } else { 1.0 };
            let part = |whole: Area, corner: f32| {
                let cut = |start: f32, length: f32, index: usize| match index {
                    0 => (start, corner * kept),
                    1 => (start + corner, length - 2.0 * corner),
                    _ => (start + length - corner * kept, corner * kept),
                };
                let (across, down) = (cut(whole.left, whole.width, column), cut(whole.top, whole.height, row));
                Area::new(across.0, down.0, across.1, down.1)
            };
            let from = image.part(part(Area::new(0.0, 0.0, width, height), CORNER));
            self.quads.push(Quad::upright(part(area, corner), from, tint));
        }
    }

    /// Cuts all that was drawn since the painter had `first` quads to the height of an area.
    pub fn clip_from(&mut self, first: usize, area: Area) {
        let mut drawn = self.quads.split_off(first);
        drawn.retain_mut(|quad| {
            let [top, other_top, bottom, _] = quad.corners.map(|corner| corner.y);
            if top != other_top || bottom <= top {
                // A turned quad cannot be cut, so it shows whole or not at all.
                return quad.corners.iter().all(|corner| (area.top..area.bottom()).contains(&corner.y));
            }
            let [from, to] = [top.max(area.top), bottom.min(area.bottom())];
            let per_unit = quad.uv.height / (bottom - top);
            quad.uv = Area { top: quad.uv.top + (from - top) * per_unit, height: (to - from) * per_unit, ..quad.uv };
            for (corner, y) in quad.corners.iter_mut().zip([from, from, to, to]) {
                corner.y = y;
            }
            from < to
        });
        self.quads.extend(drawn);
    }

    /// Moves and fades all that was drawn since the painter had `first` quads.
    pub fn transform_from(&mut self, first: usize, transform: impl Into<Transform>, opacity: f32) {
        let transform = transform.into();
        for quad in &mut self.quads[first..] {
            quad.corners = quad.corners.map(|corner| transform.outward(corner));
            quad.tints = quad.tints.map(|tint| faded(tint, opacity));
        }
    }
}
