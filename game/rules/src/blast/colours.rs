//! The colours that a level deals.

use super::Kind;
use super::board::Board;
use super::cells::Cells;
use crate::Colour;
use crate::chance::Chance;

/// Two to five colours, in the order of [`Colour::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// Red fills the places after the last.
    list: [Colour; Colour::ALL.len()],
    count: u8,
    are_basic: bool,
}

impl Colours {
    pub fn new(chosen: &[Colour]) -> Self {
        let sorted: Vec<_> = Colour::ALL.into_iter().filter(|colour| chosen.contains(colour)).collect();
        let list = std::array::from_fn(|index| sorted.get(index).copied().unwrap_or(Colour::Red));
        Self { list, count: sorted.len() as u8, are_basic: sorted == Colour::BASIC }
    }

    pub fn list(&self) -> &[Colour] {
        &self.list[..self.count.into()]
    }

    /// Puts a cube into each of these holes. The basic four take four draws, however many holes there are.
    #[inline(always)]
    pub(super) fn deal(&self, board: &mut Board, holes: Cells, chance: &mut Chance) {
        board.add(holes, Kind::Cube);
        if self.are_basic {
            return board.paint_by_bits(holes, [chance.bits(), chance.bits()]);
        }
        for cell in holes.each() {
            board.paint(cell, self.list[chance.below(self.count.into()) as usize]);
        }
    }
}
