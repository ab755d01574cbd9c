//! Each group and each special is one move, and all are equally likely.

use super::{Choice, Position};
use crate::chance::Chance;

/// Listing the groups would cost more than the move. Instead it draws among the groups' lower left corners, and draws
/// again unless that corner is its group's first cell: so each group counts once.
#[inline(always)]
pub fn choose(game: &Position, bot_chance: &mut Chance) -> Choice {
    let (shape, specials) = (&game.board.shape, game.board.specials());
    let candidates = game.links.corners(shape) | specials;
    loop {
        let cell = candidates.pick(bot_chance);
        if specials.meets(cell) {
            return Choice::special(cell);
        }
        let group = game.links.group(cell, shape);
        if group.first() == cell {
            return game.anywhere_in(group, bot_chance);
        }
    }
}
