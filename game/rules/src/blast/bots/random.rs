//! Each group and each rocket is one move, and all are equally likely.

use super::{Blast, Choice};
use crate::chance::Chance;

/// Listing the groups would cost more than the move. Instead it draws among the groups' lower left corners, and draws
/// again unless that corner is its group's first cell: so each group counts once.
#[inline(always)]
pub fn choose(game: &Blast, whim: &mut Chance) -> Choice {
    let (shape, rockets) = (&game.board.shape, game.board.rockets());
    let candidates = game.links.corners(shape) | rockets;
    loop {
        let cell = candidates.pick(whim);
        if rockets.meets(cell) {
            return Choice::rocket(cell);
        }
        let group = game.links.group(cell, shape);
        if group.first() == cell {
            return Choice::anywhere_in(group, whim);
        }
    }
}
