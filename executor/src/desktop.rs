use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use blastbox::{Fetch, Folder, Platform, Storage};
use blastbox_rules::Level;
use fyrox::event_loop::EventLoopProxy;

use crate::options::Options;
use crate::{download, watch};

pub struct Desktop {
    saves: Folder,
    began: Instant,
    level_changes: Option<Receiver<Result<Level, String>>>,
    level_server: Option<String>,
    event_loop: EventLoopProxy<()>,
}

impl Desktop {
    pub fn new(save_folder: PathBuf, options: &Options, event_loop: EventLoopProxy<()>) -> Self {
        let level_changes = options.level_file().map(|file| watch::level_file(file, event_loop.clone()));
        let level_server = options.default_level_server.clone();
        Self { saves: Folder::new(save_folder), began: Instant::now(), level_changes, level_server, event_loop }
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

    fn level_server(&mut self) -> Option<String> {
        self.level_server.clone()
    }

    fn fetch(&mut self, request: Fetch) {
        let event_loop = self.event_loop.clone();
        // This fails only if the loop has ended.
        download::start(request, move || _ = event_loop.send_event(()));
    }
}
