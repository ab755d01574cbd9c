//! Where a project keeps its packs and levels, and all that is done to their files. It knows nothing of the interface.

mod change;
mod import;
mod listing;
mod operations;
mod places;
#[cfg(test)]
pub mod tests;
mod tuning;
mod validation;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use blastbox::Folder;
use blastbox::authoring;
use blastbox_rules::{Draft, GameName, Level, LevelError, Listed, Manifest, Record, play_order};

pub use change::{Change, History};
pub use listing::ManifestEdit;
pub use operations::{Finished, Operation, Plan, finish};
pub use places::NewPlace;

/// Beside the stock editor's `settings.ron`, and like that no part of the repository.
const LAST_LEVEL: &str = "last-level.txt";

#[derive(Clone, Debug)]
pub struct Project {
    pub root: PathBuf,
    pub saves: PathBuf,
}

/// A folder in `data/levels`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    pub game: GameName,
}

impl From<GameName> for Pack {
    fn from(game: GameName) -> Self {
        Self { name: game.to_string(), game }
    }
}

/// The paths of this type and the next are relative to the project's root.
impl Pack {
    pub fn folder(&self) -> PathBuf {
        Path::new("data/levels").join(&self.name)
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder().join(Manifest::FILE_NAME)
    }

    pub fn level(&self, stem: impl Into<String>) -> LevelId {
        LevelId { pack: self.clone(), stem: stem.into(), is_download: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelId {
    pub pack: Pack,
    pub stem: String,
    /// The level is on the level server, and not built into the game.
    pub is_download: bool,
}

impl LevelId {
    /// What its manifest calls it.
    pub fn file(&self) -> String {
        format!("{}.json", self.stem)
    }

    pub fn shipped(&self) -> PathBuf {
        match self.is_download {
            true => format!("data/online/{}/{}.txt", self.pack.name, self.stem).into(),
            false => self.pack.folder().join(self.file()),
        }
    }

    /// Outside `data`, so that it is never built into the game.
    pub fn draft(&self) -> PathBuf {
        format!("drafts/{}/{}.json", self.pack.name, self.stem).into()
    }

    pub fn solution(&self) -> PathBuf {
        format!("data/solutions/{}/{}.replay", self.pack.name, self.stem).into()
    }
}

/// A level as a campaign lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: LevelId,
    pub listed: Listed,
    /// The level's latest work, unless that cannot be read.
    pub draft: Option<Draft>,
    pub is_a_draft: bool,
}

impl Project {
    /// Each game's classic pack, and then its others. The first level that can be read says whose a pack is.
    pub fn packs(&self) -> Vec<Pack> {
        let further = |name: String| {
            let pack = Pack { name, game: GameName::default() };
            let game = self.levels(&pack).iter().find_map(|id| self.latest(id))?.game();
            pack.name.parse::<GameName>().is_err().then_some(Pack { game, ..pack })
        };
        let mut packs: Vec<_> = GameName::ALL.iter().copied().map(Pack::from).collect();
        packs.extend(self.names_in("data/levels", "").into_iter().filter_map(further));
        packs.sort_by_key(|pack| pack.game);
        packs
    }

    /// The level whose shipped file this is.
    pub fn level_at(&self, path: &Path) -> Option<LevelId> {
        let path = self.root.join(path);
        self.packs().iter().flat_map(|pack| self.shipped(pack)).find(|id| self.root.join(id.shipped()) == path)
    }

    /// A pack's manifest file, or else the order of its files' names.
    fn stored_manifest(&self, pack: &Pack) -> Result<Manifest, String> {
        match self.read(&pack.manifest())? {
            Some(bytes) => Manifest::read(&bytes[..]).map_err(|why| format!("{}: {why}", pack.manifest().display())),
            None => Ok(Manifest::of_files(self.files(pack))),
        }
    }

    /// The manifest lists the files that are there, as the game would.
    pub fn manifest(&self, pack: &Pack) -> Result<Manifest, String> {
        let mut manifest = self.stored_manifest(pack)?;
        manifest.reconcile(&self.files(pack));
        Ok(manifest)
    }

    fn files(&self, pack: &Pack) -> Vec<String> {
        self.names_in(pack.folder(), ".json").into_iter().map(|stem| pack.level(stem).file()).collect()
    }

    /// In play order, with those for download last.
    pub fn shipped(&self, pack: &Pack) -> Vec<LevelId> {
        let listed = self.manifest(pack).unwrap_or_else(|_| Manifest::of_files(self.files(pack))).levels;
        let built_in = listed.iter().filter_map(|listed| Some(pack.level(listed.file.strip_suffix(".json")?)));
        let downloads = self.names_in(format!("data/online/{}", pack.name), ".txt");
        built_in.chain(downloads.into_iter().map(|stem| LevelId { is_download: true, ..pack.level(stem) })).collect()
    }

    /// The shipped levels, and then those that are only drafts.
    pub fn levels(&self, pack: &Pack) -> Vec<LevelId> {
        let mut levels = self.shipped(pack);
        for stem in self.names_in(format!("drafts/{}", pack.name), ".json") {
            if levels.iter().all(|id| id.stem != stem) {
                levels.push(pack.level(stem));
            }
        }
        levels
    }

    pub fn entries(&self, pack: &Pack) -> Vec<Entry> {
        let manifest = self.manifest(pack).unwrap_or_default();
        let mut listed: HashMap<_, _> =
            manifest.levels.into_iter().map(|listed| (listed.file.clone(), listed)).collect();
        let entry = |id: LevelId| Entry {
            listed: listed.remove(&id.file()).unwrap_or_default(),
            draft: self.latest(&id),
            is_a_draft: self.has(id.draft()),
            id,
        };
        self.levels(pack).into_iter().map(entry).collect()
    }

    /// A level's draft if it has one, as that is the later work.
    pub fn latest(&self, id: &LevelId) -> Option<Draft> {
        Draft::parse(&[id.draft(), id.shipped()].iter().find_map(|path| fs::read(self.root.join(path)).ok())?).ok()
    }

    fn shipped_level(&self, id: &LevelId) -> Result<Level, LevelError> {
        Level::read(File::open(self.root.join(id.shipped()))?)
    }

    /// The number after the highest that any of a pack's levels has, and a name for its file like theirs.
    pub fn next_level(&self, pack: &Pack) -> (u64, LevelId) {
        let levels = self.levels(pack);
        let in_names = || levels.iter().filter_map(|id| id.stem.strip_prefix("level_"));
        let numbers = in_names().filter_map(|digits| digits.parse().ok());
        let highest = numbers.chain(levels.iter().filter_map(|id| self.latest(id)?.number())).max().unwrap_or(0);
        let (number, width) = (highest.saturating_add(1), in_names().map(str::len).min().unwrap_or(2));
        (number, pack.level(format!("level_{number:0width$}")))
    }

    /// The stored solution, if it is a success on this very level.
    pub fn solution(&self, id: &LevelId, level: &Level) -> Option<Record> {
        let record = Record::read(File::open(self.root.join(id.solution())).ok()?).ok()?;
        Some(record).filter(|record| record.level() == level && record.is_success() && record.verify().is_ok())
    }

    pub fn set_level_number(&self, pack: &Pack, number: usize) -> Result<(), String> {
        let stems: Vec<_> = self.shipped(pack).into_iter().filter(|id| !id.is_download).map(|id| id.stem).collect();
        let index = number.checked_sub(1).filter(|&index| index < stems.len());
        let index = index
            .ok_or_else(|| format!("There is no level {number}; {} has levels 1 to {}.", pack.name, stems.len()))?;
        authoring::set_level(Folder::new(&self.saves), &pack.name, &stems[..index])
    }

    pub fn reset_progress(&self) -> Result<(), String> {
        authoring::reset_progress(Folder::new(&self.saves))
    }

    /// The level that was open when the editor was last used, if it is still there.
    pub fn last_level(&self) -> Option<LevelId> {
        self.level_at(Path::new(fs::read_to_string(self.root.join(LAST_LEVEL)).ok()?.trim()))
    }

    pub fn note_last_level(&self, id: &LevelId) -> io::Result<()> {
        fs::write(self.root.join(LAST_LEVEL), id.shipped().to_string_lossy().as_bytes())
    }

    /// The files in `data/fonts`.
    pub fn fonts(&self) -> Vec<String> {
        self.names_in("data/fonts", ".ttf").into_iter().map(|stem| stem + ".ttf").collect()
    }

    pub fn has(&self, path: impl AsRef<Path>) -> bool {
        self.root.join(path).exists()
    }

    /// `None` if there is no such file.
    pub fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, String> {
        match fs::read(self.root.join(path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some).map_err(|error| format!("{}: {error}", path.display())),
        }
    }

    /// The names of the files with this ending, without it and in play order.
    fn names_in(&self, folder: impl AsRef<Path>, ending: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(ending)?.to_owned()));
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort_by(|a, b| play_order(a, b));
        names
    }
}
