//! The honeycomb: its places, and sets of them.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use super::{DANGER_ROW, MOST_ROWS, ROWS_IN_SIGHT};
use crate::Cell;

/// The columns of an even row. An odd row has one fewer.
pub(super) const COLUMNS: u8 = 12;
/// Half the square root of three.
pub(super) const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// The danger row of the tallest board, before it has scrolled.
pub(super) const LAST_ROW: u8 = MOST_ROWS - ROWS_IN_SIGHT + DANGER_ROW;
const ROWS: usize = LAST_ROW as usize + 1;

/// A cell of the honeycomb. Places are ordered as they are read: by row, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    /// Counted down from the ceiling.
    pub row: u8,
    /// Counted from the left.
    pub column: u8,
}

impl Place {
    /// The place's centre, in diameters from the top left corner, with y growing downwards.
    pub fn centre(self) -> [f64; 2] {
        [f64::from(self.column) + 0.5 + indent(self.row), 0.5 + f64::from(self.row) * ROW_HEIGHT]
    }

    /// The place of a cell of a sheet so high, whose rows count from the bottom. `None` if there is no such place.
    pub(super) fn of_cell(Cell { x, y }: Cell, height: u8) -> Option<Self> {
        let row = (height - 1).checked_sub(y)?;
        (x < columns(row)).then_some(Self { row, column: x })
    }

    /// `None` below the sheet.
    pub(super) fn cell(self, height: u8) -> Option<Cell> {
        Some(Cell::new(self.column, (height - 1).checked_sub(self.row)?))
    }

    pub(super) fn in_row(row: u8) -> impl Iterator<Item = Self> {
        (0..columns(row)).map(move |column| Self { row, column })
    }
}

pub(super) const fn columns(row: u8) -> u8 {
    COLUMNS - row % 2
}

/// How far a row is set in from each wall.
pub(super) fn indent(row: u8) -> f64 {
    f64::from(row % 2) / 2.0
}

/// A set of places: a word for each row and a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Places([u16; ROWS]);

impl Places {
    pub const ALL: Self = {
        let (mut words, mut row) = ([0; ROWS], 0);
        while row <= LAST_ROW {
            words[row as usize] = (1 << columns(row)) - 1;
            row += 1;
        }
        Self(words)
    };

    pub fn only(place: Place) -> Self {
        let mut only = Self::default();
        only.insert(place);
        only
    }

    pub fn insert(&mut self, place: Place) {
        self.0[usize::from(place.row)] |= 1 << place.column;
    }

    pub fn in_row(self, row: u8) -> Self {
        Self(array::from_fn(|index| if index == usize::from(row) { self.0[index] } else { 0 }))
    }

    /// The places in this row and below it.
    pub fn down_from(self, row: u8) -> Self {
        Self(array::from_fn(|index| if index >= usize::from(row) { self.0[index] } else { 0 }))
    }

    pub fn contains(&self, place: Place) -> bool {
        self.0[usize::from(place.row)] >> place.column & 1 == 1
    }

    /// Comparing with the empty set would call `memcmp`, which costs more than a step of a flood fill.
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The number of rows down to the last that holds a place.
    pub fn depth(&self) -> u8 {
        self.0.iter().rposition(|&word| word != 0).map_or(0, |row| row as u8 + 1)
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Place> {
        (0..=LAST_ROW).flat_map(move |row| {
            let mut word = self.0[usize::from(row)];
            std::iter::from_fn(move || {
                let column = (word != 0).then(|| word.trailing_zeros() as u8)?;
                word &= word - 1;
                Some(Place { row, column })
            })
        })
    }

    /// Every place that is next to one of these.
    pub fn neighbours(self) -> Self {
        // With a spare row at each end, and masks in place of a test, every row is the same work, which is done by SIMD.
        const EVEN_ROWS: [u16; ROWS] = {
            let (mut masks, mut row) = ([0; ROWS], 0);
            while row < ROWS {
                masks[row] = u16::MAX;
                row += 2;
            }
            masks
        };
        let mut padded = [0; ROWS + 2];
        padded[1..=ROWS].copy_from_slice(&self.0);
        let touched = array::from_fn(|row| {
            let (word, above_or_below) = (self.0[row], padded[row] | padded[row + 2]);
            let slanted = above_or_below << 1 & EVEN_ROWS[row] | above_or_below >> 1 & !EVEN_ROWS[row];
            word << 1 | word >> 1 | above_or_below | slanted
        });
        Self(touched) & Self::ALL
    }

    /// The places that are connected to the seeds through the others.
    pub fn connected_to(self, seeds: Self) -> Self {
        let mut reached = seeds & self;
        loop {
            let further = (reached.neighbours() & self) - reached;
            if further.is_empty() {
                return reached;
            }
            reached = reached | further;
        }
    }
}

impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl Sub for Places {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}
