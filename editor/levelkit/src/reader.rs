//! Reading levels, and what their manifests say of them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use blastbox_files::{LevelReader, ReadLevel, read_manifest};
use blastbox_rules::blast::Ruleset;
use blastbox_rules::{Level, Listed, Manifest};

use crate::{Failure, warn};

/// The options of every command that reads a level.
#[derive(clap::Args)]
#[group(id = "reading")]
pub struct Options {
    /// The rule set of Blast files that name none: classic, tnt, mixed, journey or adventure [default: what their folder implies]
    #[arg(long, value_name = "NAME")]
    ruleset: Option<Ruleset>,
}

impl Options {
    /// Reads one level, for a command that reads only one.
    pub fn level(&self, path: &Path) -> Result<Level, Failure> {
        Reader::new(self).level(path)
    }
}

/// Reads each folder's manifest once, however many of its levels are asked for.
pub struct Reader {
    levels: LevelReader,
    warns_of_everything: bool,
    /// By folder, and then by the name of the level's file.
    listings: HashMap<PathBuf, HashMap<String, Listed>>,
}

impl Reader {
    /// The reader warns only where a level may not be the one that was meant.
    pub fn new(options: &Options) -> Self {
        Self { levels: LevelReader::new(options.ruleset), warns_of_everything: false, listings: HashMap::new() }
    }

    pub fn warning_of_everything(self) -> Self {
        Self { warns_of_everything: true, ..self }
    }

    pub fn level(&mut self, path: &Path) -> Result<Level, Failure> {
        let ReadLevel { level, remarks, .. } = self.levels.read(path).map_err(|why| Failure::in_file(path, why))?;
        for remark in remarks.iter().filter(|remark| self.warns_of_everything || remark.is_suspect()) {
            warn(format_args!("{}: {remark}", path.display()));
        }
        Ok(level)
    }

    /// What the manifest beside a level says of it.
    pub fn listed(&mut self, file: &Path) -> Result<Listed, Failure> {
        let folder = file.parent().unwrap_or(file);
        if !self.listings.contains_key(folder) {
            let levels = manifest(folder)?.unwrap_or_default().levels.into_iter();
            self.listings.insert(folder.into(), levels.map(|listed| (listed.file.clone(), listed)).collect());
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Ok(self.listings[folder].get(&*name).cloned().unwrap_or_default())
    }
}

/// The manifest of a folder, if it has one.
pub fn manifest(folder: &Path) -> Result<Option<Manifest>, Failure> {
    read_manifest(folder).map_err(|why| Failure::in_file(&folder.join(Manifest::FILE_NAME), why))
}
