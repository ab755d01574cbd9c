//! A list of quads, back to front.

use fyrox::core::algebra::Rotation2;
use fyrox::core::color::Color;

use super::atlas::ATLAS;
use super::palette::{WHITE, faded};
use super::{Area, Figure, Placement, Sprite, Vec2};

/// The corners of a sprite that stretches lie within this many of its pixels.
const CORNER: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Clockwise from the top left.
    pub corners: [Vec2; 4],
    pub uv: Area,
    /// At the top edge, and at the bottom edge.
    pub tints: [Color; 2],
    /// For a glyph, the value of its distance field at which the ink ends.
    pub edge: Option<f32>,
}

impl Quad {
    pub fn upright(area: Area, uv: Area, tint: Color) -> Self {
        Self { corners: area.corners(), uv, tints: [tint; 2], edge: None }
    }

    pub fn turned(centre: Vec2, size: Vec2, turn: f32, uv: Area, tint: Color) -> Self {
        let rotation = Rotation2::new(turn);
        let corners = Area::around(Vec2::zeros(), size.x, size.y).corners().map(|corner| centre + rotation * corner);
        Self { corners, uv, tints: [tint; 2], edge: None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub quads: Vec<Quad>,
    /// The text among the quads, so that tests can read the screen.
    pub words: Vec<String>,
}

impl Picture {
    pub fn clear(&mut self) {
        self.quads.clear();
        self.words.clear();
    }

    pub fn figure(&mut self, figure: Figure) {
        self.quads.push(Quad::turned(figure.centre, figure.size, figure.turn, figure.uv(), figure.tint));
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Vec2, width: f32) {
        self.figure(Figure::new(sprite, centre, width));
    }

    pub fn gradient(&mut self, area: Area, top: Color, bottom: Color) {
        let uv = Area::square(Sprite::White.uv().centre(), 0.0);
        self.quads.push(Quad { tints: [top, bottom], ..Quad::upright(area, uv, WHITE) });
    }

    /// Stretches a sprite's middle over an area, and draws its corners `corner` large.
    pub fn plate(&mut self, sprite: Sprite, area: Area, corner: f32, tint: Color) {
        let [x, y, width, height] = ATLAS.frame(sprite);
        // A middle that is squeezed more than the corners would be read from a blurrier copy of the atlas, and show.
        let corner = corner.min(CORNER * area.width / width).min(CORNER * area.height / height);
        let cuts = |start: f32, length: f32, corner: f32| {
            [(start, corner), (start + corner, length - 2.0 * corner), (start + length - corner, corner)]
        };
        for (row, from_row) in cuts(area.top, area.height, corner).into_iter().zip(cuts(y, height, CORNER)) {
            for (column, from_column) in cuts(area.left, area.width, corner).into_iter().zip(cuts(x, width, CORNER)) {
                let uv = ATLAS.uv([from_column.0, from_row.0, from_column.1, from_row.1]);
                self.quads.push(Quad::upright(Area::new(column.0, row.0, column.1, row.1), uv, tint));
            }
        }
    }

    /// Cuts all that was drawn since the picture had `first` quads to the height of an area.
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
            quad.corners.iter_mut().zip([from, from, to, to]).for_each(|(corner, y)| corner.y = y);
            from < to
        });
        self.quads.extend(drawn);
    }

    /// Moves and fades all that was drawn since the picture had `first` quads.
    pub fn transform_from(&mut self, first: usize, placement: Placement, opacity: f32) {
        for quad in &mut self.quads[first..] {
            quad.corners = quad.corners.map(|corner| placement.outward(corner));
            quad.tints = quad.tints.map(|tint| faded(tint, opacity));
        }
    }
}
