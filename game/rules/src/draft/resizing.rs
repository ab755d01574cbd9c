//! Changing a draft's size and its number of layers.

use super::{Draft, Sheet};
use crate::{Cell, LevelError};

/// The part of a board that stays in place while it is resized: one for its columns, and one for its rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// The left or the bottom.
    #[default]
    Start,
    /// Both ends take turns.
    Middle,
    /// The right or the top.
    End,
}

impl Align {
    /// The column or row that this one was before the change of length, if any.
    fn before(self, place: u8, old: u8, new: u8) -> Option<u8> {
        let fixed_point = |length: u8| match self {
            Self::Start => 0,
            Self::Middle => length / 2,
            Self::End => length,
        };
        (place + fixed_point(old)).checked_sub(fixed_point(new)).filter(|&place| place < old)
    }
}

impl Draft {
    /// Keeps the bottom left corner in place. A size that the game does not allow is refused with the limit.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), LevelError> {
        self.resize_from(Default::default(), width, height)
    }

    /// The same, with any other anchor.
    pub fn resize_from(&mut self, anchor: (Align, Align), width: u32, height: u32) -> Result<(), LevelError> {
        self.reshape(anchor, width, height, self.sheet.layers.into())
    }

    /// Adds layers at the top, or removes them there. A number that the game does not allow is refused.
    pub fn set_layers(&mut self, layers: u32) -> Result<(), LevelError> {
        self.reshape(Default::default(), self.sheet.size.0.into(), self.sheet.size.1.into(), layers)
    }

    fn reshape(&mut self, anchor: (Align, Align), width: u32, height: u32, layers: u32) -> Result<(), LevelError> {
        let ((size, layers), old) = (self.drafting().check_size(width, height, layers)?, self.sheet.size);
        let mut sheet = Sheet::filled(size, layers, self.sheet.allowance, self.palette()[0].token);
        let index_before = |Cell { x, y }| {
            let place = Cell::new(anchor.0.before(x, old.0, size.0)?, anchor.1.before(y % size.1, old.1, size.1)?);
            self.index(self.on_layer(place, y / size.1))
        };
        for (cell, token) in sheet.cells().zip(&mut sheet.grid) {
            if let Some(index) = index_before(cell) {
                token.clone_from(&self.sheet.grid[index]);
            }
        }
        self.sheet = Sheet { size, layers, grid: sheet.grid, ..std::mem::take(&mut self.sheet) };
        Ok(())
    }
}
