use std::path::PathBuf;

use blastbox_rules::{GameName, Level, Record};

use crate::assets::level_paths;

/// How the game was asked to start.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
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
}

/// What the game opens first. Levels and replays opened here are side games: they never change the progress.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Start {
    /// The game that was on screen last, or else the home screen.
    #[default]
    Resume,
    /// The chosen game's own game in hand, or else its main screen.
    Game,
    /// A shipped level, counted from 1 in play order.
    LevelNumber(usize),
    /// Any level.
    Level(Box<Level>),
    /// A recorded game, played back.
    Replay(Box<Record>),
    /// A share code or a link. A level joins the player's own, and a game is played back.
    Code(String),
}

/// How many levels a game ships with.
pub fn level_count(game: GameName) -> usize {
    level_paths(game).len()
}

impl Launch {
    /// The game of the first screen, as far as is known before the saves are read.
    pub(crate) fn first_game(&self) -> GameName {
        match &self.start {
            Start::Level(level) => level.game(),
            Start::Replay(record) => record.level().game(),
            _ => self.game,
        }
    }
}
