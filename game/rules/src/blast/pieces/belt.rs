//! Belts, which lie under cells and shift what is on them after each move.

use crate::blast::Effect;
use crate::blast::board::Board;
use crate::blast::cells::{Cells, Shape};
use crate::{Cell, Sink};

/// The way in which a belt carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Belt {
    Left,
    Right,
}

impl Belt {
    /// Both ways.
    pub const ALL: [Self; 2] = [Self::Left, Self::Right];

    /// The layer's name in a level file, without its `+`.
    pub fn token(self) -> &'static str {
        ["left", "right"][self as usize]
    }

    /// Moves cells one step along such a belt.
    #[inline(always)]
    fn ahead(self, cells: Cells, shape: &Shape) -> Cells {
        if self == Self::Left { shape.left(cells) } else { shape.right(cells) }
    }

    #[inline(always)]
    fn back(self, cells: Cells, shape: &Shape) -> Cells {
        if self == Self::Left { shape.right(cells) } else { shape.left(cells) }
    }
}

/// Where the belts take what lies in these cells. Each run's last cell leads round to its first.
#[inline(always)]
fn carried(cells: Cells, belts: [Cells; 2], shape: &Shape) -> Cells {
    let mut arrived = cells - (belts[0] | belts[1]);
    for (way, belt) in Belt::ALL.into_iter().zip(belts) {
        let (firsts, lasts) = (belt - way.ahead(belt, shape), belt - way.back(belt, shape));
        arrived |= way.ahead((cells & belt) - lasts, shape);
        let mut returning = cells & lasts;
        while !returning.is_empty() {
            arrived |= returning & firsts;
            returning = way.back(returning - firsts, shape);
        }
    }
    arrived
}

/// Shifts all belts by one cell, and says whether anything lay on one.
#[inline(always)]
pub fn shift(board: &mut Board, events: &mut impl Sink<Effect>) -> bool {
    let (shape, belts) = (board.shape, board.belts);
    let riders = board.loose() & board.on_belts();
    if riders.is_empty() {
        return false;
    }
    events.next_wave();
    let ride = |cell| -> (Cell, Cell) { (shape.cell(cell), shape.cell(carried(cell, belts, &shape))) };
    events.emit(riders.each().map(ride).map(|(from, to)| Effect::Carried { from, to }));
    board.rearrange(|plane| if plane.meets(riders) { carried(plane, belts, &shape) } else { plane });
    true
}
