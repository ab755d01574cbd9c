//! Ducks, which are collected at the bottom of their column.

use crate::Sink;
use crate::blast::board::Board;
use crate::blast::cells::Cells;
use crate::blast::{Effect, Goal, Kind};

/// Takes the ducks that have come down off the board, and says whether there were any.
#[inline(always)]
pub fn collect(board: &mut Board, events: &mut impl Sink<Effect>) -> bool {
    if !board.kinds().has(Kind::Duck) {
        return false;
    }
    let (gaps, bottom) = (board.gaps, board.shape.bottom);
    let lowest_cells = ((gaps & bottom).rise_through(gaps).up() | bottom) - gaps;
    let ducks = board.of(Kind::Duck) & lowest_cells;
    if ducks.is_empty() {
        return false;
    }
    events.next_wave();
    let goal = Goal::Clear(Kind::Duck);
    events.emit(board.shape.cells(ducks).flat_map(|at| [Effect::Left { at }, Effect::Scored { at, goal }]));
    board.remove(ducks);
    true
}

/// The cells between each duck and the bottom of its column.
#[inline(always)]
pub fn way_down(board: &Board) -> Cells {
    let (mut way, mut level) = (Cells::NONE, board.of(Kind::Duck));
    while !level.is_empty() {
        level = (level - board.shape.bottom).down() - way;
        way |= level;
    }
    way - board.gaps
}
