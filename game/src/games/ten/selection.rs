//! The box that is being drawn, by a finger or with keys.

use blastbox_rules::Cell;
use blastbox_rules::ten::{Rectangle, SUM, Ten};
use fyrox::core::color::Color;

use super::look;
use super::table::Table;
use crate::items::Pose;
use crate::render::palette::{BLUE, WHITE, alarm, faded, gold, night};
use crate::render::{Area, Figure, Painter, Placement, Sprite, TextStyle, Vec2, vec2};

/// A box reaches this far beyond the finger, so that it takes in the centre of any number that the finger is on.
const MARGIN: f32 = 0.5;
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
    pub fn rectangle(self, table: Table) -> Option<Rectangle> {
        let area = self.area();
        let mut inside = table.cells().filter(|&cell| area.contains(table.centre(cell)));
        let first: Cell = inside.next()?;
        Some(Rectangle::new(first, inside.last().unwrap_or(first)))
    }

    pub fn sum(self, state: &Ten, table: Table) -> u32 {
        let inside = self.rectangle(table).into_iter().flat_map(|rectangle| state.inside(rectangle));
        inside.map(|(_, number)| u32::from(number)).sum()
    }

    /// The pose of a number inside, and the colour of the box.
    pub fn signal(self, state: &Ten, table: Table) -> (Pose, Color) {
        match self.sum(state, table) {
            ..SUM => (look::BELOW_TEN, BLUE),
            SUM => (look::TEN, gold()),
            _ => (look::ABOVE_TEN, alarm()),
        }
    }

    /// Above the box, or else beside it or below it: on the board, and clear of the hand and of the numbers that count.
    fn place_of_sum(self, area: Area, table: Table, placement: Placement) -> Vec2 {
        let (finger, board) = (placement.outward(self.finger), placement.area(table.extent()));
        let above = vec2(finger.x, (area.top - placement.scale - 40.0).min(finger.y - CLEARANCE));
        let beside = [area.left - CLEARANCE, area.right() + CLEARANCE].map(|x| vec2(x, area.top + 70.0));
        let below = vec2(board.centre().x + (board.centre().x - finger.x).signum() * CLEARANCE, area.bottom() + 100.0);
        [above, beside[0], beside[1]].into_iter().find(|&place| board.grown(-40.0).contains(place)).unwrap_or(below)
    }

    pub fn draw(self, painter: &mut Painter, state: &Ten, table: Table, placement: Placement) {
        let (sum, (_, tint)) = (self.sum(state, table), self.signal(state, table));
        // The box follows the finger itself, and not the cells, but stays on the table.
        let reach = table.extent() / 2.0;
        let [from, _, to, _] = self.area().corners().map(|corner| placement.outward(corner.sup(&-reach).inf(&reach)));
        let area = Area::spanning(from, to);
        painter.plate(Sprite::Rounded, area, 26.0, faded(tint, 0.16));
        painter.outline(area.grown(3.0), 30.0, tint);
        if sum == 0 {
            return;
        }
        let centre = self.place_of_sum(area, table, placement);
        let size = if sum == SUM { 140.0 } else { 112.0 };
        if sum == SUM {
            painter.figure(Figure::new(Sprite::Rays, centre, 280.0).tinted(gold()));
        }
        painter.figure(Figure::new(Sprite::Disc, centre, size + 16.0).tinted(tint));
        painter.figure(Figure::new(Sprite::Disc, centre, size).tinted(night()));
        painter.fitted_text(&sum.to_string(), centre, size * 0.8, TextStyle::new(size * 0.62, WHITE));
    }
}
