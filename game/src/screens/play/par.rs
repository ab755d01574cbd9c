//! Rates a timed round against the solver's score on the same deal.

use blastbox_rules::{Finding, Record, Search};

use crate::progress::{Earnings, MOST_ROUNDS, Round};
use crate::screens::WORK_PER_FRAME;
use crate::screens::dialog::Dialog;
use crate::text::tr;
use crate::ui::{Bar, Chart};

pub enum Par {
    /// The game is not one that is rated.
    None,
    Searching(Search),
    Known(u32),
}

impl Par {
    pub fn of_round(record: &Record) -> Self {
        Self::Searching(Search::new(record.level(), record.seed()))
    }

    pub fn is_searching(&self) -> bool {
        matches!(self, Self::Searching(_))
    }

    /// One frame's work. It is only done while the clock stands, so that it costs the player nothing.
    pub fn search(&mut self) {
        let Self::Searching(search) = self else { return };
        match search.step(WORK_PER_FRAME) {
            Some(Finding::Solution(best)) => *self = best.score().map_or(Self::None, Self::Known),
            Some(_) => *self = Self::None,
            None => {}
        }
    }

    pub fn solver_score(&self) -> Option<u32> {
        if let Self::Known(score) = *self { Some(score) } else { None }
    }
}

/// Adds a round's rating to its result, and plots it after the rounds before it.
pub fn add_rating(result: &mut Dialog, Earnings { round, last_rounds, .. }: &Earnings) {
    let Some(round) = round else { return };
    result.text = tr!("round-rating", share = round.percentage(), solver = round.solver);
    let bar = |round: &Round| Bar { value: round.percentage(), is_faint: round.assisted };
    let bars: Vec<_> = last_rounds.iter().map(bar).collect();
    result.chart =
        (!bars.is_empty()).then(|| Chart { title: tr!("last-rounds"), bars, places: MOST_ROUNDS, least_height: 50 });
}
