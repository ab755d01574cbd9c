//! Hives, which give honey and never go.

use crate::Sink;
use crate::blast::board::Board;
use crate::blast::cells::Cells;
use crate::blast::goals::{self, Wanted};
use crate::blast::{Effect, Goal, Kind};

/// Takes one honey from each hive among these cells.
#[inline(always)]
pub fn hit(board: &Board, wanted: &mut Wanted, cells: Cells, events: &mut impl Sink<Effect>) {
    let hives = cells & board.of(Kind::Hive);
    if !hives.is_empty() {
        let piece = Kind::Hive.piece();
        events.emit(board.shape.cells(hives).map(|at| Effect::Hit { at, piece, leaves: Some(piece) }));
        goals::collect(Goal::Honey, &mut wanted.honey, hives, &board.shape, events);
    }
}
