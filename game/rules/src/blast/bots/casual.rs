//! An ordinary player: drawn to what looks good now, with no plan, and sometimes careless.

use super::{Blast, Choice, random};
use crate::blast::matching::earns_rocket;
use crate::blast::rockets;
use crate::chance::Chance;
use crate::playtest;

pub fn choose(game: &Blast, whim: &mut Chance) -> Choice {
    if playtest::slips(whim) {
        return random::choose(game, whim);
    }
    let (board, shape) = (&game.board, game.board.shape);
    let breakable = board.boxes() | board.vases();
    let groups = game.links.groups(shape).map(|group| {
        let appeal =
            group.count().min(8) + 3 * u32::from(earns_rocket(group)) + 5 * (shape.beside(group) & breakable).count();
        (appeal, Choice { tapped: group.first(), group })
    });
    let rockets = board
        .rockets()
        .each()
        .map(|rocket| (3 + 5 * (rockets::reach_of(board, rocket) & board.obstacles()).count(), Choice::rocket(rocket)));

    // One pass: each move replaces the one in mind in proportion to its appeal, cubed so that the best stand out.
    let (mut total, mut chosen) = (0, Choice::rocket(board.rockets()));
    for (appeal, choice) in groups.chain(rockets) {
        let weight = appeal.min(60).pow(3);
        total += weight;
        if whim.below(total) < weight {
            chosen = choice;
        }
    }
    if chosen.group.is_empty() { chosen } else { Choice::anywhere_in(chosen.group, whim) }
}
