//! Finding, reading and writing files.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use blastbox_rules::{Level, LevelError, Record, play_order};
use walkdir::{DirEntry, WalkDir};

use crate::Failure;

pub fn read_level(path: &Path) -> Result<Level, Failure> {
    File::open(path).map_err(LevelError::from).and_then(Level::read).map_err(|error| Failure::in_file(path, error))
}

/// Only one that replays to its outcome.
pub fn read_record(path: &Path) -> Result<Record, Failure> {
    let file = File::open(path).map_err(|error| Failure::in_file(path, format!("cannot be read: {error}")))?;
    Record::read(file).and_then(|record| record.verify().map(|_| record)).map_err(|error| Failure::in_file(path, error))
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Failure> {
    // Through a link, it is the file itself that is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let replace = || -> io::Result<()> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(content.as_ref())?;
        file.as_file().sync_all()?;
        file.persist(&target).map(drop).map_err(|error| error.error)
    };
    replace().map_err(|error| Failure::in_file(path, format!("cannot be written: {error}")))
}

/// Runs `job` on every file that the paths name, and goes on after a bad one.
pub fn for_each(paths: &[PathBuf], mut job: impl FnMut(&Path) -> Result<(), Failure>) -> Result<(), Failure> {
    let files: Vec<_> = paths.iter().flat_map(|path| expand(path)).collect();
    let (total, mut bad) = (files.len(), 0);
    for file in files {
        match file.and_then(|path| job(&path)) {
            Ok(()) => {}
            Err(Failure::Message(message)) => {
                eprintln!("{message}");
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

/// Guards against `--record` or `--html` naming the level that is being read.
pub fn refuse_to_overwrite(level: &Path, output: Option<&Path>) -> Result<(), Failure> {
    match output.and_then(|output| output.canonicalize().ok()) {
        Some(output) if level.canonicalize().is_ok_and(|level| level == output) => {
            Err(Failure::in_file(level, "this is the level itself; name another file to write"))
        }
        _ => Ok(()),
    }
}
