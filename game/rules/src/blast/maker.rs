//! New levels: sketch a board, let the casual bot set its move count, and let the solver prove it.

use std::ops::RangeInclusive;

use super::Ruleset;
use super::sketch::sketch;
use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::generate::{Maker, PORTION};
use crate::{Bot, Difficulty, Finding, Generator, Level, Playtest, Search, Tally};

const GAMES: u64 = 400;
/// A sketch that needs more or fewer moves than this is dull, and is dropped.
const PLEASANT: RangeInclusive<u16> = 10..=36;
const TOLERANCE: f64 = 0.06;
/// Positions that the solver may look at before a sketch is dropped.
const PROOF_WORK: u64 = 500_000;

pub(crate) fn maker(difficulty: Difficulty, seed: u64) -> impl Maker {
    Workshop::new(Ruleset::Classic, difficulty, seed)
}

impl Generator {
    /// Makes a Blast level for a rule set. All but the classic one use the further obstacles too.
    pub fn blast(ruleset: Ruleset, difficulty: Difficulty, seed: u64) -> Self {
        Self(Box::new(Workshop::new(ruleset, difficulty, seed)))
    }
}

struct Workshop {
    ruleset: Ruleset,
    difficulty: Difficulty,
    seed: u64,
    chance: Chance,
    phase: Phase,
}

enum Phase {
    Sketching,
    Measuring(Level, Tally),
    Proving(Level, Search),
}

impl Maker for Workshop {
    fn advance(&mut self) -> Option<Level> {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Sketching) {
            Phase::Sketching => {
                sketch(self.ruleset, self.difficulty, &mut self.chance).map_or(Phase::Sketching, |setup| {
                    let level = Level::unnamed(AnySetup::Blast(setup));
                    Phase::Measuring(level.with_move_count(*PLEASANT.end() + 1), Tally::default())
                })
            }
            Phase::Measuring(level, tally) if tally.games() < GAMES => {
                let games = tally.games()..tally.games() + PORTION / u64::from(*PLEASANT.end());
                let more = Playtest::new(&level, Bot::Casual, self.seed).play(games);
                Phase::Measuring(level, tally.merge(more))
            }
            Phase::Measuring(level, tally) => self.judge(&level, &tally).unwrap_or(Phase::Sketching),
            Phase::Proving(level, mut search) => match search.step(PORTION) {
                Some(Finding::Solution(_)) => return Some(level),
                Some(_) => Phase::Sketching,
                None => Phase::Proving(level, search),
            },
        };
        None
    }
}

impl Workshop {
    fn new(ruleset: Ruleset, difficulty: Difficulty, seed: u64) -> Self {
        Self { ruleset, difficulty, seed, chance: Chance::new(seed), phase: Phase::Sketching }
    }

    fn judge(&self, level: &Level, tally: &Tally) -> Option<Phase> {
        let wanted = self.difficulty.pick([0.9, 0.6, 0.3]);
        let is_near =
            |&moves: &u16| PLEASANT.contains(&moves) && (tally.win_rate_within(moves) - wanted).abs() <= TOLERANCE;
        let level = level.with_move_count(Some(tally.moves_for(wanted)).filter(is_near)?);
        let search = Search::within(&level, self.seed, PROOF_WORK);
        Some(Phase::Proving(level, search))
    }
}
