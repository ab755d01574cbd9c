//! What is asked of a new Blast level.

use std::ops::RangeInclusive;

use super::adventure_sketch::{self, Mechanic};
use super::measures::cover;
use super::sketch::sketch;
use super::{Measures, Ruleset, Setup};
use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::generate::Maker;
use crate::workshop::{Brief, Workshop};
use crate::{Difficulty, Generator, Level, Weekday};

/// A level that is played like one of the Journey is held to nearly the Journey's measures. The limit for chores has
/// a margin, as it is measured in few games.
const LEAST_COVER: f64 = 0.4;
const MOST_CHORES: f64 = 0.13;
/// A sketch needs many shapes to cover its board. Even so most fall short, but sketches are cheap.
const SHAPES: u8 = 9;
const SKETCHES_AT_ONCE: u8 = 2;
/// Some mechanics hardly ever reach some win rates. The next is tried after this many boards, so that nobody waits long.
const TRIES_OF_A_MECHANIC: usize = 25;
const MOVES: RangeInclusive<u16> = 14..=30;

pub(crate) fn maker(difficulty: Difficulty, seed: u64) -> impl Maker {
    Workshop::new(of_a_ruleset(Ruleset::Classic, difficulty, seed), seed)
}

/// The weekdays take turns with the mechanics, and Sunday has a boss.
pub(crate) fn graded_maker(weekday: Weekday, seed: u64) -> impl Maker {
    let lead = match weekday {
        Weekday::Sunday => Mechanic::Boss,
        _ => Mechanic::IN_TURN[(seed % Mechanic::IN_TURN.len() as u64) as usize],
    };
    let win_rate = weekday.pick([0.88, 0.8, 0.71, 0.62, 0.53, 0.44, 0.35]);
    Workshop::new(Brief { proofs: vec![seed], ..adventure(lead, weekday.difficulty(), win_rate, None) }, seed)
}

impl Generator {
    /// Makes a Blast level for a rule set. All but the classic one use the further obstacles too, and measure well.
    pub fn blast(ruleset: Ruleset, difficulty: Difficulty, seed: u64) -> Self {
        Self(Box::new(Workshop::new(of_a_ruleset(ruleset, difficulty, seed), seed)))
    }
}

fn of_a_ruleset(ruleset: Ruleset, difficulty: Difficulty, seed: u64) -> Brief {
    let sketch = move |chance: &mut Chance| sketch(ruleset, difficulty, chance);
    Brief {
        measures_well: (ruleset != Ruleset::Classic).then_some(|measures| measures.complaints().is_empty()),
        proofs: vec![seed],
        ..brief(sketch, None, difficulty.pick([0.9, 0.6, 0.3]), 10..=36)
    }
}

/// An adventure round one mechanic, for a daily puzzle or for Endless. It has no proofs yet.
pub(super) fn adventure(lead: Mechanic, pieces: Difficulty, win_rate: f64, number: Option<u64>) -> Brief {
    let mut tries = 0;
    let sketch = move |chance: &mut Chance| {
        let lead = lead.after(tries / TRIES_OF_A_MECHANIC);
        let mut sketches =
            (0..SKETCHES_AT_ONCE).filter_map(|_| adventure_sketch::sketch_with(lead, pieces, SHAPES, chance));
        sketches.find(|setup| cover(&setup.chambers[0]) >= LEAST_COVER).inspect(|_| tries += 1)
    };
    let measures_well = |measures: &Measures| measures.chores <= MOST_CHORES && measures.complaints().is_empty();
    Brief { measures_well: Some(measures_well), ..brief(sketch, number, win_rate, MOVES) }
}

fn brief(
    mut sketch: impl FnMut(&mut Chance) -> Option<Setup> + Send + 'static,
    number: Option<u64>,
    win_rate: f64,
    moves: RangeInclusive<u16>,
) -> Brief {
    Brief {
        sketch: Box::new(move |chance| Some(Level::unnamed(AnySetup::Blast(sketch(chance)?)).numbered(number))),
        win_rate,
        games: 400,
        work_per_game: (*moves.end()).into(),
        moves: Some(moves),
        measures_well: None,
        proofs: Vec::new(),
    }
}
