//! The command line.

use std::fs::File;
use std::path::{Path, PathBuf};

use blastbox::{ChosenPack, Launch, Start, check_address, check_language};
use blastbox_files::{LevelReader, ReadLevel};
use blastbox_rules::blast::Ruleset;
use blastbox_rules::{GameName, Level, Record, Remark, Shared};
use fyrox::dpi::PhysicalSize;

/// Portrait puzzle games.
#[derive(clap::Parser)]
#[command(name = "blastbox", version, group = clap::ArgGroup::new("files").args(["level", "pack"]).multiple(true))]
pub struct Options {
    /// The game to open
    #[arg(long, value_name = "NAME")]
    game: Option<GameName>,
    /// Opens any folder of levels, or else a shipped pack such as journey
    #[arg(long, value_name = "NAME|DIR", conflicts_with_all = ["replay", "code"])]
    pack: Option<PathBuf>,
    /// Goes straight to a level of the pack, or to a level file, which is reloaded whenever it is saved
    #[arg(long, value_name = "NUMBER|FILE")]
    level: Option<PathBuf>,
    /// The rule set of Blast level files that name none: classic, tnt, mixed, journey or adventure [default: what their folder implies]
    #[arg(long, value_name = "NAME", requires = "files")]
    pub ruleset: Option<Ruleset>,
    /// Fixes all chance
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The window's size in pixels, such as 540x960
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<PhysicalSize<u32>>,
    /// The language for this run, such as de or pt-BR, instead of the setting or the system's
    #[arg(long, value_name = "TAG", value_parser = check_language)]
    language: Option<String>,
    /// Keeps saves here instead of in the user's data folder
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Reads the game's data from this folder, and shows each change to it at once
    #[arg(long, value_name = "DIR", overrides_with = "data")]
    pub data: Option<PathBuf>,
    /// Plays back a recorded game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed"])]
    replay: Option<PathBuf>,
    /// Opens a share code or a link
    #[arg(long, value_name = "CODE", conflicts_with_all = ["level", "seed", "replay"])]
    code: Option<String>,
    /// Downloads more levels from this folder on the web, and remembers it; "" forgets it
    #[arg(long, value_name = "URL", value_parser = server)]
    level_server: Option<String>,
    /// Like --level-server, but only for this run, and only if none is remembered
    #[arg(long, value_name = "URL", value_parser = check_address)]
    pub default_level_server: Option<String>,
    /// Runs this scene file in place of the built-in one; the Fyrox editor's Play button passes it
    #[arg(long, value_name = "SCENE")]
    override_scene: Option<PathBuf>,
}

impl Options {
    pub fn launch(&self) -> Result<Launch, String> {
        let mut launch = Launch::default();
        let stem = self.override_scene.as_deref().and_then(|scene| scene.file_stem()?.to_str());
        let scene_game = stem.and_then(|stem| stem.parse().ok());
        if let Some(path) = &self.override_scene {
            match File::open(path) {
                Ok(_) => launch.scene = Some(path.clone()),
                // Away from the project, the name of a built-in scene is enough.
                Err(_) if scene_game.is_some() || stem == Some("main") => {}
                Err(error) => return Err(format!("{}: cannot be read: {error}", path.display())),
            }
        }
        launch.pack = self.open_pack()?;
        launch.game = launch.pack.as_ref().map(ChosenPack::game).or(self.game).or(scene_game).unwrap_or_default();
        launch.seed = self.seed;
        launch.language.clone_from(&self.language);
        launch.level_server.clone_from(&self.level_server);
        launch.runs_scene = scene_game.is_some();
        launch.start = if let Some(path) = &self.replay {
            Start::Replay(Box::new(read_replay(path)?))
        } else if let Some(code) = &self.code {
            Shared::from_code(code).map_err(|error| format!("--code: {error}"))?;
            Start::Code(code.clone())
        } else if let Some(path) = self.level_file() {
            Start::Level(Box::new(read_level(&path, self.ruleset)?))
        } else if let Some(number) = &self.level {
            let count = launch.pack.as_ref().unwrap_or(&ChosenPack::classic(launch.game)).level_count();
            let advice = if launch.pack.is_some() {
                ""
            } else {
                ". Numbers count in the classic pack, unless --pack names another"
            };
            Start::LevelNumber(level_number(&number.to_string_lossy(), count).map_err(|why| why + advice)?)
        } else if self.game.is_some() {
            Start::Game
        } else {
            Start::Resume
        };
        Ok(launch)
    }

    fn open_pack(&self) -> Result<Option<ChosenPack>, String> {
        let Some(name) = &self.pack else { return Ok(None) };
        let pack = ChosenPack::open(name, self.ruleset).map_err(|why| format!("--pack: {why}"))?;
        if let Some(game) = self.game.filter(|&game| game != pack.game()) {
            return Err(format!("--pack: its levels are of {}, but --game is {game}", pack.game()));
        }
        pack.notes().iter().for_each(|note| crate::console::say(note));
        Ok(Some(pack))
    }

    /// What `--level` names, unless it is a number.
    pub fn level_file(&self) -> Option<PathBuf> {
        self.level.clone().filter(|level| !level.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_digit))
    }

    pub fn save_folder(&self) -> Result<PathBuf, String> {
        let standard =
            || directories::ProjectDirs::from("", "", "Blastbox").map(|folders| folders.data_dir().to_owned());
        self.save_dir
            .clone()
            .or_else(standard)
            .ok_or("There is no home folder for saves; name one with --save-dir.".into())
    }
}

/// The errors read exactly like `levelkit`'s.
pub fn read_level(path: &Path, ruleset: Option<Ruleset>) -> Result<Level, String> {
    let read = LevelReader::new(ruleset).read(path);
    let ReadLevel { level, remarks, .. } = read.map_err(|error| format!("{}: {error}", path.display()))?;
    for remark in remarks.into_iter().filter(Remark::is_suspect) {
        crate::console::say(&format!("{}: {remark}", path.display()));
    }
    Ok(level)
}

fn read_replay(path: &Path) -> Result<Record, String> {
    let file = File::open(path).map_err(|error| format!("{}: cannot be read: {error}", path.display()))?;
    let checked = Record::read(file).and_then(|record| record.verify().map(|_| record));
    checked.map_err(|error| format!("{}: {error}", path.display()))
}

fn level_number(text: &str, count: usize) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=count).contains(number));
    number.ok_or_else(|| format!("--level: found {text:?}; expected a number from 1 to {count}, or a file"))
}

fn server(text: &str) -> Result<String, String> {
    if text.is_empty() { Ok(String::new()) } else { check_address(text) }
}

fn size(text: &str) -> Result<PhysicalSize<u32>, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (100..=8192).contains(side));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(PhysicalSize::from).ok_or("expected a width and a height from 100 to 8192, such as 540x960")
}
