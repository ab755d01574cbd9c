//! The levels that a player can choose from, and which of them are open.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use blastbox_rules::blast::Endless;
use blastbox_rules::{GameName, Level, Listed, World, play_order};
use serde::{Deserialize, Serialize};

use super::{Bests, Earned, PackId, Progress, Score, SharedMarks};
use crate::assets::PackFiles;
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
    pub pack: PackId,
    /// The file's name without its ending: the key of this level's progress.
    pub stem: String,
    pub label: Label,
    /// Worked out when it is first needed, as all 400 would hold up the home screen.
    fingerprint: OnceCell<String>,
    pub level: Level,
    pub marks: SharedMarks,
    /// What the manifest says of it.
    pub listed: Listed,
    /// That of its world.
    pub place: Option<String>,
}

impl PackLevel {
    pub fn new(pack: PackId, stem: String, label: Label, level: Level) -> Self {
        let (fingerprint, marks) = (OnceCell::new(), SharedMarks::of(&level));
        Self { pack, stem, label, fingerprint, level, marks, listed: Listed::default(), place: None }
    }

    pub fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| self.level.fingerprint())
    }

    pub fn earned(&self, progress: &Progress) -> Earned {
        let (is_won, bests) = (progress.is_won(&self.stem), self.bests(progress));
        Earned { game: self.pack.game, is_won, bests, marks: self.marks.clone() }
    }

    pub fn own_number(&self) -> Option<u32> {
        if let Label::Own(number) = self.label { Some(number) } else { None }
    }

    pub fn bests(&self, progress: &Progress) -> Bests {
        if progress.has_scores(&self.stem) { progress.bests(&self.stem, self.fingerprint()) } else { Bests::default() }
    }
}

/// No level of a classic course has a stem with a space in it.
const OWN_STEM: &str = "my level ";
/// No file has a slash in its name.
const ENDLESS_STEM: &str = "endless/";
/// Endless moves on to the next world after this many levels.
const ENDLESS_STAY: u64 = 8;

pub fn own_stem(number: u32) -> String {
    format!("{OWN_STEM}{number}")
}

pub fn endless_number(stem: &str) -> Option<u64> {
    stem.strip_prefix(ENDLESS_STEM)?.parse().ok()
}

fn endless_stem(number: u64) -> String {
    format!("{ENDLESS_STEM}{number}")
}

pub fn is_own_stem(stem: &str) -> bool {
    stem.starts_with(OWN_STEM)
}

/// A course of levels. A game's classic pack also has its downloads, and the player's own levels.
#[derive(Clone, Debug)]
pub struct Pack {
    pub id: PackId,
    pub title: Option<String>,
    pub worlds: Vec<World>,
    pub is_endless: bool,
    pub rules: Course,
    course: Vec<PackLevel>,
    shipped: usize,
    own: Vec<PackLevel>,
}

impl Pack {
    pub fn new(PackFiles { id, title, is_endless, worlds, levels, .. }: PackFiles, rules: Course) -> Self {
        let numbered = |((stem, listed, level), number): ((_, Listed, _), _)| {
            let place = listed.world.and_then(|world| worlds[world].place.clone());
            PackLevel { listed, place, ..PackLevel::new(id, stem, Label::Number(number), level) }
        };
        let mut course: Vec<_> = levels.into_iter().zip(1..).map(numbered).collect();
        if let ([only], true) = (&mut course[..], id.is_classic()) {
            only.label = Label::Only;
        }
        let rules = Course { has_downloads: rules.has_downloads && id.is_classic(), ..rules };
        Self { id, title, worlds, is_endless, rules, shipped: course.len(), course, own: Vec::new() }
    }

    pub fn has_a_map(&self) -> bool {
        !self.worlds.is_empty()
    }

    /// A level that is not among its files: an Endless one, or one that was removed while it was in hand.
    pub fn adopt(&self, stem: String, level: Level) -> PackLevel {
        let (endless, label) = (endless_number(&stem), level.number().map_or(Label::Only, Label::Number));
        let mut level = PackLevel::new(self.id, stem, label, level);
        if let Some(number) = endless {
            let stay = number.saturating_sub(self.course.len() as u64 + 1) / ENDLESS_STAY;
            let world = stay.checked_rem(self.worlds.len() as u64).map(|world| &self.worlds[world as usize]);
            level.place = world.and_then(|world| world.place.clone());
            level.listed.is_hard = Endless::new(number).is_hard();
        }
        level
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
                self.course.push(PackLevel::new(self.id, stem, Label::Number(number), level));
            }
        }
    }

    pub(super) fn set_own(&mut self, own: Vec<(u32, Level)>) {
        let labelled = |(number, level)| PackLevel::new(self.id, own_stem(number), Label::Own(number), level);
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

    /// The first level that is neither won nor skipped. So new levels reopen a finished game.
    pub fn current(&self, progress: &Progress) -> Option<&PackLevel> {
        self.course.iter().find(|level| !progress.is_passed(&level.stem))
    }

    /// The number of the Endless level to play, once the course is finished.
    pub fn next_endless(&self, progress: &Progress) -> Option<u64> {
        let first = (self.is_endless && self.current(progress).is_none()).then_some(self.course.len() as u64 + 1)?;
        (first..).find(|&number| !progress.is_passed(&endless_stem(number)))
    }

    /// The stem of the current level, or else of the next Endless one.
    pub fn next_to_play(&self, progress: &Progress) -> Option<String> {
        self.current(progress).map(|level| level.stem.clone()).or_else(|| self.next_endless(progress).map(endless_stem))
    }

    pub fn is_open(&self, stem: &str, progress: &Progress) -> bool {
        let before = self.course.iter().take_while(|level| level.stem != stem);
        progress.is_unlocked(stem)
            || self.own.iter().any(|level| level.stem == stem)
            || before.filter(|level| !progress.is_passed(&level.stem)).count() < self.rules.open_at_once
    }

    /// The stem of the level that follows, if it is open.
    pub fn open_after(&self, stem: &str, progress: &Progress) -> Option<String> {
        match self.course.iter().skip_while(|level| level.stem != stem).nth(1) {
            Some(next) => self.is_open(&next.stem, progress).then(|| next.stem.clone()),
            None => self.next_endless(progress).map(endless_stem).filter(|next| next != stem),
        }
    }

    /// Whether skipping this level would lead anywhere.
    pub fn can_be_skipped(&self, stem: &str) -> bool {
        let is_listed = self.course.iter().any(|level| level.stem == stem);
        endless_number(stem).is_some() || is_listed && self.course.len() > 1
    }

    pub fn record_win(&self, progress: &mut Progress, stem: &str, board: &str, score: Score) {
        progress.record_win(stem, board, score, self.id.game);
        self.store_unlocks(progress);
    }

    pub fn skip(&self, progress: &mut Progress, stem: &str) {
        progress.skip(stem);
        self.store_unlocks(progress);
    }

    /// So that a level stays open when new ones are put before it.
    fn store_unlocks(&self, progress: &mut Progress) {
        let ahead = self.course.iter().filter(|level| !progress.is_passed(&level.stem));
        for level in ahead.take(self.rules.open_at_once).collect::<Vec<_>>() {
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
