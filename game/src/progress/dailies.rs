//! The results of the daily puzzles.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::Daily;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Bests, Score};
use crate::storage::Document;

/// One missed day in this many is forgiven.
const WEEK: i32 = 7;

#[derive(Clone, Copy)]
pub struct DailiesFile;

impl Document for DailiesFile {
    type Data = Dailies;
    const MIGRATIONS: &[fn(&mut Value)] = &[keep_every_day, set_classic_puzzles_apart];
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
                known.classic.merge(puzzle.classic, game);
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

/// Up to version 2 a day had other puzzles, by the classic rules. They stay finished, but their scores and their help say
/// nothing of the puzzle that the day has now.
fn set_classic_puzzles_apart(data: &mut Value) {
    let games = data.get_mut("puzzles").and_then(Value::as_object_mut).into_iter().flat_map(|games| games.values_mut());
    for puzzle in games.filter_map(Value::as_object_mut).flat_map(|days| days.values_mut()) {
        *puzzle = json!({"classic": {"best": puzzle["best"], "best_assisted": puzzle["best_assisted"]}});
    }
}

/// When a daily puzzle was begun. Only one that was begun on its own day keeps the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeliness {
    OnItsDay,
    Late,
}

/// Days count from 1 January 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    /// Each day on which one of its own puzzles was begun, and then won or played out.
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
    /// The scores on the puzzle that this day had by the classic rules.
    #[serde(skip_serializing_if = "is_unplayed")]
    classic: Bests,
}

fn is_unplayed(bests: &Bests) -> bool {
    bests.is_empty()
}

impl Dailies {
    pub fn bests(&self, daily: Daily) -> Bests {
        self.puzzle(daily).bests
    }

    pub fn is_done(&self, daily: Daily) -> bool {
        !self.bests(daily).is_empty() || !self.classic_bests(daily).is_empty()
    }

    pub fn classic_bests(&self, daily: Daily) -> Bests {
        self.puzzle(daily).classic
    }

    /// The puzzles of all days that are done.
    pub fn stamps(&self) -> usize {
        let all = self.puzzles.values().flat_map(BTreeMap::values);
        all.filter(|puzzle| !puzzle.bests.is_empty() || !puzzle.classic.is_empty()).count()
    }

    pub fn kept_the_streak(&self, day: i32) -> bool {
        self.days.contains(&day)
    }

    pub fn had_a_hint(&self, daily: Daily) -> bool {
        self.puzzle(daily).had_a_hint
    }

    pub fn note_hint(&mut self, daily: Daily) {
        self.puzzle_mut(daily).had_a_hint = true;
    }

    pub fn record(&mut self, daily: Daily, timeliness: Timeliness, score: Score) {
        self.days.extend((timeliness == Timeliness::OnItsDay).then_some(daily.day));
        self.puzzle_mut(daily).bests.record(score, daily.game);
    }

    /// The days in a row up to today, or up to yesterday while today's is still to be played.
    pub fn streak(&self, today: i32) -> u32 {
        self.streak_up_to(if self.days.contains(&today) { today } else { today.saturating_sub(1) })
    }

    pub fn longest_streak(&self) -> u32 {
        let ends_a_run = |&&day: &&i32| !self.days.contains(&day.saturating_add(1));
        self.days.iter().filter(ends_a_run).map(|&day| self.streak_up_to(day)).max().unwrap_or(0)
    }

    /// A day that is forgiven keeps the streak, and adds nothing to it.
    fn streak_up_to(&self, last: i32) -> u32 {
        let mut forgiven: Option<i32> = None;
        let goes_on =
            |&day: &i32| self.days.contains(&day) || forgiven.replace(day).is_none_or(|later| later - day >= WEEK);
        (i32::MIN..=last).rev().take_while(goes_on).filter(|day| self.days.contains(day)).count() as u32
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

    const SCORE: Score = Score { points: 3, is_assisted: false };

    #[test]
    fn version_one_keeps_its_scores_when_an_earlier_day_is_won() {
        let file = include_str!("../../../tests/fixtures/saves-1-all-games/dailies.json");
        let mut dailies = crate::storage::decode::<DailiesFile>(&mut file.parse().unwrap()).unwrap();
        let on = |day| Daily { game: GameName::Blast, day };
        dailies.record(on(20_811), Timeliness::OnItsDay, SCORE);
        assert_eq!([20_811, 20_812].map(|day| dailies.bests(on(day)).unaided), [Some(3), None]);
        assert!(dailies.is_done(on(20_812)) && dailies.classic_bests(on(20_812)).unaided == Some(10));
        assert_eq!(dailies.streak(20_812), 2);
    }

    /// A day is `x` if it was played, `l` if it was played late, and `.` if not. The last is today.
    fn streaks(days: &str) -> (u32, u32) {
        let mut dailies = Dailies::default();
        for (day, mark) in (0..).zip(days.chars()).filter(|&(_, mark)| mark != '.') {
            let timeliness = if mark == 'x' { Timeliness::OnItsDay } else { Timeliness::Late };
            dailies.record(Daily { game: GameName::Blast, day }, timeliness, SCORE);
        }
        (dailies.streak(days.len() as i32 - 1), dailies.longest_streak())
    }

    #[test]
    fn one_missed_day_in_seven_is_forgiven_and_a_late_puzzle_mends_none() {
        assert_eq!(streaks("xxx."), (3, 3));
        assert_eq!(streaks("xxx.."), (3, 3), "yesterday is forgiven, and today is still open");
        assert_eq!(streaks("xxx..."), (0, 3));
        assert_eq!(streaks("xx.xxxxxx.x"), (9, 9));
        assert_eq!(streaks("xx.xxxxx.x"), (6, 7));
        assert_eq!(streaks("xxllx"), (1, 2));
    }
}
