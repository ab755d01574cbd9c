//! Finding and reading files.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use blastbox_rules::blast::Ruleset;
use blastbox_rules::{Level, LevelError, Listed, Manifest, Record, Remark, play_order};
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

/// The manifest of a folder, if it has one.
pub fn manifest(folder: &Path) -> Result<Option<Manifest>, Failure> {
    let path = folder.join(Manifest::FILE_NAME);
    match File::open(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => file
            .map_err(LevelError::from)
            .and_then(Manifest::read)
            .map(Some)
            .map_err(|why| Failure::in_file(&path, why)),
    }
}

/// What the manifest beside a level says of it.
pub fn listed(file: &Path) -> Result<Listed, Failure> {
    let levels = manifest(file.parent().unwrap_or(file))?.unwrap_or_default().levels;
    Ok(levels.into_iter().find(|listed| file.ends_with(&listed.file)).unwrap_or_default())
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
    let entries = WalkDir::new(path)
        .follow_links(true)
        .sort_by(|a, b| play_order(&a.file_name().to_string_lossy(), &b.file_name().to_string_lossy()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry));
    let (mut files, mut folders, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_dir() => folders.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => faults.push(Failure::in_file(path, error)),
        }
    }
    faults.extend(folders.iter().flat_map(|folder| follow_manifest(folder, &mut files)));
    if files.is_empty() && faults.is_empty() {
        faults.push(Failure::in_file(path, "the folder has no files to read"));
    }
    faults.into_iter().map(Err).chain(files.into_iter().map(Ok)).collect()
}

/// Puts a folder's own files into its manifest's order, and gives what is wrong with that.
fn follow_manifest(folder: &Path, files: &mut [PathBuf]) -> Vec<Failure> {
    let mut manifest = match manifest(folder) {
        Ok(Some(manifest)) => manifest,
        other => return other.err().into_iter().collect(),
    };
    let own: Vec<_> = files.iter_mut().filter(|file| file.parent() == Some(folder)).collect();
    let names: Vec<_> = own.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy().into()).collect();
    let mismatches = manifest.reconcile(&names);
    for (file, listed) in own.into_iter().zip(manifest.levels) {
        file.set_file_name(listed.file);
    }
    mismatches.into_iter().map(|mismatch| Failure::in_file(&folder.join(Manifest::FILE_NAME), mismatch)).collect()
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || entry.file_type().is_file() && !Manifest::is_a_level(&name)
}
