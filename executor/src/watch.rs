//! Follows the file that `--level` names.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use std::{fs, thread};

use blastbox_rules::Level;
use blastbox_rules::blast::Ruleset;
use fyrox::event_loop::EventLoopProxy;

use crate::options::read_level;

const INTERVAL: Duration = Duration::from_millis(150);

/// Polls by path, which also works where editors save by renaming and on network folders.
pub fn level_file(
    path: PathBuf,
    ruleset: Option<Ruleset>,
    event_loop: EventLoopProxy<()>,
) -> Receiver<Result<Level, String>> {
    let (sender, receiver) = channel();
    let stamp = |path: &PathBuf| fs::metadata(path).ok().map(|file| (file.modified().ok(), file.len()));
    let mut sent = stamp(&path);
    thread::spawn(move || {
        loop {
            let before = stamp(&path);
            thread::sleep(INTERVAL);
            // A file that is still changing may be half written.
            if before == sent || before != stamp(&path) {
                continue;
            }
            sent = before;
            if sender.send(read_level(&path, ruleset)).is_err() || event_loop.send_event(()).is_err() {
                return;
            }
        }
    });
    receiver
}
