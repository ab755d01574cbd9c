//! An ordinary player: drawn to what looks good now, with no plan, and sometimes careless.

use super::targets::Targets;
use super::{Choice, Position, random};
use crate::blast::{Ruleset, hitting, specials};
use crate::chance::Chance;
use crate::playtest;

pub fn choose(game: &Position, bot_chance: &mut Chance) -> Choice {
    if playtest::slips(bot_chance) {
        return random::choose(game, bot_chance);
    }
    let (board, shape, ruleset, targets) = (&game.board, game.board.shape, game.rules.ruleset, Targets::of(game));
    let groups = game.links.groups(shape).map(|group| {
        let reward = game.reward(group).map_or(0, |special| 1 + special as u32);
        let hit = shape.beside(group) & (targets.beside | hitting::weak_to_blast(board, board.colour(group)));
        let appeal = group.count().min(8) + 3 * reward + 5 * hit.count() + 3 * (group & targets.cubes).count();
        (appeal, Choice { tapped: group.first(), group })
    });
    let specials = board.specials().each().map(|special| {
        let is_a_combo = ruleset != Ruleset::Classic && shape.beside(special).meets(board.specials());
        let hit = specials::reach_of(board, ruleset, special) & targets.covered;
        let appeal = 3 + 12 * u32::from(is_a_combo) + 5 * hit.count() - 2 * (hit & targets.cubes).count();
        (appeal, Choice::special(special))
    });

    // One pass: each move replaces the one in mind in proportion to its appeal, cubed so that the best stand out.
    let (mut total, mut chosen) = (0, Choice::special(board.specials()));
    for (appeal, choice) in groups.chain(specials) {
        let weight = appeal.min(60).pow(3);
        total += weight;
        if bot_chance.below(total) < weight {
            chosen = choice;
        }
    }
    if chosen.group.is_empty() { chosen } else { game.anywhere_in(chosen.group, bot_chance) }
}
