//! Three ways to choose a move. They look at the board only, and play by the same rules as the player.

mod casual;
mod expert;
mod hammering;
mod random;
mod targets;

pub use expert::Expert;

use multiversion::multiversion;

use targets::Targets;

use super::cells::Cells;
use super::position::{Action, Choice, Position};
use super::{Setup, goals};
use crate::chance::Chance;
use crate::playtest::{Bots, Judged, Series};
use crate::{Bot, Cell, Status, Tally};

/// Plays a series of games. Counting cells is most of a bot's work, so the whole loop is compiled a second time for the
/// processors that count bits in one instruction. Both give the same games.
#[multiversion(targets("x86_64+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn playtest(setup: &Setup, series: Series) -> Tally {
    series.play_from(
        #[inline(always)]
        |seed| Position::start(setup, seed, &mut ()),
    )
}

impl Position {
    #[inline(always)]
    pub(super) fn choose(&self, bot: Bot, bot_chance: &mut Chance) -> Action {
        Action::Tap(match bot {
            Bot::Random => random::choose(self, bot_chance),
            Bot::Casual => casual::choose(self, bot_chance),
            Bot::Expert => return Expert::of_taps(self).finish(),
        })
    }

    /// Spends the hammers that are due after a tap, and gives up if no tap can follow.
    ///
    /// A bot gets no last try with a hammer when its moves have run out: it does not see their number.
    #[inline(always)]
    pub(super) fn finish_turn(&mut self, bot: Bot, bot_chance: &mut Chance) {
        while self.status == Status::Playing && hammering::is_due(self) {
            let action = match bot {
                Bot::Random => Action::Hammer(self.hammer_targets().pick(bot_chance)),
                Bot::Casual => Action::Hammer(hammering::best_target(self)),
                Bot::Expert => Expert::of_hammers(self).finish(),
            };
            self.act(action, &mut ());
        }
        if self.hammers.count > 0 && self.status == Status::Playing && !self.can_tap() {
            self.status = Status::Lost;
        }
    }

    /// The hammer's targets that are worth a search: what the goals need, and the specials.
    pub(super) fn promising_hammers(&self) -> impl Iterator<Item = Action> + use<> {
        let possible = self.hammer_targets();
        let promising =
            if possible.is_empty() { possible } else { possible & (Targets::of(self).covered | self.board.specials()) };
        (if promising.is_empty() { possible.first() } else { promising }).each().map(Action::Hammer)
    }

    /// Taps any one of a group's cells. Which one matters only if it leaves a special there.
    #[inline(always)]
    fn anywhere_in(&self, group: Cells, bot_chance: &mut Chance) -> Choice {
        Choice { tapped: if self.reward(group).is_some() { group.pick(bot_chance) } else { group.first() }, group }
    }
}

impl Bots for Position {
    #[inline(always)]
    fn play_as(&mut self, bot: Bot, bot_chance: &mut Chance) {
        self.act(self.choose(bot, bot_chance), &mut ());
        self.finish_turn(bot, bot_chance);
    }

    #[inline(always)]
    fn unfinished(&self) -> impl Iterator<Item = Cell> {
        // A map has one board.
        self.board.shape.cells(goals::obstacles(&self.board) & Cells::all_if(self.chamber == 0))
    }
}

impl Judged for Position {
    #[inline(always)]
    fn status_and_score(&self) -> (Status, Option<u32>) {
        (self.status, None)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::blast::Blast;
    use crate::{Attempt, Level};

    const BOTS: [Bot; 3] = [Bot::Random, Bot::Casual, Bot::Expert];

    fn game(width: usize, tokens: &str, seed: u64) -> Position {
        let grid: Vec<_> = tokens.split_whitespace().collect();
        let file =
            serde_json::json!({"grid_width": width, "grid_height": grid.len() / width, "move_count": 12, "grid": grid});
        Attempt::<Blast>::start(&Level::from_json(file).unwrap(), seed, &mut ()).unwrap().state().position.clone()
    }

    /// Every position of some games on a classic board, and on one with the further pieces.
    fn positions() -> impl Iterator<Item = Position> {
        let classic = format!("s bo v bo v bo s {} hro vro", "rand ".repeat(40));
        let further = format!(
            "- bo3 slime ba_r cbBL cbBR - ba r+ice p+grass2 rand cbTL cbTR rand {} du t prism_g",
            "rand ".repeat(32)
        );
        [classic, further].into_iter().cycle().zip(0..6).flat_map(move |(board, seed)| {
            let next = |game: &Position| {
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
            let other_future = Position { chance: Chance::new(1000 + seed), moves_left: 1, ..position.clone() };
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
                by_player.obey(position.spell(position.choose(bot, &mut Chance::new(seed))), &mut ()).unwrap();
                by_bot.play_as(bot, &mut Chance::new(seed));
                assert_eq!(by_bot, by_player, "{bot}");
            }
        }
    }

    /// How often each group or rocket is chosen, in thousandths, in the order of their first cells.
    fn shares(game: &Position, bot: Bot) -> Vec<u32> {
        let (mut counts, mut bot_chance) = (HashMap::new(), Chance::new(0));
        for _ in 0..20_000 {
            let Action::Tap(Choice { tapped, group }) = game.choose(bot, &mut bot_chance) else { panic!() };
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

    /// Of two like pairs, the casual bot takes the first more than three times as often as the second.
    #[track_caller]
    fn assert_prefers_the_first(game: &Position) {
        let shares = shares(game, Bot::Casual);
        assert!(shares.len() == 2 && shares[0] > 3 * shares[1], "{shares:?}");
    }

    #[test]
    fn the_casual_bot_clears_the_way_under_a_duck_and_mows_grass() {
        assert_prefers_the_first(&game(3, "r s g  r s g  du s s", 0));
        assert_prefers_the_first(&game(5, "r+grass r+grass s g g", 0));
    }

    #[test]
    fn the_casual_bot_goes_for_the_wanted_colour_and_the_balloon_of_its_colour() {
        let mut wanting_red = game(5, "r r s g g", 0);
        wanting_red.wanted.cubes[0] = 5;
        assert_prefers_the_first(&wanting_red);
        assert_prefers_the_first(&game(5, "r r ba_r g g", 0));
    }

    #[test]
    fn the_casual_bot_goes_for_a_key_before_a_box_and_digs_towards_one() {
        assert_prefers_the_first(&game(7, "key r r s g g bo", 0));
        assert_prefers_the_first(&game(8, "key bo r r s g g bo", 0));
    }

    #[test]
    fn the_casual_bot_picks_a_fireworks_colour_over_a_larger_group() {
        assert_prefers_the_first(&game(6, "r r fw_r g g g", 0));
    }

    #[test]
    fn the_casual_bot_joins_specials_that_lie_side_by_side() {
        let shares = shares(&game(13, "t t r g b y r g t r g b s", 0), Bot::Casual);
        assert!(shares.len() == 3 && shares[0].min(shares[1]) > 5 * shares[2], "{shares:?}");
    }
}
