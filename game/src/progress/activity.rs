//! The games that were won or played out on each of the last days, for the plot of the statistics.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::ending::AttemptId;
use crate::storage::Document;

/// Of the days with a game, this many are kept. They go by their number and not by their age, so that a wrong clock
/// cannot wipe them.
const KEPT_DAYS: usize = 100;

/// Games are kept by their ids and not counted, so that one which is credited or imported again is still one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Activity {
    days: BTreeMap<i32, BTreeSet<AttemptId>>,
}

impl Activity {
    pub fn games_on(&self, day: i32) -> u32 {
        self.days.get(&day).map_or(0, |games| games.len() as u32)
    }

    pub(super) fn add(&mut self, day: i32, game: AttemptId) {
        self.merge(Self { days: [(day, [game].into())].into() });
    }

    /// A game that both have stays on its earlier day.
    fn merge(&mut self, other: Self) {
        other.days.into_iter().for_each(|(day, games)| self.days.entry(day).or_default().extend(games));
        let mut seen = HashSet::new();
        self.days.values_mut().for_each(|games| games.retain(|game| seen.insert(game.clone())));
        self.days.retain(|_, games| !games.is_empty());
        while self.days.len() > KEPT_DAYS {
            self.days.pop_first();
        }
    }
}

#[derive(Clone, Copy)]
pub struct ActivityFile;

impl Document for ActivityFile {
    type Data = Activity;
    const ONLY_GROWS: bool = true;

    fn name(&self) -> String {
        "activity.json".into()
    }

    fn merge(&self, stored: &mut Activity, _: Option<&Activity>, later: Activity) {
        stored.merge(later);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_is_credited_again_on_another_day_counts_once_and_only_the_oldest_days_go() {
        let mut activity = Activity::default();
        [5, 7, 4].into_iter().for_each(|day| activity.add(day, AttemptId("a".into())));
        assert_eq!([4, 5, 7].map(|day| activity.games_on(day)), [1, 0, 0]);
        (1000..1100).for_each(|day| activity.add(day, AttemptId(day.to_string())));
        assert_eq!([4, 1000, 1099].map(|day| activity.games_on(day)), [0, 1, 1]);
    }
}
