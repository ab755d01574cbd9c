//! A timed round is searched for its best score, and a puzzle for a way to clear it.

use super::annealing::Annealer;
use super::clearing::Clearer;
use super::{Rectangle, Ten};
use crate::{Solvable, Solver, Verdict};

impl Solvable for Ten {
    type Adviser = ByRules;

    /// A puzzle that can no longer be cleared has no hint.
    fn adviser(&self) -> ByRules {
        if self.is_a_puzzle { ByRules::Puzzle(Clearer::new(self, 0)) } else { ByRules::Round(Annealer::for_hint(self)) }
    }

    fn solver(&self, variety: u64) -> impl Solver<Rectangle> + Send + use<> {
        if self.is_a_puzzle {
            ByRules::Puzzle(Clearer::new(self, variety))
        } else {
            ByRules::Round(Annealer::new(self, variety))
        }
    }
}

#[derive(Clone, Debug)]
pub enum ByRules {
    Round(Annealer),
    Puzzle(Clearer),
}

impl Solver<Rectangle> for ByRules {
    fn step(&mut self, work: u64) -> Option<Verdict<Rectangle>> {
        match self {
            Self::Round(annealer) => annealer.step(work),
            Self::Puzzle(clearer) => clearer.step(work),
        }
    }

    fn best(&self) -> Option<(u32, Vec<Rectangle>)> {
        if let Self::Round(annealer) = self { annealer.best() } else { None }
    }
}
