//! Reads level files in the light of their folder, which tells the rule set of Blast files that name none.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use blastbox_rules::blast::{Clues, Ruleset};
use blastbox_rules::{DefaultRuleset, Level, LevelError, Manifest, Remark, read_limited};

/// Looks at each folder once, so a reader is for one job and does not notice later changes.
#[derive(Debug, Default)]
pub struct LevelReader {
    given: Option<Ruleset>,
    clues_by_folder: HashMap<PathBuf, Clues>,
}

pub struct ReadLevel {
    pub level: Level,
    pub remarks: Vec<Remark>,
    /// The whole file.
    pub bytes: Vec<u8>,
}

impl LevelReader {
    /// `ruleset` is the user's choice for Blast files that name none, whatever their folder implies.
    pub fn new(ruleset: Option<Ruleset>) -> Self {
        Self { given: ruleset, clues_by_folder: HashMap::new() }
    }

    pub fn read(&mut self, path: &Path) -> Result<ReadLevel, LevelError> {
        let bytes = read_limited(File::open(path)?)?;
        let default = match self.given {
            Some(ruleset) => DefaultRuleset::Given(ruleset),
            None if !crate::is_stream(path) && Clues::in_file(&bytes).is_some() => {
                DefaultRuleset::Folder(self.clues_beside(path)?)
            }
            None => DefaultRuleset::OwnPieces,
        };
        let (level, remarks) = Level::parse_with_remarks(&bytes, default)?;
        Ok(ReadLevel { level, remarks, bytes })
    }

    /// A file that cannot be read gives no clue, and is reported when it is read for itself.
    fn clues_beside(&mut self, file: &Path) -> io::Result<Clues> {
        let folder = std::path::absolute(file)?.with_file_name("");
        let clues_in = |path: PathBuf| {
            let is_small = fs::metadata(&path).ok()?.len() <= Level::MOST_BYTES as u64;
            Clues::in_file(&is_small.then(|| fs::read(path))?.ok()?)
        };
        let of_folder = |folder: &PathBuf| {
            level_files(folder).into_iter().flatten().flatten().filter_map(clues_in).fold(Clues::default(), Clues::and)
        };
        Ok(*self.clues_by_folder.entry(folder).or_insert_with_key(of_folder))
    }
}

/// The files of a folder that are taken for levels, in no order.
pub fn level_files(folder: &Path) -> io::Result<impl Iterator<Item = io::Result<PathBuf>> + use<>> {
    let is_a_level = |path: &PathBuf| {
        Manifest::is_a_level(&path.file_name().unwrap_or_default().to_string_lossy()) && path.is_file()
    };
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    Ok(paths.filter(move |path| path.as_ref().map_or(true, is_a_level)))
}

/// `None` if the folder has no manifest.
pub fn read_manifest(folder: &Path) -> Result<Option<Manifest>, LevelError> {
    match File::open(folder.join(Manifest::FILE_NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => Manifest::read(file?).map(Some),
    }
}
