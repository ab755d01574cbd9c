//! What a player can do, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, notation};

/// A move of Blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Plays a group or a special. As text it is `X Y`.
    Tap(Cell),
    /// Spends a hammer on one cell, and costs none of the level's moves. As text it is `hammer X Y`.
    Hammer(Cell),
    /// Ends a game in which only hammers are left to play. As text it is `give up`.
    GiveUp,
}

impl Move {
    /// The cell that is tapped or hammered.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Tap(cell) | Self::Hammer(cell) => Some(cell),
            Self::GiveUp => None,
        }
    }
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("a move is a column and a row, such as \"3 4\" or \"hammer 3 4\"")]
    Unreadable,
    #[error("the game has ended")]
    Ended,
    #[error("that cell is not on the board")]
    OffBoard,
    #[error("that cell is empty")]
    Hole,
    #[error("an obstacle cannot be tapped")]
    Obstacle,
    #[error("that cube has no neighbour of its colour")]
    LoneCube,
    #[error("that cube is in ice")]
    Frozen,
    #[error("no move is left; use a hammer, or \"give up\"")]
    OutOfMoves,
    #[error("there is no hammer to use")]
    NoHammer,
    #[error("a hammer would do nothing there")]
    NothingToHit,
    #[error("there is still a move to make")]
    StillAMove,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap(Cell { x, y }) => write!(f, "{x} {y}"),
            Self::Hammer(Cell { x, y }) => write!(f, "hammer {x} {y}"),
            Self::GiveUp => f.write_str("give up"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let cell = |text| notation::cells(text, Refusal::Unreadable, Refusal::OffBoard).map(|[cell]| cell);
        match line.trim().split_once(char::is_whitespace) {
            Some((verb, rest)) if verb.eq_ignore_ascii_case("hammer") => cell(rest).map(Self::Hammer),
            Some((verb, rest)) if verb.eq_ignore_ascii_case("give") && rest.trim().eq_ignore_ascii_case("up") => {
                Ok(Self::GiveUp)
            }
            _ => cell(line).map(Self::Tap),
        }
    }
}
