//! One puzzle a day for each game, from the date alone.

use crate::record::hash;
use crate::{GameName, Generator, Weekday};

/// A game's puzzle of one day. It is the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Whose puzzle it is.
    pub game: GameName,
    /// The local date, in days since 1 January 1970.
    pub day: i32,
}

impl Daily {
    /// The seed that it is played with, and with which it is proven winnable.
    pub fn seed(self) -> u64 {
        hash(format!("{} {}", self.game, self.day).as_bytes())
    }

    /// The day of the week, which says how hard it is.
    pub fn weekday(self) -> Weekday {
        Weekday::of(self.day)
    }

    /// What makes its level.
    pub fn generator(self) -> Generator {
        Generator::graded(self.game, self.weekday(), self.seed())
    }
}
