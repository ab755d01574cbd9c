//! Finding the files that a command line names.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use blastbox_rules::{Level, Manifest, play_order};
use walkdir::{DirEntry, WalkDir};

use crate::{Failure, built_in, reader, warn};

/// Which of a folder's files a command works on. Levels and their replays may lie side by side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Levels {
        /// Otherwise only a manifest's keys that look misspelt get a warning.
        warns_of_every_key: bool,
    },
    Records,
}

impl Kind {
    pub const LEVELS: Self = Self::Levels { warns_of_every_key: false };

    fn takes(self, file: &Path) -> bool {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_a_valid_level = || File::open(file).is_ok_and(|file| Level::read(file).is_ok());
        match self {
            Self::Levels { .. } => Manifest::is_a_level(&name),
            Self::Records => name.ends_with(".replay") || Manifest::is_a_level(&name) && !is_a_valid_level(),
        }
    }
}

/// Runs `job` on every file that the paths name, and goes on after a bad one.
pub fn for_each(
    paths: &[PathBuf],
    kind: Kind,
    mut job: impl FnMut(&Path) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let files: Vec<_> = paths.iter().flat_map(|path| expand(path, kind)).collect();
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
fn expand(path: &Path, kind: Kind) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_hidden = |entry: &DirEntry| entry.depth() > 0 && entry.file_name().to_string_lossy().starts_with('.');
    let entries = WalkDir::new(path)
        .follow_links(true)
        .sort_by(|a, b| play_order(&a.file_name().to_string_lossy(), &b.file_name().to_string_lossy()))
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry));
    let (mut files, mut folders, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_file() && kind.takes(entry.path()) => files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_dir() => folders.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => faults.push(Failure::in_file(path, error)),
        }
    }
    if let Kind::Levels { warns_of_every_key } = kind {
        let mut by_folder: HashMap<_, Vec<_>> = HashMap::new();
        for file in &mut files {
            by_folder.entry(file.parent().map(Path::to_owned)).or_default().push(file);
        }
        for folder in folders {
            let own = by_folder.remove(&Some(folder.clone())).unwrap_or_default();
            faults.extend(follow_manifest(&folder, own, warns_of_every_key));
        }
    }
    if files.is_empty() && faults.is_empty() {
        faults.push(Failure::in_file(path, "the folder has no files to read"));
    }
    faults.into_iter().map(Err).chain(files.into_iter().map(Ok)).collect()
}

/// Puts a folder's own files into its manifest's order, and gives what is wrong with that.
fn follow_manifest(folder: &Path, own: Vec<&mut PathBuf>, warns_of_every_key: bool) -> Vec<Failure> {
    let mut manifest = match reader::manifest(folder) {
        Ok(Some(manifest)) => manifest,
        other => return other.err().into_iter().collect(),
    };
    let path = folder.join(Manifest::FILE_NAME);
    for unknown in manifest.unknown_keys().iter().filter(|unknown| warns_of_every_key || unknown.near.is_some()) {
        warn(format_args!("{}: {unknown}", path.display()));
    }
    for remark in manifest.unknown_places(built_in::PLACES) {
        warn(format_args!("{}: {remark}", path.display()));
    }
    let names: Vec<_> = own.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy().into()).collect();
    let mismatches = manifest.reconcile(&names);
    for (file, listed) in own.into_iter().zip(manifest.levels) {
        file.set_file_name(listed.file);
    }
    mismatches.into_iter().map(|mismatch| Failure::in_file(&path, mismatch)).collect()
}
