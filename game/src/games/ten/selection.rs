//! The box that is being drawn, by a finger or with keys.

use blastbox_rules::Cell;
use blastbox_rules::ten::{Rectangle, SUM, Ten};
use fyrox::core::color::Color;

use crate::games::Grid;
use crate::items::Pose;
use crate::render::palette::{ALARM, FLAME, GOLD, NIGHT, WHITE, faded};
use crate::render::{Area, Figure, Painter, Placement, Sprite, TextStyle, Vec2, vec2};

/// A box reaches this far beyond the finger, so that a drag from one number to another takes in both their centres.
const MARGIN: f32 = 0.35;
/// How far the sum stays from the finger, in the layout's pixels.
const CLEARANCE: f32 = 190.0;

/// Two opposite corners, in the board's units.
#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub anchor: Vec2,
    pub finger: Vec2,
}

impl Selection {
    pub fn at(point: Vec2) -> Self {
        Self { anchor: point, finger: point }
    }

    fn area(self) -> Area {
        Area::spanning(self.anchor, self.finger).grown(MARGIN)
    }

    /// The cells whose centres are inside.
    pub fn rectangle(self, grid: Grid) -> Option<Rectangle> {
        let area = self.area();
        let mut inside = grid.cells().filter(|&cell| area.contains(grid.centre(cell)));
        let first: Cell = inside.next()?;
        Some(Rectangle::new(first, inside.last().unwrap_or(first)))
    }

    pub fn sum(self, state: &Ten) -> u32 {
        let inside = self.rectangle(Grid::new(state.size())).into_iter().flat_map(|rectangle| state.inside(rectangle));
        inside.map(|(_, number)| u32::from(number)).sum()
    }

    /// The pose of a number inside, and the colour of the box.
    pub fn signal(self, state: &Ten) -> (Pose, Color) {
        match self.sum(state) {
            ..SUM => (Pose::BelowTen, FLAME),
            SUM => (Pose::Ten, GOLD),
            _ => (Pose::AboveTen, ALARM),
        }
    }

    pub fn draw(self, painter: &mut Painter, state: &Ten, placement: Placement) {
        let (sum, (_, tint)) = (self.sum(state), self.signal(state));
        let [one, _, other, _] = self.area().corners().map(|corner| placement.outward(corner));
        let area = Area::spanning(one, other);
        painter.gradient(area, faded(tint, 0.16), faded(tint, 0.16));
        let corners = area.corners();
        for side in 0..4 {
            painter.figure(Figure::line(corners[side], corners[(side + 1) % 4], 5.0).tinted(tint));
        }
        if sum == 0 {
            return;
        }
        // Above the whole box, where neither the hand nor the badge hides a number that counts.
        let finger = placement.outward(self.finger);
        let centre = vec2(finger.x, (area.top - placement.scale - 40.0).min(finger.y - CLEARANCE));
        let size = if sum == SUM { 140.0 } else { 112.0 };
        if sum == SUM {
            painter.figure(Figure::new(Sprite::Rays, centre, 280.0).tinted(GOLD));
        }
        painter.figure(Figure::new(Sprite::Disc, centre, size + 16.0).tinted(tint));
        painter.figure(Figure::new(Sprite::Disc, centre, size).tinted(NIGHT));
        painter.fitted_text(&sum.to_string(), centre, size * 0.8, TextStyle::new(size * 0.62, WHITE));
    }
}
