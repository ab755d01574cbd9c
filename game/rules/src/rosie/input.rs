//! What a player does, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use super::Direction::{self, East, North, South, West};

/// One input. As text it is `n`, `e`, `s`, `w`, `revert`, `action`, `up`, `down`, `left` or `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turns her that way, and steps or pushes if she can. Up and down are refused.
    Step(Direction),
    /// Moves the block of the newest push back.
    Revert,
    /// Starts or stops steering a temple block.
    Action,
    /// Steers up.
    Up,
    /// Steers down.
    Down,
    /// Steers to her left.
    Left,
    /// Steers to her right.
    Right,
}

impl Move {
    /// Every input that has a text.
    pub const ALL: [Self; 10] = [
        Self::Step(North),
        Self::Step(East),
        Self::Step(South),
        Self::Step(West),
        Self::Revert,
        Self::Action,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Step(direction) => direction.letter(),
            Self::Revert => "revert",
            Self::Action => "action",
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("a move is n, e, s, w, revert, action, up, down, left or right")]
    Unreadable,
    #[error("the game has ended")]
    Ended,
    #[error("Rosie cannot climb")]
    Climbing,
    #[error("a wall or the edge is in the way")]
    Wall,
    #[error("something is in that block's way")]
    Blocked,
    #[error("a temple block is steered, not pushed")]
    Unpushable,
    #[error("there is no push to revert")]
    NothingToRevert,
    #[error("Rosie is not facing a temple block")]
    NoTemple,
    #[error("Rosie must let go of the temple block first")]
    Steering,
    #[error("Rosie is not steering a temple block")]
    NotSteering,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|input| input.word() == line.trim()).ok_or(Refusal::Unreadable)
    }
}
