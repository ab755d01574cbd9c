//! Folders of levels: those that ship, and any that the player names.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::{self, File};
use std::path::Path;

use blastbox_rules::blast::Ruleset;
use blastbox_rules::{GameName, Level, LevelError, Listed, Manifest, World};

use super::embedded;

/// A folder with more is refused.
const MOST_FILES: usize = 2000;

/// Which pack. As text it starts the names of the pack's saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackId {
    pub game: GameName,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// By the name of its folder in `data/levels`.
    Shipped(&'static str),
    /// The one that is named like its game. It also holds the downloads and the player's own levels.
    Classic,
    /// By a checksum of its path.
    Folder(u32),
}

impl From<GameName> for PackId {
    fn from(game: GameName) -> Self {
        Self { game, source: Source::Classic }
    }
}

impl fmt::Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source {
            Source::Classic => self.game.fmt(f),
            Source::Shipped(name) => name.fmt(f),
            Source::Folder(checksum) => write!(f, "{}-folder-{checksum:08x}", self.game),
        }
    }
}

impl PackId {
    /// Every folder in `data/levels`, so that a new pack needs no code. Its first level says whose it is.
    pub fn shipped() -> Vec<Self> {
        let names = embedded::files_in("data/levels").filter_map(|(path, _)| path.split('/').nth(2));
        let id = |name: &'static str| {
            let first_level = || level_files(name).find_map(|(_, bytes)| Level::parse(bytes).ok());
            let further = || Some(Self { game: first_level()?.game(), source: Source::Shipped(name) });
            name.parse::<GameName>().ok().map(Self::from).or_else(further)
        };
        names.collect::<BTreeSet<_>>().into_iter().filter_map(id).collect()
    }

    pub fn is_classic(self) -> bool {
        self.source == Source::Classic
    }

    pub fn is_shipped(self) -> bool {
        !matches!(self.source, Source::Folder(_))
    }

    /// Those of a shipped pack, in no order.
    pub fn level_paths(self) -> Vec<&'static str> {
        level_files(&self.to_string()).map(|(path, _)| path).collect()
    }

    pub fn manifest_path(self) -> Option<String> {
        Some(format!("data/levels/{self}/{}", Manifest::FILE_NAME)).filter(|path| embedded::file(path).is_some())
    }
}

fn level_files(pack: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    embedded::files_in(&format!("data/levels/{pack}")).filter(|(path, _)| path.ends_with(".json"))
}

/// What a pack's folder holds.
#[derive(Clone, Debug)]
pub struct PackFiles {
    pub id: PackId,
    pub title: Option<String>,
    pub is_endless: bool,
    pub worlds: Vec<World>,
    /// In play order, each with the stem of its file.
    pub levels: Vec<(String, Listed, Level)>,
    /// What is wrong with a file. The rest of the pack plays.
    pub faults: Vec<String>,
}

/// Each file's level or fault, by its name.
pub type ReadLevels = BTreeMap<String, Result<Level, String>>;

impl PackFiles {
    pub fn new(id: PackId, manifest: Option<Result<Manifest, String>>, mut files: ReadLevels) -> Self {
        let (names, mut faults) = (files.keys().cloned().collect::<Vec<_>>(), Vec::new());
        let mut blame = |file: &str, why: &dyn fmt::Display| faults.push(format!("{file}: {why}"));
        let read = manifest.and_then(|read| read.map_err(|why| blame(Manifest::FILE_NAME, &why)).ok());
        let mut manifest = read.unwrap_or_else(|| Manifest::of_files(names.clone()));
        for mismatch in manifest.reconcile(&names) {
            blame(Manifest::FILE_NAME, &mismatch);
        }

        let (mut levels, mut stems) = (Vec::new(), BTreeSet::new());
        for listed in manifest.levels {
            let stem = Path::new(&listed.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
            match files.remove(&listed.file) {
                Some(Ok(level)) if level.game() != id.game => {
                    blame(&listed.file, &format!("it is a level of {}, in a pack of {}", level.game(), id.game));
                }
                Some(Ok(level)) if stems.insert(stem.clone()) => levels.push((stem, listed, level)),
                Some(Ok(_)) => blame(&listed.file, &"another file has the same name before its ending"),
                Some(Err(why)) => blame(&listed.file, &why),
                None => {}
            }
        }
        let is_endless = manifest.is_endless && id.game == GameName::Blast;
        Self { id, title: manifest.title, is_endless, worlds: manifest.worlds, levels, faults }
    }

    /// Any folder. It is a pack of the game that most of its levels are for.
    pub fn read(folder: &Path, ruleset: Option<Ruleset>) -> Result<Self, String> {
        let unreadable = |error| format!("cannot be read: {error}");
        let folder = folder.canonicalize().map_err(unreadable)?;
        let mut paths = Vec::new();
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            paths.extend((Manifest::is_a_level(&name) && entry.path().is_file()).then(|| (name, entry.path())));
            if paths.len() > MOST_FILES {
                return Err(format!("it has more than {MOST_FILES} files, the most that a pack may have"));
            }
        }
        let open = |path: &Path| File::open(path).map_err(LevelError::from);
        let level = |path| open(path).and_then(|file| Ok(Level::read_with_remarks(file, ruleset)?.0));
        let files: ReadLevels =
            paths.iter().map(|(name, path)| (name.clone(), level(path).map_err(|why| why.to_string()))).collect();
        let manifest = Some(folder.join(Manifest::FILE_NAME)).filter(|path| path.is_file());
        let manifest = manifest.map(|path| open(&path).and_then(Manifest::read).map_err(|why| why.to_string()));

        let count = |game: &GameName| files.values().flatten().filter(|level| level.game() == *game).count();
        let game = GameName::ALL.iter().copied().rev().max_by_key(count).unwrap_or_default();
        let source = Source::Folder(crc32fast::hash(folder.as_os_str().as_encoded_bytes()));
        let mut pack = Self::new(PackId { game, source }, manifest, files);
        pack.title = pack.title.or_else(|| Some(folder.file_name()?.to_string_lossy().into_owned()));
        match pack.levels.is_empty() {
            true => Err(["it has no level that can be played".to_owned()]
                .iter()
                .chain(&pack.faults)
                .cloned()
                .collect::<Vec<_>>()
                .join("\n")),
            false => Ok(pack),
        }
    }
}
