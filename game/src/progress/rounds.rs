//! The last timed rounds of a game for score, each beside what the solver scored on the same deal.

use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};

use crate::storage::Document;

pub const MOST_ROUNDS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    /// As text, because many JSON tools round large numbers.
    pub seed: String,
    pub score: u32,
    pub solver: u32,
    pub assisted: bool,
}

impl Round {
    /// The score as a percentage of the solver's score, which a player may beat.
    pub fn percentage(&self) -> u32 {
        (100.0 * f64::from(self.score) / f64::from(self.solver.max(1))).round() as u32
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rounds {
    /// The oldest first.
    pub rounds: Vec<Round>,
}

impl Rounds {
    /// Adding the latest round again changes nothing.
    pub fn add(&mut self, round: Round) {
        self.rounds.pop_if(|latest| *latest == round);
        self.rounds.push(round);
        self.rounds.drain(..self.rounds.len().saturating_sub(MOST_ROUNDS));
    }
}

#[derive(Clone, Copy)]
pub struct RoundsFile(pub GameName);

impl Document for RoundsFile {
    type Data = Rounds;

    fn name(&self) -> String {
        format!("{}.rounds.json", self.0)
    }

    fn merge(&self, stored: &mut Rounds, base: Option<&Rounds>, later: Rounds) {
        for round in later.rounds {
            if !stored.rounds.contains(&round) && base.is_none_or(|base| !base.rounds.contains(&round)) {
                stored.add(round);
            }
        }
    }
}
