//! Finding and reading files.

use std::fs::File;
use std::path::{Path, PathBuf};

use blastbox_rules::blast::Ruleset;
use blastbox_rules::{Level, LevelError, Record, Remark, play_order};
use walkdir::{DirEntry, WalkDir};

use crate::{Failure, warn};

/// How level files are read.
#[derive(clap::Args)]
pub struct Reader {
    /// The rule set of Blast files that name none: classic, tnt, mixed or journey
    #[arg(long, value_name = "NAME")]
    ruleset: Option<Ruleset>,
}

impl Reader {
    /// Warns of keys that look misspelt, as the level may then not be the one that was meant.
    pub fn level(&self, path: &Path) -> Result<Level, Failure> {
        self.level_warning_of(path, Remark::is_suspect)
    }

    pub fn level_warning_of(&self, path: &Path, matters: impl FnMut(&Remark) -> bool) -> Result<Level, Failure> {
        let read = File::open(path).map_err(LevelError::from);
        let read = read.and_then(|file| Level::read_with_remarks(file, self.ruleset));
        let (level, remarks) = read.map_err(|error| Failure::in_file(path, error))?;
        for remark in remarks.into_iter().filter(matters) {
            warn(format_args!("{}: {remark}", path.display()));
        }
        Ok(level)
    }
}

/// Only one that replays to its outcome.
pub fn read_record(path: &Path) -> Result<Record, Failure> {
    let file = File::open(path).map_err(|error| Failure::in_file(path, format!("cannot be read: {error}")))?;
    Record::read(file).and_then(|record| record.verify().map(|_| record)).map_err(|error| Failure::in_file(path, error))
}

/// Runs `job` on every file that the paths name, and goes on after a bad one.
pub fn for_each(paths: &[PathBuf], mut job: impl FnMut(&Path) -> Result<(), Failure>) -> Result<(), Failure> {
    let files: Vec<_> = paths.iter().flat_map(|path| expand(path)).collect();
    let (total, mut bad) = (files.len(), 0);
    for file in files {
        match file.and_then(|path| job(&path)) {
            Ok(()) => {}
            Err(Failure::Message(message)) => {
                warn(message);
                bad += 1;
            }
            Err(console) => return Err(console),
        }
    }
    if bad == 0 { Ok(()) } else { Err(Failure::Message(format!("{bad} of {total} failed"))) }
}

/// A file stands for itself, and a folder for the files below it, in play order.
fn expand(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let files: Vec<_> = WalkDir::new(path)
        .follow_links(true)
        .sort_by(|a, b| play_order(&a.file_name().to_string_lossy(), &b.file_name().to_string_lossy()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry))
        .filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
        .map(|entry| entry.map(DirEntry::into_path).map_err(|error| Failure::in_file(path, error)))
        .collect();
    if files.is_empty() { vec![Err(Failure::in_file(path, "the folder has no files to read"))] } else { files }
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    name.starts_with('.') || entry.file_type().is_file() && (name.ends_with(".meta") || name.ends_with(".md"))
}
