//! The files of `data`: those that `build.rs` has built into the program, until live ones take their place.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{PoisonError, RwLock};

use blastbox_rules::{GameName, Level, Record};

use super::PackId;

/// Each file's bytes, by a path such as `data/art/atlas.png`.
pub type Files = BTreeMap<&'static str, &'static [u8]>;
type Table = &'static [(&'static str, &'static [u8])];

/// Sorted by path. A file that the site serves apart has no bytes here.
static TABLE: RwLock<Table> = RwLock::new(include!(concat!(env!("OUT_DIR"), "/embedded.rs")));
static REVISION: AtomicU32 = AtomicU32::new(0);

fn table() -> Table {
    *TABLE.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn all_files() -> Files {
    table().iter().copied().collect()
}

/// Earlier files are never freed, as the game may still use them. That costs each saved file's size while it runs.
pub fn replace_files(files: &Files) {
    let table = Vec::from_iter(files.iter().map(|(&path, &bytes)| (path, bytes))).leak();
    *TABLE.write().unwrap_or_else(PoisonError::into_inner) = table;
    REVISION.fetch_add(1, Ordering::Release);
}

/// Rises each time that the files are replaced.
pub fn revision() -> u32 {
    REVISION.load(Ordering::Acquire)
}

pub fn file(path: &str) -> Option<&'static [u8]> {
    let table = table();
    table.binary_search_by_key(&path, |&(path, _)| path).ok().map(|index| table[index].1)
}

/// The paths and bytes of the files in a folder, and in the folders within it.
pub fn files_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let (table, prefix) = (table(), format!("{folder}/"));
    let first = table.partition_point(|&(path, _)| *path < *prefix);
    table[first..].iter().copied().take_while(move |(path, _)| path.starts_with(&prefix))
}

/// A shipped level's recorded solution.
pub fn solution(pack: PackId, stem: &str) -> Option<Record> {
    Record::read(file(&format!("data/solutions/{pack}/{stem}.replay"))?).ok()
}

/// The names that a manifest's `place` may have.
pub fn places() -> Vec<&'static str> {
    files_in("data/scenes/places").filter_map(|(path, _)| path.rsplit('/').next()?.strip_suffix(".rgs")).collect()
}

/// The levels that a level server would have, each with its stem.
pub fn carried_levels() -> impl Iterator<Item = (&'static str, Level)> {
    let read = |(path, bytes)| Some((Path::new(path).file_stem()?.to_str()?, Level::parse(bytes).ok()?));
    GameName::ALL.iter().flat_map(|game| files_in(&format!("data/online/{game}"))).filter_map(read)
}
