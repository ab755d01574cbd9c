//! Where the numbers lie. In a wide window a tall board lies on its side, and the numbers stay upright.

use blastbox_rules::Cell;
use blastbox_rules::ten::Rectangle;

use crate::games::Grid;
use crate::render::{Area, Placement, Vec2, vec2};

/// Where the board's cells lie on screen. A cell keeps its coordinates from the rules, even if the board is turned.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    upright: Grid,
    pub is_on_its_side: bool,
}

impl Table {
    pub fn new(size: (u8, u8), is_on_its_side: bool) -> Self {
        Self { upright: Grid::new(size), is_on_its_side }
    }

    pub fn extent(self) -> Vec2 {
        let size = self.upright.size().add_scalar(0.1);
        if self.is_on_its_side { size.yx() } else { size }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.upright.cells()
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        let upright = self.upright.centre(cell);
        if self.is_on_its_side { vec2(-upright.y, upright.x) } else { upright }
    }

    /// Where an arrow key takes the keyboard's cursor.
    pub fn steer(self, cursor: Option<Cell>, on_screen: Vec2) -> Cell {
        self.upright.steer(cursor, if self.is_on_its_side { vec2(on_screen.y, -on_screen.x) } else { on_screen })
    }

    pub fn area(self, rectangle: Rectangle, placement: Placement) -> Area {
        let [one, other] = rectangle.corners().map(|cell| placement.outward(self.centre(cell)));
        Area::spanning(one, other).grown(placement.scale / 2.0)
    }
}
