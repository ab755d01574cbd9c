//! The levels that a player can choose from, and which of them are open.

use std::collections::BTreeMap;

use blastbox_rules::{GameName, Level, play_order};
use serde::{Deserialize, Serialize};

use super::{Bests, Progress, Score};
use crate::storage::Document;

/// How a player gets through a game's levels.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// How many levels that are not won yet may be played.
    pub open_at_once: usize,
    /// More levels come from a level server.
    pub has_downloads: bool,
}

impl Course {
    pub const ONE_BY_ONE: Self = Self { open_at_once: 1, has_downloads: false };
}

/// What a level is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Number(u64),
    /// It goes by the name of its game.
    Only,
    /// The player's own level with this number, which goes by its name.
    Own(u32),
}

#[derive(Clone, Debug)]
pub struct PackLevel {
    /// The file's name without its ending: the key of this level's progress.
    pub stem: String,
    pub label: Label,
    pub fingerprint: String,
    pub level: Level,
}

impl PackLevel {
    pub fn new(stem: String, label: Label, level: Level) -> Self {
        Self { stem, label, fingerprint: level.fingerprint(), level }
    }

    pub fn own_number(&self) -> Option<u32> {
        if let Label::Own(number) = self.label { Some(number) } else { None }
    }

    pub fn bests(&self, progress: &Progress) -> Bests {
        progress.bests(&self.stem, &self.fingerprint)
    }
}

/// No level of a course has a stem with a space in it.
const OWN_STEM: &str = "my level ";

pub fn own_stem(number: u32) -> String {
    format!("{OWN_STEM}{number}")
}

pub fn is_own_stem(stem: &str) -> bool {
    stem.starts_with(OWN_STEM)
}

/// One game's levels: the course, which is those shipped and those downloaded, and the player's own.
#[derive(Clone, Debug)]
pub struct Pack {
    pub game: GameName,
    pub rules: Course,
    course: Vec<PackLevel>,
    shipped: usize,
    own: Vec<PackLevel>,
}

impl Pack {
    /// From stems and levels, in play order.
    pub fn new(game: GameName, rules: Course, shipped: impl IntoIterator<Item = (String, Level)>) -> Self {
        let numbered = |((stem, level), number)| PackLevel::new(stem, Label::Number(number), level);
        let mut course: Vec<_> = shipped.into_iter().zip(1..).map(numbered).collect();
        if let [only] = &mut course[..] {
            only.label = Label::Only;
        }
        Self { game, rules, shipped: course.len(), course, own: Vec::new() }
    }

    /// Downloads go by their own numbers, as one before them may be yet to come. One that cannot be read is left out,
    /// and so is fetched again.
    pub(super) fn set_downloads(&mut self, downloads: Downloads) {
        let read = |(stem, text): (String, String)| Some((stem, Level::parse(text.as_bytes()).ok()?));
        let mut levels: Vec<_> = downloads.levels.into_iter().filter_map(read).collect();
        levels.sort_by(|a, b| play_order(&a.0, &b.0));
        self.course.truncate(self.shipped);
        for (stem, level) in levels {
            if self.find(&stem).is_none() {
                let number = level.number().unwrap_or(self.course.len() as u64 + 1);
                self.course.push(PackLevel::new(stem, Label::Number(number), level));
            }
        }
    }

    pub(super) fn set_own(&mut self, own: Vec<(u32, Level)>) {
        let labelled = |(number, level)| PackLevel::new(own_stem(number), Label::Own(number), level);
        self.own = own.into_iter().map(labelled).collect();
    }

    /// The levels that are played in order.
    pub fn course(&self) -> &[PackLevel] {
        &self.course
    }

    pub fn own(&self) -> &[PackLevel] {
        &self.own
    }

    pub fn find(&self, stem: &str) -> Option<&PackLevel> {
        self.course.iter().chain(&self.own).find(|level| level.stem == stem)
    }

    pub fn find_own(&self, number: u32) -> Option<&PackLevel> {
        self.find(&own_stem(number))
    }

    /// The first level that is not won. So new levels reopen a finished game.
    pub fn current(&self, progress: &Progress) -> Option<&PackLevel> {
        self.course.iter().find(|level| !progress.is_won(&level.stem))
    }

    pub fn is_open(&self, stem: &str, progress: &Progress) -> bool {
        let before = self.course.iter().take_while(|level| level.stem != stem);
        is_own_stem(stem)
            || progress.is_unlocked(stem)
            || before.filter(|level| !progress.is_won(&level.stem)).count() < self.rules.open_at_once
    }

    /// The next level of the course, if it is open.
    pub fn open_after(&self, stem: &str, progress: &Progress) -> Option<&PackLevel> {
        let next = self.course.iter().skip_while(|level| level.stem != stem).nth(1);
        next.filter(|next| self.is_open(&next.stem, progress))
    }

    pub fn record_win(&self, progress: &mut Progress, stem: &str, board: &str, score: Score) {
        progress.record_win(stem, board, score, self.game);
        // Unlocks are stored, so that a level stays open when new ones are put before it.
        let unwon = self.course.iter().filter(|level| !progress.is_won(&level.stem));
        for level in unwon.take(self.rules.open_at_once).collect::<Vec<_>>() {
            progress.unlock(&level.stem);
        }
    }
}

/// The text of each downloaded level, by its stem. So a server's names are never the names of files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Downloads {
    pub(super) levels: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub struct DownloadsFile(pub GameName);

impl Document for DownloadsFile {
    type Data = Downloads;

    fn name(&self) -> String {
        format!("{}.downloads.json", self.0)
    }

    fn merge(&self, stored: &mut Downloads, _: Option<&Downloads>, later: Downloads) {
        stored.levels.extend(later.levels);
    }
}
