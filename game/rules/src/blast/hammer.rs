//! Hammers, which removed cubes earn, and which hit one cell at no cost in moves.

use super::board::Board;
use super::cells::Cells;
use super::goals::Wanted;
use super::pieces::Kinds;
use super::{Effect, Kind};
use crate::Sink;

/// The hammers in hand, and the way to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hammers {
    /// How many can be used.
    pub count: u8,
    /// The cubes that have been removed towards the next one.
    pub meter: u8,
}

impl Hammers {
    /// The most that can be held.
    pub const MOST: u8 = 3;
    /// The cubes that fill the meter. At this rate the casual bot earns about two hammers in a level.
    pub const PRICE: u8 = 65;

    /// Adds removed cubes to the meter, which stays empty while no further hammer can be held.
    #[inline(always)]
    pub(super) fn fill(&mut self, cubes: u32, events: &mut impl Sink<Effect>) {
        let meter = u32::from(self.meter) + cubes;
        let earned = ((meter / u32::from(Self::PRICE)) as u8).min(Self::MOST - self.count);
        self.count += earned;
        self.meter = if self.count < Self::MOST { (meter % u32::from(Self::PRICE)) as u8 } else { 0 };
        events.emit((0..earned).map(|_| Effect::EarnedHammer));
    }
}

/// The cubes on a board, free or in ice. What a move takes off this number goes into the meter.
#[inline(always)]
pub fn cubes_on(board: &Board) -> u32 {
    (board.cubes() | board.of(Kind::IcedCube)).count()
}

/// The cells in which a hammer would do something.
#[inline(always)]
pub fn targets(board: &Board, wanted: &Wanted) -> Cells {
    let pieces = board.cubes() | board.specials() | board.of_any(Kinds::WEAK_TO_EXPLOSION);
    pieces | wanted.stores_on(board) | (board.grass - board.fixed())
}
