use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use blastbox::{Folder, Platform, Storage};
use blastbox_rules::Level;

pub struct Desktop {
    saves: Folder,
    began: Instant,
    level_changes: Option<Receiver<Result<Level, String>>>,
}

impl Desktop {
    pub fn new(save_folder: PathBuf, level_changes: Option<Receiver<Result<Level, String>>>) -> Self {
        Self { saves: Folder::new(save_folder), began: Instant::now(), level_changes }
    }
}

impl Platform for Desktop {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.saves
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn fresh_seed(&mut self) -> u64 {
        RandomState::new().hash_one(self.now())
    }

    fn changed_level(&mut self) -> Option<Result<Level, String>> {
        self.level_changes.as_ref()?.try_iter().last()
    }
}
