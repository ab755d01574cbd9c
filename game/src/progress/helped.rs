//! The deals on which the player has had help. A shared board is the same each time, so the help lasts.

use blastbox_rules::Level;
use serde::{Deserialize, Serialize};

use crate::storage::Document;

const MOST_DEALS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Helped {
    /// Each as its level's fingerprint and its seed, the oldest first.
    deals: Vec<String>,
}

fn deal(level: &Level, seed: u64) -> String {
    format!("{} {seed}", level.fingerprint())
}

impl Helped {
    pub fn has(&self, level: &Level, seed: u64) -> bool {
        self.deals.contains(&deal(level, seed))
    }

    pub fn add(&mut self, level: &Level, seed: u64) {
        self.push(deal(level, seed));
    }

    fn push(&mut self, deal: String) {
        if !self.deals.contains(&deal) {
            self.deals.push(deal);
            self.deals.drain(..self.deals.len().saturating_sub(MOST_DEALS));
        }
    }
}

#[derive(Clone, Copy)]
pub struct HelpedFile;

impl Document for HelpedFile {
    type Data = Helped;

    fn name(&self) -> String {
        "helped.json".into()
    }

    fn merge(&self, stored: &mut Helped, _: Option<&Helped>, later: Helped) {
        later.deals.into_iter().for_each(|deal| stored.push(deal));
    }
}
