//! How many stars a result is worth, and what a player has earned on a level.

use blastbox_rules::{GameName, Marks};
use serde::{Deserialize, Serialize};

use super::{Bests, Score};

/// How the results on one board are turned into stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Grading {
    Marks(Marks),
    /// No bot or solver has won with anything to spare, so a win is as good as can be asked.
    Unmarked,
}

impl Grading {
    pub fn marks(self) -> Option<Marks> {
        if let Self::Marks(marks) = self { Some(marks) } else { None }
    }

    /// The stars of a win, or of a score in a game for score.
    pub fn stars(self, Score { points, is_assisted }: Score, game: GameName) -> u8 {
        let stars = match self {
            Self::Marks(marks) => marks.stars(points, game),
            // This is a win with extra moves.
            Self::Unmarked if is_assisted && points == 0 => 1,
            Self::Unmarked => 3,
        };
        stars.min(if is_assisted { 2 } else { 3 })
    }

    pub fn best_stars(self, bests: Bests, game: GameName) -> u8 {
        bests.scores().map(|score| self.stars(score, game)).max().unwrap_or(0)
    }
}

/// What a player has earned on one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earned {
    pub stars: u8,
    /// On the board that the level has now.
    pub bests: Bests,
    /// The level's stars are from an earlier board.
    pub is_new: bool,
    /// The level was skipped, and has not been won since.
    pub is_skipped: bool,
}

impl Earned {
    pub fn is_won(self) -> bool {
        self.stars > 0
    }

    pub fn total<'a>(all: impl IntoIterator<Item = &'a Self>) -> u32 {
        all.into_iter().map(|earned| u32::from(earned.stars)).sum()
    }
}
