use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use blastbox::{DataFolder, Fetch, Folder, Platform, Reply, Storage};
use blastbox_rules::Level;
use fyrox::core::futures::executor::block_on;
use fyrox::event_loop::{EventLoop, EventLoopProxy};
use jiff::Zoned;
use jiff::civil::Date;

use crate::clipboard::Clipboard;
use crate::options::Options;
use crate::{backup_files, download, motion, watch};

pub struct Desktop {
    saves: Folder,
    began: Instant,
    level_changes: Option<Receiver<Result<Level, String>>>,
    data_changes: Option<blastbox::DataChanges>,
    level_server: Option<String>,
    event_loop: EventLoopProxy<()>,
    clipboard: Clipboard,
    pasted: Option<Result<String, String>>,
    /// Asking starts another program, so it is done once.
    reduces_motion: bool,
}

impl Desktop {
    pub fn new(save_folder: PathBuf, options: &Options, event_loop: &EventLoop<()>) -> Result<Self, String> {
        let (clipboard, event_loop) = (Clipboard::new(event_loop), event_loop.create_proxy());
        let level_changes =
            options.level_file().map(|file| watch::level_file(file, options.ruleset, event_loop.clone()));
        let level_server = options.default_level_server.clone();
        let waker = event_loop.clone();
        let data_changes =
            options.data.as_ref().map(|folder| blastbox::watch_data(folder, move || _ = waker.send_event(())));
        Ok(Self {
            data_changes: data_changes.transpose().map_err(|why| format!("--data: {why}"))?,
            saves: Folder::new(save_folder),
            began: Instant::now(),
            level_changes,
            level_server,
            event_loop,
            clipboard,
            pasted: None,
            reduces_motion: motion::is_reduced(),
        })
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

    fn changed_data(&mut self) -> Option<Result<DataFolder, String>> {
        self.data_changes.as_ref()?.try_iter().last()
    }

    fn level_server(&mut self) -> Option<String> {
        self.level_server.clone()
    }

    fn carries_levels(&self) -> bool {
        true
    }

    fn fetch(&mut self, request: Fetch) {
        let event_loop = self.event_loop.clone();
        // This fails only if the loop has ended.
        download::start(request, move || _ = event_loop.send_event(()));
    }

    fn today(&mut self) -> Option<i32> {
        Some(Zoned::now().date().since(Date::constant(1970, 1, 1)).ok()?.get_days())
    }

    fn languages(&mut self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn prefers_reduced_motion(&mut self) -> bool {
        self.reduces_motion
    }

    fn copy(&mut self, text: &str, reply: Reply<()>) {
        reply.finish(self.clipboard.write(text));
    }

    fn wake_sound(&mut self) {
        blastbox_sound::wake();
    }

    fn can_export_files(&self) -> bool {
        true
    }

    fn has_file_chooser(&self) -> bool {
        true
    }

    fn export_file(&mut self, name: &str, text: &str, reply: Reply<String>) {
        reply.finish(backup_files::export(name, text));
    }

    fn import_file(&mut self, most_bytes: usize, reply: Reply<Vec<u8>>) {
        // A Mac only opens the chooser from the main thread. Another waits for it, so that the window goes on.
        let (picking, event_loop) = (rfd::AsyncFileDialog::new().pick_file(), self.event_loop.clone());
        thread::spawn(move || {
            match block_on(backup_files::import(picking, most_bytes)) {
                Some(read) => reply.finish(read),
                None => drop(reply),
            }
            let _ = event_loop.send_event(());
        });
    }

    fn paste(&mut self) {
        self.pasted = Some(self.clipboard.read());
    }

    fn pasted(&mut self) -> Option<Result<String, String>> {
        self.pasted.take()
    }
}
