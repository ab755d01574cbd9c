//! The levels that a player can choose from.

use std::sync::{Arc, OnceLock};

use blastbox_rules::{Draft, Level};

use crate::catalogue::{GameEntry, entry};
use crate::saves::Progress;
use crate::stage::Plan;

#[derive(Clone, Debug)]
pub struct ShelvedLevel {
    /// The file's name without its ending: the key of this level's progress.
    pub stem: String,
    pub title: String,
    pub fingerprint: String,
    pub level: Level,
    picture: Arc<OnceLock<Plan>>,
}

impl ShelvedLevel {
    pub fn new(stem: String, title: String, level: Level) -> Self {
        Self { stem, title, fingerprint: level.fingerprint(), level, picture: Arc::default() }
    }

    pub fn picture(&self) -> &Plan {
        self.picture.get_or_init(|| Plan::of(&Draft::from(&self.level), 0))
    }
}

/// One game's levels, in play order: the shipped ones, then those that were downloaded.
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
        self.levels.truncate(self.shipped);
        for (stem, level) in downloads {
            if self.index_of(&stem).is_none() {
                let number = level.number().unwrap_or(self.levels.len() as u64 + 1);
                self.levels.push(ShelvedLevel::new(stem, format!("Level {number}"), level));
            }
        }
    }

    /// The levels that are played in order.
    pub fn course(&self) -> &[ShelvedLevel] {
        &self.levels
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
        unwon_before < game.course.open_at_once || progress.is_unlocked(&self.levels[index].stem)
    }
}
