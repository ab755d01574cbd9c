//! New levels: sketch a board, let the casual bot set its move count, and let the solver prove it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::{Attempt, Bot, GameName, GameTask, Level, Playtest, Solvable, Solver, Tally, Verdict};

const GAMES: u64 = 400;
/// A sketch that needs more or fewer moves than this is dull, and is dropped.
const PLEASANT: RangeInclusive<u16> = 10..=36;
const TOLERANCE: f64 = 0.06;
/// Positions that the solver may look at before a sketch is dropped.
const PROOF_WORK: u64 = 500_000;

/// How hard a new level is for the casual bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// It wins about 90% of its games.
    Easy,
    /// About 60%.
    #[default]
    Medium,
    /// About 30%.
    Hard,
}

impl Difficulty {
    fn win_rate(self) -> f64 {
        match self {
            Self::Easy => 0.9,
            Self::Medium => 0.6,
            Self::Hard => 0.3,
        }
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            _ => Err("expected easy, medium or hard"),
        }
    }
}

/// Makes one level, a little at a time. The level is proven winnable when it is played with the generator's seed.
pub struct Generator {
    game: GameName,
    difficulty: Difficulty,
    seed: u64,
    chance: Chance,
    phase: Phase,
}

/// Takes some work, and says whether there is a win once it knows.
type Proof = Box<dyn FnMut(u64) -> Option<bool> + Send>;

enum Phase {
    Sketching,
    Measuring(Level, Tally),
    Proving { level: Level, proof: Proof, work_left: u64 },
}

impl Generator {
    /// The same three values always give the same level, within one release.
    pub fn new(game: GameName, difficulty: Difficulty, seed: u64) -> Self {
        Self { game, difficulty, seed, chance: Chance::new(seed), phase: Phase::Sketching }
    }

    /// Plays about `work` more moves. `None` means that the level is not ready yet.
    pub fn step(&mut self, work: u64) -> Option<Level> {
        /// Work is done in portions of this size, so that the result does not depend on how it is asked for.
        const PORTION: u64 = 500;
        for _ in 0..work.div_ceil(PORTION) {
            self.phase = match std::mem::replace(&mut self.phase, Phase::Sketching) {
                Phase::Sketching => {
                    AnySetup::sketch(self.game, self.difficulty, &mut self.chance).map_or(Phase::Sketching, |setup| {
                        Phase::Measuring(Level::unnamed(setup).with_move_count(*PLEASANT.end() + 1), Tally::default())
                    })
                }
                Phase::Measuring(level, tally) if tally.games() < GAMES => {
                    let games = tally.games()..tally.games() + PORTION / u64::from(*PLEASANT.end());
                    let more = Playtest::new(&level, Bot::Casual, self.seed).play(games);
                    Phase::Measuring(level, tally.merge(more))
                }
                Phase::Measuring(level, tally) => self.judge(&level, &tally).unwrap_or(Phase::Sketching),
                Phase::Proving { level, mut proof, work_left } => {
                    match (proof(PORTION), work_left.checked_sub(PORTION)) {
                        (Some(true), _) => return Some(level),
                        (None, Some(work_left)) => Phase::Proving { level, proof, work_left },
                        _ => Phase::Sketching,
                    }
                }
            };
        }
        None
    }

    fn judge(&self, level: &Level, tally: &Tally) -> Option<Phase> {
        let wanted = self.difficulty.win_rate();
        let is_near =
            |&moves: &u16| PLEASANT.contains(&moves) && (tally.win_rate_within(moves) - wanted).abs() <= TOLERANCE;
        let level = level.with_move_count(Some(tally.moves_for(wanted)).filter(is_near)?);
        let proof = self.game.run(StartProof(&level, self.seed))?;
        Some(Phase::Proving { level, proof, work_left: PROOF_WORK })
    }
}

struct StartProof<'a>(&'a Level, u64);

impl GameTask for StartProof<'_> {
    type Output = Option<Proof>;

    fn run<G: Solvable>(self) -> Option<Proof> {
        let mut solver = Attempt::<G>::start(self.0, self.1, &mut ()).ok()?.state().solver(0);
        Some(Box::new(move |work| solver.step(work).map(|verdict| matches!(verdict, Verdict::Solved(_)))))
    }
}
