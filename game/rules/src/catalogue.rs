//! The list of games. A new game gets a line in each `enum` and `match` here.

use std::fmt;
use std::str::FromStr;

use serde_json::{Map, Value};

use crate::blast::{self, Blast};
use crate::chance::Chance;
use crate::draft::Drafting;
use crate::level::{Fields, quoted};
use crate::playtest::Bots;
use crate::{Cell, Difficulty, LevelError, Solvable};

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GameName {
    /// Tap groups of cubes to clear the obstacles.
    #[default]
    Blast,
}

/// Work that is written once for all games. [`GameName::run`] picks the game.
pub trait GameTask {
    /// What the work gives.
    type Output;

    /// Does the work for the game `G`.
    fn run<G: Solvable>(self) -> Self::Output;
}

impl GameName {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Blast];

    /// The name in level files, folders and flags.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Blast => "blast",
        }
    }

    pub(crate) fn drafting(self) -> &'static Drafting {
        match self {
            Self::Blast => &blast::DRAFTING,
        }
    }

    /// Runs a task with this game's rules.
    pub fn run<T: GameTask>(self, task: T) -> T::Output {
        match self {
            Self::Blast => task.run::<Blast>(),
        }
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for GameName {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::ALL.iter().copied().find(|game| text.trim().eq_ignore_ascii_case(game.as_str())).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|game| game.as_str()).collect();
            LevelError::field("game", format!("found {}", quoted(text)), names.join(" or "))
        })
    }
}

/// Work on a setup that is written once for all games.
pub(crate) trait SetupTask {
    type Output;

    fn run<G: Bots>(self, setup: &G::Setup) -> Self::Output;
}

/// What the shared code needs to know of any game's setup.
pub(crate) trait Layout {
    /// Its keys in a level file.
    fn write(&self) -> Map<String, Value>;
    /// Columns and rows.
    fn size(&self) -> (u8, u8);
    fn token(&self, cell: Cell) -> &'static str;
    fn move_count(&self) -> Option<u16>;
    /// The nearest count that the game allows is taken.
    fn set_move_count(&mut self, moves: u16);
}

/// The part of a level that belongs to its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnySetup {
    Blast(blast::Setup),
}

impl AnySetup {
    pub fn read(game: GameName, fields: &Fields) -> Result<Self, LevelError> {
        match game {
            GameName::Blast => blast::Setup::read(fields).map(Self::Blast),
        }
    }

    pub fn sketch(game: GameName, difficulty: Difficulty, chance: &mut Chance) -> Option<Self> {
        match game {
            GameName::Blast => blast::sketch(difficulty, chance).map(Self::Blast),
        }
    }

    pub fn run<T: SetupTask>(&self, task: T) -> T::Output {
        match self {
            Self::Blast(setup) => task.run::<Blast>(setup),
        }
    }

    pub fn layout(&self) -> &dyn Layout {
        match self {
            Self::Blast(setup) => setup,
        }
    }

    pub fn layout_mut(&mut self) -> &mut dyn Layout {
        match self {
            Self::Blast(setup) => setup,
        }
    }

    pub fn game(&self) -> GameName {
        match self {
            Self::Blast(_) => GameName::Blast,
        }
    }
}
