//! The list of games. A new game gets one line at the foot of this file.

use std::fmt;
use std::str::FromStr;

use serde_json::{Map, Value};

use crate::draft::Drafting;
use crate::generate::Maker;
use crate::level::{Fields, quoted};
use crate::playtest::Series;
use crate::stars::MarkBasis;
use crate::{Cell, Difficulty, Game, LevelError, Solvable, Tally, Weekday};

/// Work that is written once for all games. [`GameName::run`] picks the game.
pub trait GameTask {
    /// What the work gives.
    type Output;

    /// Does the work for the game `G`.
    fn run<G: Solvable>(self) -> Self::Output;
}

/// What the shared code needs to know of any game's setup.
pub(crate) trait Layout {
    /// The setup's keys in a level file.
    fn write(&self) -> Map<String, Value>;
    /// Columns and rows.
    fn size(&self) -> (u8, u8);
    fn token(&self, cell: Cell) -> &'static str;
    fn mark_basis(&self) -> MarkBasis;

    /// Why no game of it can be won, if the board alone shows that.
    fn out_of_reach(&self) -> Option<String> {
        None
    }

    /// Whether two games with the same moves can differ.
    fn has_chance(&self) -> bool {
        true
    }

    fn move_count(&self) -> Option<u16> {
        None
    }

    fn move_count_key(&self) -> &'static str {
        "move_count"
    }

    /// Whether it is to be won, though its game is otherwise played for a score.
    fn is_a_puzzle(&self) -> bool {
        false
    }

    /// The nearest count that the game allows is taken.
    fn set_move_count(&mut self, _moves: u16) {}

    /// `None` if the game has no bots.
    fn playtest(&self, _series: Series) -> Option<Tally> {
        None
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
            LevelError::field("game", format!("found {}", quoted(text)), crate::level::one_of(&names))
        })
    }
}

/// Each module has the state that its variant names, `Setup` with `read` and [`Layout`], `DRAFTING` and `maker`.
macro_rules! games {
    ($($(#[$attribute:meta])* $module:ident::$game:ident,)*) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum GameName {
            $($(#[$attribute])* $game,)*
        }

        impl GameName {
            /// Every game.
            pub const ALL: &[Self] = &[$(Self::$game),*];

            /// The name in level files, folders and flags.
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$game => stringify!($module),)* }
            }

            /// Whether its classic levels are played for a score alone. See
            /// [`Level::is_for_score`](crate::Level::is_for_score).
            pub fn is_for_score(self) -> bool {
                match self { $(Self::$game => crate::$module::$game::IS_FOR_SCORE,)* }
            }

            /// Whether its result is the moves made, so that fewer is better.
            pub fn counts_moves(self) -> bool {
                match self { $(Self::$game => crate::$module::$game::COUNTS_MOVES,)* }
            }

            /// Runs a task with this game's rules.
            pub fn run<T: GameTask>(self, task: T) -> T::Output {
                match self { $(Self::$game => task.run::<crate::$module::$game>(),)* }
            }

            pub(crate) fn drafting(self) -> &'static dyn Drafting {
                match self { $(Self::$game => &crate::$module::DRAFTING,)* }
            }

            pub(crate) fn maker(self, difficulty: Difficulty, seed: u64) -> Box<dyn Maker> {
                match self { $(Self::$game => Box::new(crate::$module::maker(difficulty, seed)),)* }
            }

            pub(crate) fn graded_maker(self, weekday: Weekday, seed: u64) -> Box<dyn Maker> {
                match self { $(Self::$game => Box::new(crate::$module::graded_maker(weekday, seed)),)* }
            }
        }

        /// The part of a level that belongs to its game.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum AnySetup {
            $($game(crate::$module::Setup),)*
        }

        impl AnySetup {
            pub fn read(game: GameName, fields: &Fields) -> Result<Self, LevelError> {
                match game { $(GameName::$game => crate::$module::Setup::read(fields).map(Self::$game),)* }
            }

            pub fn layout(&self) -> &dyn Layout {
                match self { $(Self::$game(setup) => setup,)* }
            }

            pub fn layout_mut(&mut self) -> &mut dyn Layout {
                match self { $(Self::$game(setup) => setup,)* }
            }

            pub fn game(&self) -> GameName {
                match self { $(Self::$game(_) => GameName::$game,)* }
            }
        }
    };
}

games! {
    /// Tap groups of cubes to clear the obstacles.
    #[default]
    blast::Blast,
    /// Row Match: swap neighbours to fill rows with one colour.
    rows::Rows,
    /// Ten by Ten: box numbers that add up to ten, against the clock.
    ten::Ten,
    /// Shoot bubbles from a cannon to clear the ceiling.
    bubbles::Bubbles,
    /// Push blocks through a room in three dimensions, and revert the pushes.
    rosie::Rosie,
}
