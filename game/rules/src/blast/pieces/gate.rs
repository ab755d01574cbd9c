//! Gates, which all go with their board's last key.

use crate::Sink;
use crate::blast::board::Board;
use crate::blast::goals::Wanted;
use crate::blast::{Effect, Goal, Kind};

/// Takes the gates off the board, if no key is left on it or in a spout.
#[inline(always)]
pub fn open(board: &mut Board, wanted: &Wanted, events: &mut impl Sink<Effect>) {
    let gates = board.of(Kind::Gate);
    if gates.is_empty() || !board.of(Kind::Key).is_empty() || wanted.spouts.still_to_come(Goal::Clear(Kind::Key)) > 0 {
        return;
    }
    events.next_wave();
    events.emit(board.shape.cells(gates).map(|at| Effect::Unlocked { at }));
    board.remove(gates);
}
