//! What a pack is called, and what its folder holds.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use blastbox_rules::{GameName, Level, Listed, Manifest};

use super::{Derived, files};

/// Every folder in `data/levels`, so that a new pack needs no code. Its first level says whose it is.
static SHIPPED: Derived<Vec<PackId>> = Derived::new(|| {
    let names = files::files_in("data/levels").filter_map(|(path, _)| path.split('/').nth(2));
    let id = |name: &'static str| {
        let first_level = || level_files(name).find_map(|(_, bytes)| Level::parse(bytes).ok());
        let further = || Some(PackId { game: first_level()?.game(), source: Source::Shipped(name) });
        name.parse::<GameName>().ok().map(PackId::from).or_else(further)
    };
    names.collect::<BTreeSet<_>>().into_iter().filter_map(id).collect()
});

/// Which pack. As text it starts the names of the pack's saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackId {
    pub game: GameName,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// A shipped pack, known by the name of its folder in `data/levels`.
    Shipped(&'static str),
    /// The one that is named like its game. It also holds the downloads and the player's own levels.
    Classic,
    /// A folder of levels, known by a key. A folder is read under the checksum of its path, until `progress` has found
    /// which pack it holds.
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
            Source::Folder(key) => write!(f, "{}-folder-{key:08x}", self.game),
        }
    }
}

impl PackId {
    pub fn shipped() -> &'static [Self] {
        SHIPPED.get()
    }

    pub fn of_folder(game: GameName, key: u32) -> Self {
        Self { game, source: Source::Folder(key) }
    }

    /// The pack whose saves start with this name.
    pub fn named(name: &str) -> Option<Self> {
        let folder = || {
            let (game, key) = name.split_once("-folder-")?;
            Some(Self::of_folder(game.parse().ok()?, u32::from_str_radix(key, 16).ok()?))
        };
        let candidates = name.parse::<GameName>().ok().map(Self::from).into_iter().chain(folder());
        candidates.chain(Self::shipped().iter().copied()).find(|id| id.to_string() == name)
    }

    pub fn folder_key(self) -> Option<u32> {
        if let Source::Folder(key) = self.source { Some(key) } else { None }
    }

    pub fn is_classic(self) -> bool {
        self.source == Source::Classic
    }

    pub fn is_shipped(self) -> bool {
        !matches!(self.source, Source::Folder(_))
    }

    /// The level files of a shipped pack, in no order.
    pub fn level_paths(self) -> Vec<&'static str> {
        level_files(&self.to_string()).map(|(path, _)| path).collect()
    }

    pub fn manifest_path(self) -> Option<String> {
        Some(format!("data/levels/{self}/{}", Manifest::FILE_NAME)).filter(|path| files::file(path).is_some())
    }
}

fn level_files(pack: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    files::files_in(&format!("data/levels/{pack}")).filter(|(path, _)| path.ends_with(".json"))
}

/// What a pack's folder holds.
#[derive(Clone, Debug)]
pub struct PackFiles {
    pub id: PackId,
    /// Without its entries, which have gone to the `levels`.
    pub manifest: Manifest,
    /// In play order.
    pub levels: Vec<ListedLevel>,
    /// What is wrong with a file. The rest of the pack plays.
    pub faults: Vec<String>,
    /// What the author of a file may not expect.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct ListedLevel {
    /// The name of its file, without the ending.
    pub stem: String,
    pub listed: Listed,
    pub level: Level,
    /// The board that old saves know its file by, if that is another.
    pub former: Option<Level>,
}

/// Each file's level or fault, by its name.
pub type ReadLevels = BTreeMap<String, Result<Level, String>>;

impl PackFiles {
    pub fn new(id: PackId, manifest: Option<Result<Manifest, String>>, mut files: ReadLevels) -> Self {
        let (names, mut faults) = (files.keys().cloned().collect::<Vec<_>>(), Vec::new());
        let mut blame = |file: &str, why: &dyn fmt::Display| faults.push(format!("{file}: {why}"));
        let read = manifest.and_then(|read| read.map_err(|why| blame(Manifest::FILE_NAME, &why)).ok());
        let mut manifest = read.unwrap_or_default();
        for mismatch in manifest.reconcile(&names) {
            blame(Manifest::FILE_NAME, &mismatch);
        }
        let unknown_keys = manifest.unknown_keys().into_iter().map(|unknown| unknown.to_string());
        let remarks = unknown_keys.chain(manifest.unknown_places(&super::places()));
        let remarks = remarks.map(|remark| format!("{}: {remark}", Manifest::FILE_NAME)).collect();

        let (mut levels, mut stems) = (Vec::new(), BTreeSet::new());
        for listed in std::mem::take(&mut manifest.levels) {
            let stem = Path::new(&listed.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
            match files.remove(&listed.file) {
                Some(Ok(level)) if level.game() != id.game => {
                    blame(&listed.file, &format!("it is a level of {}, in a pack of {}", level.game(), id.game));
                }
                Some(Ok(level)) if stems.insert(stem.clone()) => {
                    levels.push(ListedLevel { stem, listed, level, former: None });
                }
                Some(Ok(_)) => blame(&listed.file, &"another file has the same name before its ending"),
                Some(Err(why)) => blame(&listed.file, &why),
                None => {}
            }
        }
        manifest.is_endless &= id.game == GameName::Blast;
        Self { id, manifest, levels, faults, remarks }
    }
}
