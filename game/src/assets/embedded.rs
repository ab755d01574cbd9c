//! The files that `build.rs` has built into the program.

use std::path::Path;

use blastbox_rules::{GameName, Level, Record};

use super::PackId;

/// Each built-in file's path, such as `data/art/atlas.png`, with its bytes, sorted by path. A file that the site serves
/// apart has no bytes here.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES.binary_search_by_key(&path, |&(path, _)| path).ok().map(|index| FILES[index].1)
}

/// The paths and bytes of the files in a folder, and in the folders within it.
pub fn files_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let prefix = format!("{folder}/");
    let first = FILES.partition_point(|&(path, _)| *path < *prefix);
    FILES[first..].iter().copied().take_while(move |(path, _)| path.starts_with(&prefix))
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
