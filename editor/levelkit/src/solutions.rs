//! Recorded games, and where a level keeps its solution.

use std::fs::File;
use std::path::{Path, PathBuf};

use blastbox_rules::{Level, Record};

use crate::Failure;

/// Refuses a record that does not replay to its outcome.
pub fn read_record(path: &Path) -> Result<Record, Failure> {
    let file = File::open(path).map_err(|error| Failure::in_file(path, format!("cannot be read: {error}")))?;
    Record::read(file).and_then(|record| record.verify().map(|_| record)).map_err(|error| Failure::in_file(path, error))
}

/// The recorded solution of a level's file, if it is a success on this very board.
pub fn of(file: &Path, level: &Level) -> Option<Record> {
    read_record(&path_for(file)?).ok()?.relabelled(level).filter(Record::is_success)
}

/// `solutions/PACK/NAME.replay` for `levels/PACK/NAME.json`. Elsewhere, a replay beside the level, if there is one.
pub fn path_for(level: &Path) -> Option<PathBuf> {
    let level = level.canonicalize().ok()?;
    let beside = level.with_extension("replay");
    let game = level.parent()?;
    match game.parent().filter(|folder| folder.ends_with("levels")) {
        Some(levels) => Some(levels.with_file_name("solutions").join(game.file_name()?).join(beside.file_name()?)),
        None => Some(beside).filter(|beside| beside.exists() && *beside != level),
    }
}
