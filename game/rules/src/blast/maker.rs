//! New levels: sketch a board, let the casual bot set its move count and measure it, and let the solver prove it.

use std::ops::RangeInclusive;

use super::sketch::sketch;
use super::{Ruleset, Setup, Survey};
use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::generate::{Maker, PORTION};
use crate::{Bot, Difficulty, Finding, Generator, Level, Playtest, Search, Tally};

const GAMES: u64 = 400;
const TOLERANCE: f64 = 0.06;
/// Positions that the solver may look at before a sketch is dropped.
const PROOF_WORK: u64 = 500_000;

pub(crate) fn maker(difficulty: Difficulty, seed: u64) -> impl Maker {
    Workshop::new(Brief::of(Ruleset::Classic, difficulty, seed), seed)
}

impl Generator {
    /// Makes a Blast level for a rule set. All but the classic one use the further obstacles too, and measure well.
    pub fn blast(ruleset: Ruleset, difficulty: Difficulty, seed: u64) -> Self {
        Self(Box::new(Workshop::new(Brief::of(ruleset, difficulty, seed), seed)))
    }
}

type Sketcher = Box<dyn Fn(&mut Chance) -> Option<Setup> + Send>;

/// What a level is to be like.
pub struct Brief {
    pub sketch: Sketcher,
    pub number: Option<u64>,
    /// The casual bot's.
    pub win_rate: f64,
    /// A sketch that needs more or fewer is dull, and is dropped.
    pub moves: RangeInclusive<u16>,
    /// A level with a poor measure is dropped too.
    pub must_measure_well: bool,
    /// The solver has to win with each of these seeds.
    pub proofs: Vec<u64>,
}

impl Brief {
    fn of(ruleset: Ruleset, difficulty: Difficulty, seed: u64) -> Self {
        Self {
            sketch: Box::new(move |chance| sketch(ruleset, difficulty, chance)),
            number: None,
            win_rate: difficulty.pick([0.9, 0.6, 0.3]),
            moves: 10..=36,
            // The daily puzzles are classic levels, and never change.
            must_measure_well: ruleset != Ruleset::Classic,
            proofs: vec![seed],
        }
    }
}

pub struct Workshop {
    brief: Brief,
    seed: u64,
    chance: Chance,
    phase: Phase,
}

enum Phase {
    Sketching,
    Measuring(Level, Tally),
    Surveying(Level, Survey),
    /// With the number of the proof that is being looked for.
    Proving(Level, usize, Search),
}

impl Maker for Workshop {
    fn advance(&mut self) -> Option<Level> {
        let most_moves = *self.brief.moves.end();
        self.phase = match std::mem::replace(&mut self.phase, Phase::Sketching) {
            Phase::Sketching => (self.brief.sketch)(&mut self.chance).map_or(Phase::Sketching, |setup| {
                let level = Level::unnamed(AnySetup::Blast(setup)).numbered(self.brief.number);
                Phase::Measuring(level.with_move_count(most_moves + 1), Tally::default())
            }),
            Phase::Measuring(level, tally) if tally.games() < GAMES => {
                let games = tally.games()..tally.games() + PORTION / u64::from(most_moves);
                let more = Playtest::new(&level, Bot::Casual, self.seed).play(games);
                Phase::Measuring(level, tally.merge(more))
            }
            Phase::Measuring(level, tally) => self.judge(&level, &tally).unwrap_or(Phase::Sketching),
            Phase::Surveying(level, survey) if survey.tally.games() < GAMES / 2 => {
                let games = survey.tally.games()..survey.tally.games() + PORTION / u64::from(2 * most_moves);
                let more = Survey::of(&level, self.seed, games).unwrap_or_default();
                Phase::Surveying(level, survey.merge(more))
            }
            Phase::Surveying(level, survey) if survey.measures(&level, None).complaints().is_empty() => {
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
        Self { brief, seed, chance: Chance::new(seed), phase: Phase::Sketching }
    }

    fn judge(&self, level: &Level, tally: &Tally) -> Option<Phase> {
        let wanted = self.brief.win_rate;
        let is_near = |&moves: &u16| {
            self.brief.moves.contains(&moves) && (tally.win_rate_within(moves) - wanted).abs() <= TOLERANCE
        };
        let level = level.with_move_count(Some(tally.moves_for(wanted)).filter(is_near)?);
        Some(if self.brief.must_measure_well {
            Phase::Surveying(level, Survey::default())
        } else {
            self.prove(level, 0)
        })
    }

    fn prove(&self, level: Level, proof: usize) -> Phase {
        let search = Search::within(&level, self.brief.proofs[proof], PROOF_WORK);
        Phase::Proving(level, proof, search)
    }
}
