use std::fmt;
use std::str::FromStr;

use crate::{Cell, notation};

/// Ten by Ten's one move. As text it is two opposite corners: `X1 Y1 X2 Y2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub(super) low: Cell,
    pub(super) high: Cell,
}

/// Why a rectangle was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("a move is two opposite corners, such as \"3 4 5 4\"")]
    Unreadable,
    #[error("the game has ended")]
    Ended,
    #[error("that corner is not on the board")]
    OffBoard,
    #[error("those numbers add up to {0}, not 10")]
    Sum(u32),
}

impl Rectangle {
    /// The rectangle with these two opposite corners, in any order.
    pub fn new(one: Cell, other: Cell) -> Self {
        let corner = |pick: fn(u8, u8) -> u8| Cell::new(pick(one.x, other.x), pick(one.y, other.y));
        Self { low: corner(u8::min), high: corner(u8::max) }
    }

    /// The bottom left corner, and the top right one.
    pub fn corners(self) -> [Cell; 2] {
        [self.low, self.high]
    }

    /// The rectangle's cells, row by row from the bottom left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.low.y..=self.high.y).flat_map(move |y| (self.low.x..=self.high.x).map(move |x| Cell::new(x, y)))
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.low.x, self.low.y, self.high.x, self.high.y)
    }
}

impl FromStr for Rectangle {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        notation::cells(line, Refusal::Unreadable, Refusal::OffBoard).map(|[one, other]| Self::new(one, other))
    }
}
