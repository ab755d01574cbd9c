//! The colours that a level deals.

use super::Hue;
use super::board::Board;
use super::cells::Cells;
use super::planes::{HIGH, LOOSE, LOW, PURPLE};
use crate::chance::Chance;

/// Two to five hues, in the order of [`Hue::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// Red fills the places after the last.
    hues: [Hue; Hue::ALL.len()],
    count: u8,
}

impl Colours {
    pub const CLASSIC: Self = Self { hues: [Hue::Red, Hue::Green, Hue::Blue, Hue::Yellow, Hue::Red], count: 4 };

    pub fn new(chosen: &[Hue]) -> Self {
        let mut colours = Self { hues: [Hue::Red; Hue::ALL.len()], count: 0 };
        for (place, &hue) in colours.hues.iter_mut().zip(Hue::ALL.iter().filter(|hue| chosen.contains(hue))) {
            *place = hue;
            colours.count += 1;
        }
        colours
    }

    pub fn hues(&self) -> &[Hue] {
        &self.hues[..self.count.into()]
    }

    /// Puts a cube into each of these holes. The classic four take four draws, however many holes there are.
    #[inline(always)]
    pub(super) fn deal<const PLANES: usize>(&self, board: &mut Board<PLANES>, holes: Cells, chance: &mut Chance) {
        board.add(LOOSE, holes);
        if Board::<PLANES>::IS_CLASSIC || *self == Self::CLASSIC {
            board.add(LOW, Cells(chance.bits()) & holes);
            board.add(HIGH, Cells(chance.bits()) & holes);
            return;
        }
        for cell in holes.each() {
            let hue = self.hues[chance.below(self.count.into()) as usize] as u128;
            for (plane, bit) in [(LOW, 0), (HIGH, 1), (PURPLE, 2)] {
                board.add(plane, Cells(cell.0 * ((hue >> bit) & 1)));
            }
        }
    }
}
