//! The numbers, and the search for rectangles that add up to ten.

use super::{Rectangle, SUM};
use crate::Cell;

pub const MAX_SIDE: u8 = 20;
const SIDE: usize = MAX_SIDE as usize;

/// For each row, one bit for each number that is left.
pub type Left = [u32; SIDE];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: (u8, u8),
    /// The numbers as they were dealt, by row and column.
    numbers: [[u8; SIDE]; SIDE],
    pub left: Left,
}

/// The columns of the bits that are set.
fn columns(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        column
    })
}

impl Rectangle {
    fn column_bits(self) -> u32 {
        (2 << self.high.x) - (1 << self.low.x)
    }

    fn rows(self) -> std::ops::Range<usize> {
        usize::from(self.low.y)..usize::from(self.high.y) + 1
    }
}

impl Board {
    pub fn new(size: (u8, u8), grid: &[u8]) -> Self {
        let mut board = Self { size, numbers: [[0; SIDE]; SIDE], left: [0; SIDE] };
        for (Cell { x, y }, &number) in Cell::all(size.0, size.1).zip(grid) {
            board.numbers[usize::from(y)][usize::from(x)] = number;
            board.left[usize::from(y)] |= u32::from(number > 0) << x;
        }
        board
    }

    /// 0 for an empty cell.
    pub fn number(&self, Cell { x, y }: Cell) -> u8 {
        self.numbers[usize::from(y)][usize::from(x)] * (self.left[usize::from(y)] >> x & 1) as u8
    }

    pub fn is_empty(&self) -> bool {
        self.left == Left::default()
    }

    /// How many are left of each number.
    pub fn counts(&self) -> [i32; 10] {
        let mut counts = [0; 10];
        for (numbers, &left) in self.numbers.iter().zip(&self.left) {
            for x in columns(left) {
                counts[usize::from(numbers[x])] += 1;
            }
        }
        counts
    }

    pub fn count(&self, rectangle: Rectangle) -> u32 {
        self.left[rectangle.rows()].iter().map(|row| (row & rectangle.column_bits()).count_ones()).sum()
    }

    pub fn is_ten(&self, rectangle: Rectangle) -> bool {
        let row_sum = |y: usize| -> u32 {
            columns(self.left[y] & rectangle.column_bits()).map(|x| u32::from(self.numbers[y][x])).sum()
        };
        rectangle.rows().map(row_sum).sum::<u32>() == SUM
    }

    /// Says how many numbers went.
    pub fn remove(&mut self, rectangle: Rectangle) -> u32 {
        let count = self.count(rectangle);
        self.clear(rectangle);
        count
    }

    pub fn clear(&mut self, rectangle: Rectangle) {
        for row in self.left[rectangle.rows()].iter_mut() {
            *row &= !rectangle.column_bits();
        }
    }

    /// Adds each set of numbers that makes ten, as the smallest rectangle round it.
    pub fn find_tens(&self, tens: &mut Vec<Rectangle>) {
        for low in 0..self.size.1 {
            self.find_tens_from(low, tens);
        }
    }

    /// Only those whose bottom row is `low`.
    pub fn find_tens_from(&self, low: u8, tens: &mut Vec<Rectangle>) {
        let bottom = self.left[usize::from(low)];
        let (mut sums, mut used) = ([0_u32; SIDE], 0);
        // The bottom row's columns that do not pass ten by themselves. A rectangle needs one of them.
        let mut hopeful = bottom;
        for high in low..self.size.1 {
            let top = self.left[usize::from(high)];
            for x in columns(top) {
                sums[x] += u32::from(self.numbers[usize::from(high)][x]);
                hopeful &= !(u32::from(sums[x] > SUM) << x);
            }
            used |= top;
            if hopeful == 0 {
                return;
            } else if top == 0 {
                continue;
            }
            let (mut window, mut sum) = (0_u32, 0);
            for right in columns(used) {
                window |= 1 << right;
                sum += sums[right];
                while sum > SUM {
                    sum -= sums[window.trailing_zeros() as usize];
                    window &= window - 1;
                }
                if sum == SUM && window & bottom != 0 && window & top != 0 {
                    let (low, high) = (Cell::new(window.trailing_zeros() as u8, low), Cell::new(right as u8, high));
                    tens.push(Rectangle { low, high });
                }
            }
        }
    }
}
