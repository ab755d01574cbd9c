//! Where a project keeps its levels, and the player's progress through them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use blastbox::Folder;
use blastbox::internal::authoring;
use blastbox_rules::{GameName, Level, LevelError, Record, play_order};

#[derive(Clone, Debug)]
pub struct Project {
    pub root: PathBuf,
    pub saves: PathBuf,
}

/// A level by its game and the stem of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelId {
    pub game: GameName,
    pub stem: String,
}

/// These paths are relative to the project's root.
impl LevelId {
    pub fn shipped(&self) -> PathBuf {
        format!("data/levels/{}/{}.json", self.game, self.stem).into()
    }

    /// Outside `data`, so that it is never built into the game.
    pub fn draft(&self) -> PathBuf {
        format!("drafts/{}/{}.json", self.game, self.stem).into()
    }

    pub fn solution(&self) -> PathBuf {
        format!("data/solutions/{}/{}.replay", self.game, self.stem).into()
    }
}

impl Project {
    pub fn shipped(&self, game: GameName) -> Vec<String> {
        stems(&[self.root.join(format!("data/levels/{game}"))], ".json")
    }

    /// Shipped levels and drafts together, in play order.
    pub fn levels(&self, game: GameName) -> Vec<LevelId> {
        let folders = [format!("data/levels/{game}"), format!("drafts/{game}")].map(|folder| self.root.join(folder));
        stems(&folders, ".json").into_iter().map(|stem| LevelId { game, stem }).collect()
    }

    /// The number after the highest that any `level_N` has, those for download included.
    pub fn next_number(&self, game: GameName) -> u64 {
        let number = |stem: String| stem.strip_prefix("level_")?.parse::<u64>().ok();
        let online = stems(&[self.root.join(format!("data/online/{game}"))], ".txt");
        self.levels(game)
            .into_iter()
            .map(|id| id.stem)
            .chain(online)
            .filter_map(number)
            .max()
            .map_or(1, |highest| highest.saturating_add(1))
    }

    /// The stored solution, if it is a success on this very level.
    pub fn solution(&self, id: &LevelId, level: &Level) -> Option<Record> {
        let record = Record::read(File::open(self.root.join(id.solution())).ok()?).ok()?;
        Some(record).filter(|record| record.level() == level && record.is_success() && record.verify().is_ok())
    }

    /// How many levels ship, and what is wrong with any of them.
    pub fn validate(&self) -> (usize, Vec<String>) {
        let of_game = |&game: &GameName| self.shipped(game).into_iter().map(move |stem| LevelId { game, stem });
        let ids: Vec<_> = GameName::ALL.iter().flat_map(of_game).collect();
        let fault = |id: &LevelId| {
            let cause = match File::open(self.root.join(id.shipped())).map_err(LevelError::from).and_then(Level::read) {
                Ok(level) if self.solution(id, &level).is_some() => return None,
                Ok(_) => "it has no winning replay; open it and save it".into(),
                Err(error) => error.to_string(),
            };
            Some(format!("{}: {cause}", id.shipped().display()))
        };
        (ids.len(), ids.iter().filter_map(fault).collect())
    }

    pub fn set_level_number(&self, game: GameName, number: i64) -> Result<(), String> {
        let stems = self.shipped(game);
        let index =
            usize::try_from(number).ok().and_then(|number| number.checked_sub(1)).filter(|&index| index < stems.len());
        let index =
            index.ok_or_else(|| format!("There is no level {number}; {game} has levels 1 to {}.", stems.len()))?;
        authoring::set_level(Folder::new(&self.saves), game, &stems[..index])
    }

    pub fn reset_progress(&self) -> Result<(), String> {
        authoring::reset_progress(Folder::new(&self.saves))
    }
}

fn stems(folders: &[PathBuf], ending: &str) -> Vec<String> {
    let files = folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let stem = |path: &Path| Some(path.file_name()?.to_str()?.strip_suffix(ending)?.to_owned());
    let mut stems: Vec<_> = files.filter_map(|path| stem(&path)).collect();
    stems.sort_by(|a, b| play_order(a, b));
    stems.dedup();
    stems
}
