//! Row Match's part of a level file.

use serde_json::{Map, Value};

use super::{MAX_SIDE, Rows};
use crate::catalogue::Layout;
use crate::draft::{Drafting, Sheet, check_flat_size, grid_keys, read_cells};
use crate::level::Fields;
use crate::playtest::Series;
use crate::stars::MarkBasis;
use crate::{Brush, Cell, Colour, Fault, LevelError, Tally};

const MIN_SIDE: u8 = 4;
const MAX_MOVES: u16 = 999;

pub(crate) const DRAFTING: Boards = Boards;

pub(crate) struct Boards;

impl Drafting for Boards {
    fn palette(&self) -> &'static [Brush] {
        &[
            Brush { token: "r", name: "rows-brush-red" },
            Brush { token: "g", name: "rows-brush-green" },
            Brush { token: "b", name: "rows-brush-blue" },
            Brush { token: "y", name: "rows-brush-yellow" },
        ]
    }

    fn keys(&self) -> &'static [&'static str] {
        &["grid_width", "grid_height", "move_count", "grid"]
    }

    fn blank(&self) -> Sheet {
        let sheet = Sheet::filled((5, 7), 1, 20, "");
        // A board of one colour would be over at its start.
        let token = |cell: Cell| Colour::BASIC[usize::from(cell.x + cell.y) % 4].token().into();
        Sheet { grid: sheet.cells().map(token).collect(), ..sheet }
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let size = read_size(fields)?;
        let tidy = |value: &Value| {
            value.as_str().and_then(Colour::basic_of_token).map_or(value.clone(), |it| it.token().into())
        };
        let allowance = fields.whole("move_count", 0..=u16::MAX)?;
        Ok(Sheet {
            size,
            layers: 1,
            allowance,
            grid: fields.grid(size)?.iter().map(tidy).collect(),
            ..Sheet::default()
        })
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        grid_keys(sheet.size, ("move_count", sheet.allowance), Some(sheet.grid.clone().into()))
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        check_flat_size(read_size, width, height, layers)
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        read_grid(sheet.size, &sheet.grid).err().unwrap_or_default()
    }

    fn allowance(&self, _: &Sheet) -> Option<&'static str> {
        Some("Moves")
    }
}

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
    fn mark_basis(&self) -> MarkBasis {
        MarkBasis::Best(|best| [(best * 3).div_ceil(5).min(best - 1), best])
    }

    fn has_chance(&self) -> bool {
        false
    }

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
    read_cells(size, grid, "r, g, b or y", |token| Colour::basic_of_token(token.as_str()?))
}
