//! The levels that a player can choose from.

use std::sync::{Arc, OnceLock};

use blastbox_rules::{Draft, Level, Record};

use super::solution;
use crate::catalogue::{GameEntry, entry};
use crate::draw::shortened;
use crate::saves::Progress;
use crate::stage::Plan;

#[derive(Clone, Debug)]
pub struct ShelvedLevel {
    /// The file's name without its ending: the key of this level's progress.
    pub stem: String,
    pub title: String,
    pub fingerprint: String,
    pub level: Level,
    /// Its number, if it is one of the player's own.
    pub own: Option<u32>,
    picture: Arc<OnceLock<Plan>>,
    shortest_win: Arc<OnceLock<Option<Record>>>,
}

impl ShelvedLevel {
    pub fn new(stem: String, title: String, level: Level) -> Self {
        Self {
            stem,
            title,
            fingerprint: level.fingerprint(),
            level,
            own: None,
            picture: Arc::default(),
            shortest_win: Arc::default(),
        }
    }

    /// For a shipped level of a game that counts moves.
    pub fn shortest_win(&self) -> Option<&Record> {
        let game = entry(self.level.game());
        let read = || game.course.counts_moves.then(|| solution(game.name, &self.stem))?;
        self.shortest_win.get_or_init(|| read().filter(|win| *win.level() == self.level)).as_ref()
    }

    pub fn picture(&self) -> &Plan {
        self.picture.get_or_init(|| Plan::portrait(&Draft::from(&self.level)))
    }
}

/// No level of a course has a stem with a space in it.
pub fn own_stem(number: u32) -> String {
    format!("my level {number}")
}

/// One game's levels, in play order: the shipped ones, those that were downloaded, and the player's own.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub levels: Vec<ShelvedLevel>,
    shipped: usize,
}

impl Shelf {
    /// From stems and levels.
    pub fn new(shipped: impl Iterator<Item = (String, Level)>) -> Self {
        let shelve = |((stem, level), number)| ShelvedLevel::new(stem, format!("Level {number}"), level);
        let mut levels: Vec<_> = shipped.zip(1..).map(shelve).collect();
        if let [only] = &mut levels[..] {
            only.title = entry(only.level.game()).title.into();
        }
        Self { shipped: levels.len(), levels }
    }

    /// Replaces the downloaded levels. They go by their own numbers, as one before them may be yet to come.
    pub fn set_downloads(&mut self, downloads: Vec<(String, Level)>) {
        let own = self.levels.split_off(self.course().len());
        self.levels.truncate(self.shipped);
        for (stem, level) in downloads {
            if self.index_of(&stem).is_none() {
                let number = level.number().unwrap_or(self.levels.len() as u64 + 1);
                self.levels.push(ShelvedLevel::new(stem, format!("Level {number}"), level));
            }
        }
        self.levels.extend(own);
    }

    /// Replaces the player's own levels.
    pub fn set_own(&mut self, own: Vec<(u32, Level)>) {
        self.levels.truncate(self.course().len());
        self.levels.extend(own.into_iter().map(|(number, level)| {
            let title = shortened(level.name().filter(|name| !name.trim().is_empty()).unwrap_or("Untitled"));
            ShelvedLevel { own: Some(number), ..ShelvedLevel::new(own_stem(number), title, level) }
        }));
    }

    /// A name for a new level that no other has.
    pub fn spare_name(&self) -> String {
        let mut names = (1..).map(|number| format!("My level {number}"));
        names.find(|name| self.levels.iter().all(|level| level.title != *name)).unwrap_or_default()
    }

    /// The levels that are played in order.
    pub fn course(&self) -> &[ShelvedLevel] {
        &self.levels[..self.levels.partition_point(|level| level.own.is_none())]
    }

    pub fn index_of(&self, stem: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.stem == stem)
    }

    /// The first level that is not won. So new levels reopen a finished game.
    pub fn current(&self, progress: &Progress) -> Option<usize> {
        self.course().iter().position(|level| !progress.is_won(&level.stem))
    }

    pub fn is_open(&self, index: usize, progress: &Progress, game: &GameEntry) -> bool {
        let unwon_before = self.levels[..index].iter().filter(|level| !progress.is_won(&level.stem)).count();
        index >= self.course().len()
            || unwon_before < game.course.open_at_once
            || progress.is_unlocked(&self.levels[index].stem)
    }
}
