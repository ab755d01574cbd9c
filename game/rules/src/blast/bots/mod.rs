//! Three ways to choose a tap. They look at the board only, and play by the same rules as the player.

mod casual;
mod expert;
mod random;

pub use expert::Expert;

use super::Blast;
use super::cells::Cells;
use crate::chance::Chance;
use crate::playtest::Bots;
use crate::{Bot, Cell};

/// A legal tap. It carries the group that the bot has found anyway, to save finding it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub tapped: Cells,
    /// Empty for a rocket.
    pub group: Cells,
}

impl Choice {
    #[inline(always)]
    pub fn rocket(tapped: Cells) -> Self {
        Self { tapped, group: Cells::NONE }
    }

    /// Taps any one of a group's cells.
    #[inline(always)]
    fn anywhere_in(group: Cells, whim: &mut Chance) -> Self {
        let matters = super::matching::earns_rocket(group);
        Self { tapped: if matters { group.pick(whim) } else { group.first() }, group }
    }
}

impl Blast {
    #[inline(always)]
    fn choose(&self, bot: Bot, whim: &mut Chance) -> Choice {
        match bot {
            Bot::Random => random::choose(self, whim),
            // These two get a copy, so that the game itself can stay in registers.
            Bot::Casual => casual::choose(&self.clone(), whim),
            Bot::Expert => Expert::new(&self.clone()).finish(),
        }
    }
}

impl Bots for Blast {
    #[inline(always)]
    fn play_as(&mut self, bot: Bot, whim: &mut Chance) {
        let choice = self.choose(bot, whim);
        self.play_legal(choice, &mut ());
    }

    fn unfinished(&self) -> impl Iterator<Item = Cell> {
        self.board.shape.cells(self.board.obstacles())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::blast::Tap;
    use crate::{Attempt, Game, Level, Status};

    const BOTS: [Bot; 3] = [Bot::Random, Bot::Casual, Bot::Expert];

    fn game(width: usize, tokens: &str, seed: u64) -> Blast {
        let grid: Vec<_> = tokens.split_whitespace().collect();
        let file =
            serde_json::json!({"grid_width": width, "grid_height": grid.len() / width, "move_count": 12, "grid": grid});
        Attempt::<Blast>::start(&Level::from_json(file).unwrap(), seed, &mut ()).unwrap().state().clone()
    }

    /// Every position of some games on a board with every kind of item.
    fn positions() -> impl Iterator<Item = Blast> {
        let board = format!("s bo v bo v bo s {} hro vro", "rand ".repeat(40));
        (0..4).flat_map(move |seed| {
            let next = |game: &Blast| {
                let mut game = game.clone();
                game.play_as(Bot::Casual, &mut Chance::new(game.moves_left.into()));
                Some(game).filter(|game| game.status == Status::Playing)
            };
            std::iter::successors(Some(game(7, &board, seed)), next)
        })
    }

    #[test]
    fn no_choice_depends_on_the_games_own_generator_or_move_count() {
        for (position, seed) in positions().zip(0..) {
            let other_future = Blast { chance: Chance::new(1000 + seed), moves_left: 1, ..position.clone() };
            for bot in BOTS {
                assert_eq!(
                    position.choose(bot, &mut Chance::new(seed)),
                    other_future.choose(bot, &mut Chance::new(seed)),
                    "{bot}"
                );
            }
        }
    }

    #[test]
    fn a_bots_move_is_exactly_a_players_tap() {
        for (position, seed) in positions().zip(0..) {
            for bot in BOTS {
                let (mut by_bot, mut by_player) = (position.clone(), position.clone());
                let tapped = position.choose(bot, &mut Chance::new(seed)).tapped;
                by_player.play(Tap(position.board.shape.cell(tapped)), &mut ()).unwrap();
                by_bot.play_as(bot, &mut Chance::new(seed));
                assert_eq!(by_bot, by_player, "{bot}");
            }
        }
    }

    /// How often each group or rocket is chosen, in thousandths, in the order of their first cells.
    fn shares(game: &Blast, bot: Bot) -> Vec<u32> {
        let (mut counts, mut whim) = (HashMap::new(), Chance::new(0));
        for _ in 0..20_000 {
            let Choice { tapped, group } = game.choose(bot, &mut whim);
            *counts.entry((tapped | group).first().0).or_insert(0) += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable();
        counts.into_iter().map(|(_, count)| count / 20).collect()
    }

    #[test]
    fn the_random_bot_gives_each_group_and_rocket_the_same_chance_whatever_its_shape() {
        // A red staircase with three lower left corners, a blue pair, a green pair and a rocket.
        let shares = shares(&game(4, "b b r hro  s r r g  r r s g", 0), Bot::Random);
        assert!(shares.len() == 4 && shares.iter().all(|share| (235..265).contains(share)), "{shares:?}");
    }

    #[test]
    fn the_casual_bot_likes_obstacles_and_large_groups_but_sometimes_slips() {
        let [beside_a_box, plain, large] = shares(&game(12, "bo r r s g g s b b b b b", 0), Bot::Casual)[..] else {
            panic!()
        };
        assert!(plain > 0 && beside_a_box > 3 * plain && large > 3 * plain, "{beside_a_box} {plain} {large}");
    }
}
