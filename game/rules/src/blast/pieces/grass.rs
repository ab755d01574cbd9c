//! Grass, which lies under a cell's piece in one layer or two.

use crate::Sink;
use crate::blast::board::Board;
use crate::blast::cells::Cells;
use crate::blast::{Effect, Goal};

/// Takes one layer from each of these cells.
#[inline(always)]
pub fn mow(board: &mut Board, cells: Cells, events: &mut impl Sink<Effect>) {
    let (shape, mown) = (board.shape, cells & board.grass);
    let bare = mown - board.thick_grass;
    events.emit(mown.each().map(|cell| Effect::Mown { at: shape.cell(cell), left: (!bare.meets(cell)).into() }));
    events.emit(shape.cells(bare).map(|at| Effect::Scored { at, goal: Goal::Grass }));
    board.grass -= bare;
    board.thick_grass -= mown;
}
