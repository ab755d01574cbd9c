//! The results of the daily puzzles.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::Daily;
use serde::{Deserialize, Serialize};

use super::Score;
use super::documents::Bests;
use super::vault::Document;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies {
    /// Each day on which some game's puzzle was won or played out, in days since 1970.
    days: BTreeSet<i32>,
    /// For each game, the day of its last such puzzle, and the scores on it.
    latest: BTreeMap<String, (i32, Bests)>,
}

impl Dailies {
    pub const FILE: &str = "dailies.json";

    pub fn best(&self, daily: Daily) -> Option<Score> {
        self.latest.get(daily.game.as_str()).filter(|(day, _)| *day == daily.day)?.1.best()
    }

    pub fn record(&mut self, daily: Daily, score: Score, is_fewer_better: bool) {
        self.days.insert(daily.day);
        let latest = self.latest.entry(daily.game.to_string()).or_default();
        if latest.0 != daily.day {
            *latest = (daily.day, Bests::default());
        }
        latest.1.record(score, is_fewer_better);
    }

    /// The days in a row up to today, or up to yesterday while today's is still to be played.
    pub fn streak(&self, today: i32) -> u32 {
        let last = if self.days.contains(&today) { today } else { today.saturating_sub(1) };
        (i32::MIN..=last).rev().take_while(|day| self.days.contains(day)).count() as u32
    }
}

impl Document for Dailies {
    const VERSION: u64 = 1;
}
