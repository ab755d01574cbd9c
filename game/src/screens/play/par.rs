//! Rates a timed round against the solver's score on the same deal.

use blastbox_rules::{Finding, Record, Search};

use crate::progress::{MOST_ROUNDS, Origin, Round, RoundsFile};
use crate::screens::dialog::Dialog;
use crate::screens::{Context, WORK_PER_FRAME};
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

    /// Adds the rating to a round's result. One that counts is stored too, and plotted after those before it.
    pub fn rate(&self, result: &mut Dialog, record: &Record, origin: &Origin, context: &mut Context) {
        let &Self::Known(solver) = self else { return };
        let (score, assisted) = (record.score().unwrap_or(0), record.is_assisted());
        let round = Round { seed: record.seed().to_string(), score, solver, assisted };
        result.text = tr!("round-rating", share = round.percentage(), solver = solver);
        if origin.keeps_scores() {
            let all = context.profile.store.update(RoundsFile(origin.game()), |rounds| rounds.add(round));
            let bar = |round: &Round| Bar { percentage: round.percentage(), is_faint: round.assisted };
            result.chart = Some(Chart {
                title: tr!("last-rounds"),
                bars: all.rounds.iter().map(bar).collect(),
                places: MOST_ROUNDS,
            });
        }
    }
}
