//! How a level with goals is made: sketch a board, let the casual bot tune and measure it, and let the solver prove it.

use std::ops::RangeInclusive;

use crate::blast::{Measures, Survey};
use crate::chance::Chance;
use crate::generate::{Maker, PORTION};
use crate::{Bot, Finding, Level, Playtest, Search, Tally};

const TOLERANCE: f64 = 0.06;
/// A sketch is dropped early if even ample moves leave it this far below the wanted win rate.
const HOPELESS: f64 = 0.3;
/// Positions that the solver may look at before a sketch is dropped.
const PROOF_WORK: u64 = 500_000;
const SURVEYED_GAMES: u64 = 200;

type Sketcher = Box<dyn FnMut(&mut Chance) -> Option<Level> + Send>;

/// What a level is to be like.
pub(crate) struct Brief {
    pub sketch: Sketcher,
    /// The casual bot's, in so many games that are each about so much work.
    pub win_rate: f64,
    pub games: u64,
    pub work_per_game: u64,
    /// A sketch that needs more or fewer is dull, and is dropped. `None` where levels have no move count.
    pub moves: Option<RangeInclusive<u16>>,
    /// A Blast level whose measures fail this is dropped too.
    pub measures_well: Option<fn(&Measures) -> bool>,
    /// The solver has to win with each of these seeds.
    pub proofs: Vec<u64>,
}

pub(crate) struct Workshop {
    brief: Brief,
    seed: u64,
    chance: Chance,
    phase: Phase,
    /// The portions that a game has taken beyond its own. As many pass with no work, so that no frame is held up.
    overdrawn: u64,
}

enum Phase {
    Sketching,
    Tuning(Level, Tally),
    Surveying(Level, Survey),
    /// With the number of the proof that is being looked for.
    Proving(Level, usize, Search),
}

impl Maker for Workshop {
    fn advance(&mut self) -> Option<Level> {
        if self.overdrawn > 0 {
            self.overdrawn -= 1;
            return None;
        }
        let Brief { win_rate, games, work_per_game, measures_well, .. } = self.brief;
        self.phase = match std::mem::replace(&mut self.phase, Phase::Sketching) {
            Phase::Sketching => (self.brief.sketch)(&mut self.chance).map_or(Phase::Sketching, |level| {
                let ample_moves = self.brief.moves.as_ref().map_or(0, |moves| moves.end() + 1);
                Phase::Tuning(level.with_move_count(ample_moves), Tally::default())
            }),
            Phase::Tuning(_, tally) if tally.games() >= games / 5 && tally.win_rate() < win_rate - HOPELESS => {
                Phase::Sketching
            }
            Phase::Tuning(level, tally) if tally.games() < games => {
                let batch = tally.games()..tally.games() + (PORTION / work_per_game).max(1);
                self.overdrawn = (work_per_game / PORTION).saturating_sub(1);
                let more = Playtest::new(&level, Bot::Casual, self.seed).play(batch);
                Phase::Tuning(level, tally.merge(more))
            }
            Phase::Tuning(level, tally) => match self.tune(level, &tally) {
                Some(level) if measures_well.is_some() => Phase::Surveying(level, Survey::default()),
                Some(level) => self.prove(level, 0),
                None => Phase::Sketching,
            },
            Phase::Surveying(level, survey) if survey.tally.games() < SURVEYED_GAMES => {
                let batch = survey.tally.games()..survey.tally.games() + PORTION / (2 * work_per_game);
                let more = Survey::of(&level, self.seed, batch).unwrap_or_default();
                Phase::Surveying(level, survey.merge(more))
            }
            Phase::Surveying(level, survey)
                if measures_well.is_some_and(|test| test(&survey.measures(&level, None))) =>
            {
                self.prove(level, 0)
            }
            Phase::Surveying(..) => Phase::Sketching,
            Phase::Proving(level, proof, mut search) => match search.step(PORTION) {
                Some(Finding::Solution(_)) if proof + 1 == self.brief.proofs.len() => return Some(level),
                Some(Finding::Solution(_)) => self.prove(level, proof + 1),
                Some(_) => Phase::Sketching,
                None => Phase::Proving(level, proof, search),
            },
        };
        None
    }
}

impl Workshop {
    pub fn new(brief: Brief, seed: u64) -> Self {
        Self { brief, seed, chance: Chance::new(seed), phase: Phase::Sketching, overdrawn: 0 }
    }

    /// The level with the moves that give it the wanted win rate. `None` if no number of them does.
    fn tune(&self, level: Level, tally: &Tally) -> Option<Level> {
        let is_near = |rate: f64| (rate - self.brief.win_rate).abs() <= TOLERANCE;
        let Some(allowed) = &self.brief.moves else { return is_near(tally.win_rate()).then_some(level) };
        let moves = tally.moves_for(self.brief.win_rate);
        (allowed.contains(&moves) && is_near(tally.win_rate_within(moves))).then(|| level.with_move_count(moves))
    }

    fn prove(&self, level: Level, proof: usize) -> Phase {
        let search = Search::within(&level, self.brief.proofs[proof], PROOF_WORK);
        Phase::Proving(level, proof, search)
    }
}
