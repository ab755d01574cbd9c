//! Sets of cells as bitboards.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use crate::Cell;
use crate::chance::Chance;

/// A set of cells, one bit each. Columns lie end to end, bottom first, so "up" is a shift by one and
/// an addition's carry runs up a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub u128);

impl Cells {
    pub const NONE: Self = Self(0);

    /// Every bit or none, with no branch.
    #[inline]
    pub fn all_if(condition: bool) -> Self {
        Self(u128::from(condition).wrapping_neg())
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The set of only the lowest cell of the leftmost column; empty if this set is.
    #[inline]
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    #[inline]
    pub fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// Each cell as a set of its own.
    #[inline]
    pub fn each(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self.without_first();
            (!first.is_empty()).then_some(first)
        })
    }

    /// One cell of a set that is not empty, each as likely as the others. It has no branch to mispredict.
    #[inline]
    pub(super) fn pick(self, chance: &mut Chance) -> Self {
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        let (low_counts, high_counts) = (running_counts(low), running_counts(high));
        let in_low = low_counts >> 56;
        let rank = u64::from(chance.below((in_low + (high_counts >> 56)) as u32));
        let (word, counts, rank, base) = select_unpredictable(
            rank < in_low,
            (low, low_counts, rank, 0),
            (high, high_counts, rank.wrapping_sub(in_low), 64),
        );

        let passed_bytes = ((((rank * EACH_BYTE) | HIGH_BITS) - counts) & HIGH_BITS) >> 7;
        let shift = (passed_bytes.wrapping_mul(EACH_BYTE) >> 56) * 8;
        let rank_in_byte = rank - (((counts << 8) >> shift) & 0xFF);
        Self(1 << (base + shift + u64::from(NTH_BIT[((word >> shift) & 0xFF) as usize][rank_in_byte as usize & 7])))
    }

    /// Moves every cell up. The top of a column spills into the bottom of the next.
    #[inline]
    pub fn up(self) -> Self {
        Self(self.0 << 1)
    }

    /// Moves every cell down. The bottom of a column spills into the top of the one before.
    #[inline]
    pub fn down(self) -> Self {
        Self(self.0 >> 1)
    }

    /// Moves some of these cells down, each into a cell that is free or is left too. Halving their bits does that.
    #[inline]
    pub fn with_lowered(self, lowered: Self) -> Self {
        Self(self.0.wrapping_sub(lowered.0 >> 1))
    }

    /// These cells, and all that is reached from them by going up without leaving `path`, which must contain them.
    #[inline]
    pub fn rise_through(self, path: Self) -> Self {
        ((Self(path.0.wrapping_add(self.0)) ^ path) | self) & path
    }
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = 0x80 * EACH_BYTE;

/// In each byte, the number of set bits in it and in the bytes below.
#[inline]
fn running_counts(word: u64) -> u64 {
    let pairs = word - ((word >> 1) & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
    ((nibbles + (nibbles >> 4)) & (0x0F * EACH_BYTE)).wrapping_mul(EACH_BYTE)
}

/// For each byte, the places of its set bits.
static NTH_BIT: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit): (usize, _) = (entry / 8, entry % 8);
        if (byte >> bit) & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    table
};

macro_rules! set_operator {
    ($operator:ident $method:ident $(, $assign:ident $assign_method:ident)?: |$a:ident, $b:ident| $bits:expr) => {
        impl $operator for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
        $(impl $assign for Cells {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b);
set_operator!(BitXor bitxor: |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign: |a, b| a & !b);

/// A board's size, and the steps between cells that depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub all: Cells,
    pub bottom: Cells,
    pub top: Cells,
    pub width: u8,
    pub height: u8,
}

impl Shape {
    pub const MAX_SIDE: u8 = 16;
    pub const MAX_CELLS: u32 = u128::BITS;

    /// Sides are 1 to `MAX_SIDE`, with at most `MAX_CELLS` cells.
    pub fn new(width: u8, height: u8) -> Self {
        let bottom = (0..width).fold(0, |row, x| row | 1_u128 << (x * height));
        let all = u128::MAX >> (Self::MAX_CELLS - u32::from(width) * u32::from(height));
        Self { all: Cells(all), bottom: Cells(bottom), top: Cells(bottom << (height - 1)), width, height }
    }

    #[inline]
    pub fn bit(&self, cell: Cell) -> Option<Cells> {
        (cell.x < self.width && cell.y < self.height).then(|| Cells(1 << (cell.x * self.height + cell.y)))
    }

    /// The first cell of a set that is not empty.
    #[inline]
    pub fn cell(&self, cells: Cells) -> Cell {
        let index = cells.0.trailing_zeros() as u8;
        Cell::new(index / self.height, index % self.height)
    }

    #[inline]
    pub fn cells(self, cells: Cells) -> impl Iterator<Item = Cell> {
        cells.each().map(move |bit| self.cell(bit))
    }

    #[inline]
    pub fn row(&self, y: u8) -> Cells {
        Cells(self.bottom.0 << y)
    }

    #[inline]
    pub fn column(&self, x: u8) -> Cells {
        Cells(((1 << self.stride()) - 1) << (x * self.height))
    }

    /// Moves every cell to the right; the last column leaves the board, but not the set.
    #[inline]
    pub fn right(&self, cells: Cells) -> Cells {
        Cells(cells.0 << self.stride())
    }

    #[inline]
    pub fn left(&self, cells: Cells) -> Cells {
        Cells(cells.0 >> self.stride())
    }

    #[inline]
    pub fn above_and_below(&self, cells: Cells) -> Cells {
        (cells - self.top).up() | (cells - self.bottom).down()
    }

    #[inline]
    pub fn left_and_right(&self, cells: Cells) -> Cells {
        (self.left(cells) | self.right(cells)) & self.all
    }

    /// Every cell that shares a side with one of these.
    #[inline]
    pub fn beside(&self, cells: Cells) -> Cells {
        self.above_and_below(cells) | self.left_and_right(cells)
    }

    /// The height. The mask tells the compiler that a shift by it stays within one machine word.
    #[inline]
    fn stride(&self) -> u8 {
        self.height & 31
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picking_takes_the_cell_of_the_rank_that_is_drawn() {
        let mut chance = Chance::new(0);
        for round in 0..20_000 {
            let thinned = (0..round % 6).fold(u128::MAX, |bits, _| bits & chance.bits());
            let cells = Cells(thinned | 1 << (round % 128));
            let rank = chance.clone().below(cells.count());
            assert_eq!(Some(cells.pick(&mut chance)), cells.each().nth(rank as usize));
        }
    }
}
