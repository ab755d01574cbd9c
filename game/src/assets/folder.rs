//! Reads a folder of levels that the player has named.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use blastbox_files::{LevelReader, ReadLevel, level_files, read_manifest};
use blastbox_rules::blast::Ruleset;
use blastbox_rules::{GameName, Level};

use super::{PackFiles, PackId};

/// A folder with more is refused.
const MOST_FILES: usize = 2000;
/// A remark that holds for more files only counts the rest.
const MOST_NAMED: usize = 3;

impl PackFiles {
    /// A folder is a pack of the game that most of its levels are for. `ruleset` is for Blast files that name none.
    pub fn read(folder: &Path, ruleset: Option<Ruleset>) -> Result<Self, String> {
        let unreadable = |error| format!("cannot be read: {error}");
        let folder = folder.canonicalize().map_err(unreadable)?;
        let paths = level_files(&folder).and_then(|paths| paths.take(MOST_FILES + 1).collect());
        let paths: Vec<PathBuf> = paths.map_err(unreadable)?;
        if paths.len() > MOST_FILES {
            return Err(format!("it has more than {MOST_FILES} files, the most that a pack may have"));
        }
        let mut reader = LevelReader::new(ruleset);
        let files: BTreeMap<_, _> = paths.iter().map(|path| (name_of(path), reader.read(path))).collect();

        let count = |game: &GameName| files.values().flatten().filter(|file| file.level.game() == *game).count();
        let game = GameName::ALL.iter().copied().rev().max_by_key(count).unwrap_or_default();
        let id = PackId::of_folder(game, crc32fast::hash(folder.as_os_str().as_encoded_bytes()));
        let levels = files.iter().map(|(name, file)| {
            (name.clone(), file.as_ref().map(|file| file.level.clone()).map_err(ToString::to_string))
        });
        let manifest = read_manifest(&folder).map_err(|why| why.to_string()).transpose();
        let mut pack = Self::new(id, manifest, levels.collect());
        if pack.levels.is_empty() {
            pack.faults.insert(0, "it has no level that can be played".into());
            return Err(pack.faults.join("\n"));
        }
        pack.manifest.title.get_or_insert_with(|| name_of(&folder));

        let mut remarks = Vec::new();
        for entry in &mut pack.levels {
            let Ok(ReadLevel { level, remarks: own, bytes }) = &files[&entry.listed.file] else { continue };
            entry.former = Level::parse_as_formerly(bytes).filter(|former| former != level);
            let unwinnable = level.why_unwinnable().map(|why| format!("it cannot be won: {why}"));
            let words = own.iter().map(ToString::to_string).chain(unwinnable);
            remarks.extend(words.map(|words| (entry.listed.file.clone(), words)));
        }
        pack.add_remarks(remarks);
        Ok(pack)
    }

    /// Takes files with what there is to say of them, and says each thing once.
    pub fn add_remarks(&mut self, remarks: impl IntoIterator<Item = (String, String)>) {
        let mut files_by_remark: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (file, remark) in remarks {
            files_by_remark.entry(remark).or_default().push(file);
        }
        for (remark, files) in files_by_remark {
            let (named, others) = files.split_at(files.len().min(MOST_NAMED));
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            self.remarks.push(format!("{}{more}: {remark}", named.join(", ")));
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
