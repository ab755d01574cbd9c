//! Sets of cells as bitboards.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use crate::Cell;

/// A set of cells, one bit each. Columns lie end to end, bottom first, so "up" is a shift by one and
/// an addition's carry runs up a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub u128);

impl Cells {
    pub const NONE: Self = Self(0);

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

    /// These cells, and all that is reached from them by going up without leaving `path`, which must contain them.
    #[inline]
    pub fn rise_through(self, path: Self) -> Self {
        ((Self(path.0.wrapping_add(self.0)) ^ path) | self) & path
    }
}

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
