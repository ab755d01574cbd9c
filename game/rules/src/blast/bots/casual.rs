//! An ordinary player: drawn to what looks good now, with no plan, and sometimes careless.

use std::hint::select_unpredictable;

use super::targets::Targets;
use super::{Choice, Position, random};
use crate::blast::cells::Cells;
use crate::blast::pieces::Kinds;
use crate::blast::{Ruleset, hitting, specials};
use crate::chance::Chance;
use crate::playtest;

#[inline(always)]
pub fn choose(game: &Position, bot_chance: &mut Chance) -> Choice {
    if playtest::slips(bot_chance) {
        return random::choose(game, bot_chance);
    }
    let (board, shape, ruleset, targets) = (&game.board, game.board.shape, game.rules.ruleset, Targets::of(game));
    let mut favourite = Favourite { total: 0, cells: Cells::NONE };
    let has_coloured_obstacles = !board.of_any(Kinds::WEAK_TO_OWN_COLOUR).is_empty();
    let worth = |hit: Cells| hit.count() + if targets.prized.is_empty() { 0 } else { (hit & targets.prized).count() };
    for group in game.links.groups(shape) {
        let mut weak = targets.beside;
        if has_coloured_obstacles {
            weak |= hitting::weak_to_blast(board, board.colour(group));
        }
        let (size, hit) = (group.count(), shape.beside(group) & weak);
        let reward = ruleset.reward(size).map_or(0, |special| 1 + special as u32);
        let appeal = size.min(8) + 3 * reward + 5 * worth(hit) + 3 * (group & targets.cubes).count();
        favourite.consider(group, appeal, bot_chance);
    }
    for special in board.specials().each() {
        let is_a_combo = ruleset != Ruleset::Classic && shape.beside(special).meets(board.specials());
        let hit = specials::reach_of(board, ruleset, special) & targets.covered;
        let appeal = 3 + 12 * u32::from(is_a_combo) + 5 * worth(hit) - 2 * (hit & targets.cubes).count();
        favourite.consider(special, appeal, bot_chance);
    }
    match favourite.cells {
        special if special.meets(board.specials()) => Choice::special(special),
        group => game.anywhere_in(group, bot_chance),
    }
}

/// The group or the special that the bot has in mind, of those that it has looked at.
struct Favourite {
    total: u32,
    cells: Cells,
}

impl Favourite {
    /// Each move replaces the one in mind in proportion to its appeal, cubed so that the best stand out.
    #[inline(always)]
    fn consider(&mut self, cells: Cells, appeal: u32, bot_chance: &mut Chance) {
        let weight = appeal.min(60).pow(3);
        self.total += weight;
        self.cells = select_unpredictable(bot_chance.below(self.total) < weight, cells, self.cells);
    }
}
