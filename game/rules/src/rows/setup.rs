//! Row Match's part of a level file.

use serde_json::{Map, Value};

use super::{MAX_SIDE, Rows};
use crate::catalogue::Layout;
use crate::draft::{TokenGrid, grid_keys, read_cells};
use crate::level::Fields;
use crate::playtest::Series;
use crate::{Brush, Cell, Colour, Fault, LevelError, Tally};

const MIN_SIDE: u8 = 4;
const MAX_MOVES: u16 = 999;

pub(crate) const DRAFTING: TokenGrid = TokenGrid {
    palette: &[
        Brush { token: "r", name: "Red, 100 points" },
        Brush { token: "g", name: "Green, 150 points" },
        Brush { token: "b", name: "Blue, 200 points" },
        Brush { token: "y", name: "Yellow, 250 points" },
    ],
    new_size: (5, 7),
    new_move_count: 20,
    // A board of one colour would be over at its start.
    new_token: |cell| Colour::ALL[usize::from(cell.x + cell.y) % 4].token(),
    read_size,
    faults: |size, grid| read_grid(size, grid).err().unwrap_or_default(),
};

/// A valid Row Match board and its move count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) size: (u8, u8),
    pub(super) grid: Vec<Colour>,
    pub(super) move_count: u16,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        let size = read_size(fields)?;
        let move_count = fields.whole("move_count", 1..=MAX_MOVES)?;
        let grid = read_grid(size, fields.grid(size)?).map_err(|mut faults| faults.remove(0).error)?;
        Ok(Self { size, grid, move_count })
    }
}

impl Layout for Setup {
    fn write(&self) -> Map<String, Value> {
        let grid = self.grid.iter().map(|colour| colour.token()).collect();
        grid_keys(self.size, ("move_count", self.move_count), Some(grid))
    }

    fn size(&self) -> (u8, u8) {
        self.size
    }

    fn token(&self, cell: Cell) -> &'static str {
        cell.index(self.size).map_or("", |index| self.grid[index].token())
    }

    fn move_count(&self) -> Option<u16> {
        Some(self.move_count)
    }

    fn set_move_count(&mut self, moves: u16) {
        self.move_count = moves.clamp(1, MAX_MOVES);
    }

    fn playtest(&self, series: Series) -> Option<Tally> {
        Some(series.play::<Rows>(self))
    }
}

fn read_size(fields: &Fields) -> Result<(u8, u8), LevelError> {
    Ok((fields.whole("grid_width", MIN_SIDE..=MAX_SIDE)?, fields.whole("grid_height", MIN_SIDE..=MAX_SIDE)?))
}

fn read_grid(size: (u8, u8), grid: &[Value]) -> Result<Vec<Colour>, Vec<Fault>> {
    read_cells(size, grid, "r, g, b or y", |token| Colour::of_token(token.as_str()?))
}
