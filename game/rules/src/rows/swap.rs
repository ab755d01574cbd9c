use std::fmt;
use std::str::FromStr;

use crate::{Cell, notation};

/// Row Match's one move. As text it is `X1 Y1 X2 Y2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap(pub Cell, pub Cell);

/// Why a swap was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("a move is two cells, such as \"3 4 3 5\"")]
    Unreadable,
    #[error("the game has ended")]
    Ended,
    #[error("that cell is not on the board")]
    OffBoard,
    #[error("those cells do not share a side")]
    Apart,
    #[error("a completed row stays as it is")]
    Locked,
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.0.x, self.0.y, self.1.x, self.1.y)
    }
}

impl FromStr for Swap {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        notation::cells(line, Refusal::Unreadable, Refusal::OffBoard).map(|[one, other]| Self(one, other))
    }
}
