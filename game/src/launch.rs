use std::path::{Path, PathBuf};

use blastbox_rules::blast::Ruleset;
use blastbox_rules::{GameName, Level, Record, Remark};

use crate::assets::{ListedLevel, PackFiles, PackId};
use crate::render;
use crate::text::Language;

/// How the game was asked to start.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The game to show. [`Start::Resume`] prefers the one that was played last.
    pub game: GameName,
    /// What to open first.
    pub start: Start,
    /// The seed of every attempt. Without one, each attempt gets its own.
    pub seed: Option<u64>,
    /// Runs the game's scene by itself: its board script gives the level and the seed, where these do not.
    pub runs_scene: bool,
    /// A scene file that takes the place of a built-in one: that of the game whose board script it has, which is then
    /// run by itself, or else the home screen's.
    pub scene: Option<PathBuf>,
    /// The address of a level server, which is remembered. An empty one forgets it.
    pub level_server: Option<String>,
    /// The pack that [`Start::Game`] opens and [`Start::LevelNumber`] counts in. Its game takes the place of `game`.
    pub pack: Option<ChosenPack>,
    /// A language tag, for this run only. It takes the place of the setting and of the system's language.
    pub language: Option<String>,
}

/// What the game opens first. Levels and replays opened here are side games: they never change the progress.
#[derive(Clone, Debug, Default)]
pub enum Start {
    /// The game that was on screen last, or else the home screen.
    #[default]
    Resume,
    /// The chosen game's own game in hand, or else its main screen.
    Game,
    /// A level of the chosen pack, or else of the game's classic one, counted from 1 in play order.
    LevelNumber(usize),
    /// Any level.
    Level(Box<Level>),
    /// A recorded game, played back.
    Replay(Box<Record>),
    /// A share code or a link. A level joins the player's own, and a game is played back.
    Code(String),
}

/// The tag of the game's language that a tag such as `de-AT` stands for, or else which ones there are.
pub fn check_language(tag: &str) -> Result<String, String> {
    Language::matching(tag).map(|language| language.tag.into()).ok_or_else(|| {
        let tags: Vec<_> = Language::all().iter().map(|language| language.tag).collect();
        format!("expected one of {}", tags.join(", "))
    })
}

/// A shipped pack, or any folder of levels.
#[derive(Clone, Debug)]
pub struct ChosenPack {
    pub(crate) id: PackId,
    /// `None` for a shipped one, which is loaded anyway.
    pub(crate) files: Option<PackFiles>,
}

impl ChosenPack {
    pub fn classic(game: GameName) -> Self {
        Self { id: game.into(), files: None }
    }

    /// A folder with levels comes before a shipped pack of the same name, and a note says so. `ruleset` is for a
    /// folder's Blast files that name none. A bad file is left out, and the game names it.
    pub fn open(name_or_folder: &Path, ruleset: Option<Ruleset>) -> Result<Self, String> {
        let is_named = |id: &PackId| name_or_folder.as_os_str().eq_ignore_ascii_case(id.to_string());
        let shipped = PackId::shipped().iter().copied().find(is_named);
        match (name_or_folder.is_dir().then(|| PackFiles::read(name_or_folder, ruleset)), shipped) {
            (Some(Ok(mut files)), _) => {
                let in_its_place =
                    |id| format!("the folder ./{id} is played in the place of the shipped pack of that name");
                files.remarks.extend(shipped.map(in_its_place));
                files.add_remarks(names_without_glyphs(&files));
                Ok(Self { id: files.id, files: Some(files) })
            }
            (_, Some(id)) => Ok(Self { id, files: None }),
            (Some(Err(why)), None) => Err(format!("{}: {why}", name_or_folder.display())),
            (None, None) => {
                let names: Vec<_> = PackId::shipped().iter().map(PackId::to_string).collect();
                Err(format!("found {name_or_folder:?}; expected a folder, or one of {}", names.join(", ")))
            }
        }
    }

    /// The game that its levels are for.
    pub fn game(&self) -> GameName {
        self.id.game
    }

    /// How many levels it has.
    pub fn level_count(&self) -> usize {
        self.files.as_ref().map_or_else(|| self.id.level_paths().len(), |files| files.levels.len())
    }

    /// What is wrong with a folder's files, and then what their author may not expect.
    pub fn notes(&self) -> Vec<String> {
        self.files.iter().flat_map(|files| files.faults.iter().chain(&files.remarks)).cloned().collect()
    }
}

/// Each such file, with its remark.
fn names_without_glyphs(files: &PackFiles) -> Vec<(String, String)> {
    let remark = |entry: &ListedLevel| {
        let lacking = Some(render::lacking(entry.level.name()?)).filter(|lacking| !lacking.is_empty())?;
        Some((entry.listed.file.clone(), Remark::NoGlyphs(lacking).to_string()))
    };
    files.levels.iter().filter_map(remark).collect()
}

impl Launch {
    /// The game of the first screen, as far as is known before the saves are read.
    pub(crate) fn first_game(&self) -> GameName {
        match &self.start {
            Start::Level(level) => level.game(),
            Start::Replay(record) => record.level().game(),
            _ => self.pack.as_ref().map_or(self.game, ChosenPack::game),
        }
    }
}
