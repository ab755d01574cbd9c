//! The results of the daily puzzles.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::Daily;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Bests, Score};
use crate::storage::Document;

#[derive(Clone, Copy)]
pub struct DailiesFile;

impl Document for DailiesFile {
    type Data = Dailies;
    const MIGRATIONS: &[fn(&mut Value)] = &[keep_every_day];
    const ONLY_GROWS: bool = true;

    fn name(&self) -> String {
        "dailies.json".into()
    }

    fn merge(&self, stored: &mut Dailies, _: Option<&Dailies>, later: Dailies) {
        stored.days.extend(later.days);
        for (name, puzzles) in later.puzzles {
            let (game, known) = (name.parse().unwrap_or_default(), stored.puzzles.entry(name).or_default());
            for (day, puzzle) in puzzles {
                let known = known.entry(day).or_default();
                known.bests.merge(puzzle.bests, game);
                known.had_a_hint |= puzzle.had_a_hint;
            }
        }
    }
}

/// Version 1 has `latest`, with one `[day, scores]` for each game.
fn keep_every_day(data: &mut Value) {
    let Some(Value::Object(latest)) = data.as_object_mut().and_then(|data| data.remove("latest")) else { return };
    let by_day = |(game, pair): (String, Value)| (game, json!({pair[0].to_string(): pair[1]}));
    data["puzzles"] = latest.into_iter().map(by_day).collect();
}

/// Days count from 1 January 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    /// Each day on which some game's puzzle was won or played out.
    days: BTreeSet<i32>,
    /// The results, by game and day.
    puzzles: BTreeMap<String, BTreeMap<i32, Puzzle>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Puzzle {
    #[serde(flatten)]
    bests: Bests,
    /// A daily puzzle is the same at each attempt, so any help counts for all later ones.
    had_a_hint: bool,
}

impl Dailies {
    pub fn bests(&self, daily: Daily) -> Bests {
        self.puzzle(daily).bests
    }

    pub fn is_done(&self, daily: Daily) -> bool {
        !self.bests(daily).is_empty()
    }

    pub fn had_a_hint(&self, daily: Daily) -> bool {
        self.puzzle(daily).had_a_hint
    }

    pub fn note_hint(&mut self, daily: Daily) {
        self.puzzle_mut(daily).had_a_hint = true;
    }

    pub fn record(&mut self, daily: Daily, score: Score) {
        self.days.insert(daily.day);
        self.puzzle_mut(daily).bests.record(score, daily.game);
    }

    /// The days in a row up to today, or up to yesterday while today's is still to be played.
    pub fn streak(&self, today: i32) -> u32 {
        let last = if self.days.contains(&today) { today } else { today.saturating_sub(1) };
        (i32::MIN..=last).rev().take_while(|day| self.days.contains(day)).count() as u32
    }

    fn puzzle(&self, Daily { game, day }: Daily) -> Puzzle {
        self.puzzles.get(game.as_str()).and_then(|days| days.get(&day)).copied().unwrap_or_default()
    }

    fn puzzle_mut(&mut self, Daily { game, day }: Daily) -> &mut Puzzle {
        self.puzzles.entry(game.to_string()).or_default().entry(day).or_default()
    }
}

#[cfg(test)]
mod tests {
    use blastbox_rules::GameName;

    use super::*;

    #[test]
    fn version_one_keeps_its_scores_when_an_earlier_day_is_won() {
        let file = include_str!("../../../tests/fixtures/saves-1-all-games/dailies.json");
        let mut dailies = crate::storage::decode::<DailiesFile>(&mut file.parse().unwrap()).unwrap();
        let on = |day| Daily { game: GameName::Blast, day };
        dailies.record(on(20_811), Score { points: 3, is_assisted: false });
        assert_eq!([20_811, 20_812].map(|day| dailies.bests(on(day)).unaided), [Some(3), Some(10)]);
        assert_eq!(dailies.streak(20_812), 2);
    }
}
