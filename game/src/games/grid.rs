//! Boards of square cells. One unit is one cell, and the origin is the middle of the board.

use blastbox_rules::Cell;
use fyrox::core::color::Color;

use crate::render::palette::{WHITE, night};
use crate::render::{Area, Figure, Painter, Placement, Vec2, vec2};

/// How far the top row's pieces stand out above their cells, with a little air.
const HEADROOM: f32 = 0.12;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    pub fn new((width, height): (u8, u8)) -> Self {
        Self { width, height }
    }

    pub fn size(self) -> Vec2 {
        vec2(self.width.into(), self.height.into())
    }

    /// The board's size, with the room that the pieces need.
    pub fn extent(self) -> Vec2 {
        self.size() + vec2(0.0, 2.0 * HEADROOM)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.width, self.height)
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        vec2(f32::from(cell.x) + 0.5, -f32::from(cell.y) - 0.5) + vec2(-self.size().x, self.size().y) / 2.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        Area::around(Vec2::zeros(), self.size().x, self.size().y).contains(point)
    }

    /// New pieces come into sight below this line.
    pub fn ceiling(self) -> f32 {
        -self.extent().y / 2.0
    }

    /// Where a piece rests. It may be taller than its cell, so lower rows draw in front.
    pub fn place(self, cell: Cell) -> Figure {
        Figure::place(self.centre(cell), 1.0).on_layer(self.layer(cell))
    }

    pub fn layer(self, cell: Cell) -> f32 {
        f32::from(self.height) - f32::from(cell.y)
    }

    /// The next cell in a direction on screen, or the same one at the edge.
    pub fn beside(self, Cell { x, y }: Cell, direction: Vec2) -> Cell {
        let step = |at: u8, by: f32, size: u8| at.saturating_add_signed(by as i8).min(size - 1);
        Cell::new(step(x, direction.x, self.width), step(y, -direction.y, self.height))
    }

    /// Where an arrow key takes the keyboard's cursor. The first one only shows it.
    pub fn steer(self, cursor: Option<Cell>, direction: Vec2) -> Cell {
        cursor.map_or(Cell::new(self.width / 2, self.height / 2), |cell| self.beside(cell, direction))
    }

    /// On screen, from one cell to another.
    pub fn area(self, one: Cell, other: Cell, placement: Placement) -> Area {
        let [one, other] = [one, other].map(|cell| placement.outward(self.centre(cell)));
        Area::spanning(one, other).grown(placement.scale / 2.0)
    }

    pub fn draw_cursor(self, painter: &mut Painter, cursor: Option<Cell>, placement: Placement) {
        if let Some(cell) = cursor {
            draw_mark(painter, self.area(cell, cell, placement).grown(placement.scale * 0.05), placement, WHITE);
        }
    }
}

/// An outline that stands out on any piece.
pub fn draw_mark(painter: &mut Painter, area: Area, placement: Placement, tint: Color) {
    painter.outline(area.grown(5.0), placement.scale * 0.5, night());
    painter.outline(area, placement.scale * 0.5, tint);
}
