use blastbox_rules::Level;

use crate::saves::Progress;

#[derive(Clone, Debug)]
pub struct ShelvedLevel {
    /// The file's name without its ending: the key of this level's progress.
    pub stem: String,
    pub fingerprint: String,
    pub level: Level,
}

impl ShelvedLevel {
    pub fn new(stem: String, level: Level) -> Self {
        Self { stem, fingerprint: level.fingerprint(), level }
    }
}

/// One game's shipped levels, in play order.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub levels: Vec<ShelvedLevel>,
}

impl Shelf {
    pub fn index_of(&self, stem: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.stem == stem)
    }

    /// The first level that is not won. So new levels reopen a finished game.
    pub fn current(&self, progress: &Progress) -> Option<usize> {
        self.levels.iter().position(|level| !progress.is_won(&level.stem))
    }
}
