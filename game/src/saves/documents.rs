//! The stored documents. A change to any of their fields needs a new version and a migration.

use std::collections::{BTreeMap, BTreeSet};

use blastbox_rules::{GameName, Level, Record, RecordError, play_order};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::vault::{Document, Flaw};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub sound: bool,
    pub reduced_motion: bool,
    pub tips_seen: BTreeSet<String>,
}

impl Settings {
    pub const FILE: &str = "settings.json";
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: true, reduced_motion: false, tips_seen: BTreeSet::new() }
    }
}

impl Document for Settings {
    const VERSION: u64 = 1;
}

/// One game's unlocks and scores, by the stem of each level's file. A level is unlocked if it has an entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// How often the progress was set from outside the game. An attempt that began before then no longer counts.
    pub resets: u64,
    levels: BTreeMap<String, Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Standing {
    won: bool,
    /// The fingerprint of the level on which the scores were made.
    board: Option<String>,
    #[serde(flatten)]
    scores: Bests,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub assisted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests {
    best: Option<u32>,
    best_assisted: Option<u32>,
}

impl Bests {
    /// The best unaided score, or else the best assisted one.
    pub fn best(&self) -> Option<Score> {
        let unaided = self.best.map(|points| Score { points, assisted: false });
        unaided.or(self.best_assisted.map(|points| Score { points, assisted: true }))
    }

    pub fn record(&mut self, score: Score, is_fewer_better: bool) {
        let best = if score.assisted { &mut self.best_assisted } else { &mut self.best };
        let better = if is_fewer_better { u32::min } else { u32::max };
        *best = Some(best.map_or(score.points, |best| better(best, score.points)));
    }
}

impl Progress {
    pub fn file(game: GameName) -> String {
        format!("{game}.progress.json")
    }

    pub fn is_unlocked(&self, stem: &str) -> bool {
        self.levels.contains_key(stem)
    }

    pub fn is_won(&self, stem: &str) -> bool {
        self.levels.get(stem).is_some_and(|standing| standing.won)
    }

    /// The best score on this very board.
    pub fn best(&self, stem: &str, board: &str) -> Option<Score> {
        self.levels.get(stem).filter(|standing| standing.board.as_deref() == Some(board))?.scores.best()
    }

    pub fn unlock(&mut self, stem: &str) {
        self.levels.entry(stem.to_owned()).or_default();
    }

    /// Makes these levels won, with the scores that they have, and forgets all others.
    pub fn reset_to(&mut self, won: &[String]) {
        self.levels.retain(|stem, _| won.contains(stem));
        won.iter().for_each(|stem| self.levels.entry(stem.clone()).or_default().won = true);
        self.resets = self.resets.wrapping_add(1);
    }

    pub fn record_win(&mut self, stem: &str, board: &str, score: Score, is_fewer_better: bool) {
        let standing = self.levels.entry(stem.to_owned()).or_default();
        if standing.board.as_deref() != Some(board) {
            *standing = Standing { board: Some(board.to_owned()), ..Standing::default() };
        }
        standing.won = true;
        standing.scores.record(score, is_fewer_better);
    }
}

impl Document for Progress {
    const VERSION: u64 = 1;
}

/// Where the player was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The name of the game whose level was opened last.
    pub game: String,
    /// That level was a daily puzzle.
    pub is_daily: bool,
}

impl Place {
    pub const FILE: &str = "place.json";
}

impl Document for Place {
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelServer {
    pub address: Option<String>,
}

impl LevelServer {
    pub const FILE: &str = "level-server.json";
}

impl Document for LevelServer {
    const VERSION: u64 = 1;
}

/// One game's downloaded levels: the text of each, by its stem. So a server's names are never the names of files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Downloads {
    levels: BTreeMap<String, String>,
}

impl Downloads {
    pub fn file(game: GameName) -> String {
        format!("{game}.downloads.json")
    }

    pub fn add(&mut self, stem: String, level: &Level) {
        self.levels.insert(stem, level.to_text());
    }

    /// In play order. One that cannot be read is left out, and so is fetched again.
    pub fn levels(self) -> Vec<(String, Level)> {
        let read = |(stem, text): (String, String)| Some((stem, Level::parse(text.as_bytes()).ok()?));
        let mut levels: Vec<_> = self.levels.into_iter().filter_map(read).collect();
        levels.sort_by(|a, b| play_order(&a.0, &b.0));
        levels
    }
}

impl Document for Downloads {
    const VERSION: u64 = 1;
}

/// The places in which a game can be in hand, apart from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The only one that changes the progress.
    Main,
    /// `--level`.
    Level,
    Daily,
    /// The last game that was finished, for sharing.
    Last,
    /// The designer's test play.
    Test,
    /// `--replay`.
    Replay,
}

impl Slot {
    pub fn file(self, game: GameName) -> String {
        let place = match self {
            Self::Main => "hand",
            Self::Level => "side-level",
            Self::Daily => "side-daily",
            Self::Last => "last-game",
            Self::Test => "side-test",
            Self::Replay => "side-replay",
        };
        format!("{game}.{place}.json")
    }
}

/// A game in hand. Its file holds `null` when there is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// The stem of the level's file, if it is on the shelf. For a daily puzzle, its day.
    pub stem: Option<String>,
    /// The progress's `resets` when it began.
    pub resets: u64,
    record: Value,
}

impl Hand {
    pub fn new(stem: Option<String>, resets: u64, record: &Record) -> Self {
        Self { stem, resets, record: record.to_json() }
    }

    pub fn record(&self) -> Result<Record, RecordError> {
        Record::from_json(self.record.clone())
    }
}

impl Document for Option<Hand> {
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), Flaw> {
        match self.as_ref().map(Hand::record) {
            Some(Err(RecordError::Newer)) => Err(Flaw::Newer),
            Some(Err(_)) => Err(Flaw::Damaged),
            Some(Ok(_)) | None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn score(points: u32, assisted: bool) -> Score {
        Score { points, assisted }
    }

    #[test]
    fn an_assisted_score_never_replaces_an_unaided_one() {
        let mut progress = Progress::default();
        progress.record_win("one", "board", score(9, true), false);
        assert_eq!(progress.best("one", "board"), Some(score(9, true)));
        for later in [score(3, false), score(20, true), score(2, false)] {
            progress.record_win("one", "board", later, false);
        }
        assert_eq!(progress.best("one", "board"), Some(score(3, false)));
    }

    #[test]
    fn a_changed_board_stays_won_and_loses_its_score() {
        let mut progress = Progress::default();
        progress.record_win("one", "old", score(9, false), false);
        assert!(progress.is_unlocked("one") && progress.is_won("one"));
        assert_eq!(progress.best("one", "new"), None);
        progress.record_win("one", "new", score(1, false), false);
        assert_eq!(progress.best("one", "new"), Some(score(1, false)));
    }
}
