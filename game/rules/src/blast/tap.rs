use std::fmt;
use std::str::FromStr;

use crate::{Cell, notation};

/// Blast's one move. As text it is `X Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap(pub Cell);

/// Why a tap was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("a move is a column and a row, such as \"3 4\"")]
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
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.x, self.0.y)
    }
}

impl FromStr for Tap {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        notation::cells(line, Refusal::Unreadable, Refusal::OffBoard).map(|[cell]| Self(cell))
    }
}
