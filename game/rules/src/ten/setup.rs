//! Ten by Ten's part of a level file.

use serde_json::{Map, Value};

use super::board::MAX_SIDE;
use super::{SUM, Ten};
use crate::catalogue::Layout;
use crate::chance::Chance;
use crate::draft::{grid_keys, read_cells};
use crate::level::{Fields, RULESET, whole_number};
use crate::playtest::Series;
use crate::stars::MarkBasis;
use crate::{Brush, Cell, Fault, FaultKind, LevelError, Tally};

pub(super) const USUAL_SIZE: (u8, u8) = (10, 19);
pub(super) const USUAL_SECONDS: u16 = 60;
const MAX_SECONDS: u16 = 3600;
pub(super) const PUZZLE: &str = "puzzle";
/// A draft's token for a cell that each attempt deals anew. Either every cell is dealt, or none is.
pub(super) const DEALT: &str = "rand";

/// The numbers from 0 to 9 follow the first brush.
pub(super) const PALETTE: &[Brush] = &[
    Brush { token: DEALT, name: "ten-brush-dealt" },
    Brush { token: "0", name: "brush-empty" },
    Brush { token: "1", name: "ten-brush-one" },
    Brush { token: "2", name: "ten-brush-two" },
    Brush { token: "3", name: "ten-brush-three" },
    Brush { token: "4", name: "ten-brush-four" },
    Brush { token: "5", name: "ten-brush-five" },
    Brush { token: "6", name: "ten-brush-six" },
    Brush { token: "7", name: "ten-brush-seven" },
    Brush { token: "8", name: "ten-brush-eight" },
    Brush { token: "9", name: "ten-brush-nine" },
];

/// A valid Ten by Ten board and its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) size: (u8, u8),
    /// `None` in a puzzle.
    pub(super) seconds: Option<u16>,
    /// `None` if each attempt deals its own.
    pub(super) grid: Option<Vec<u8>>,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        let size = read_size(fields)?;
        if fields.has_ruleset(PUZZLE)? {
            let grid = read_puzzle(size, fields.grid(size)?).map_err(|mut faults| faults.remove(0).error)?;
            return Ok(Self { size, seconds: None, grid: Some(grid) });
        }
        let seconds = fields.optional_whole("seconds", 1..=MAX_SECONDS)?.unwrap_or(USUAL_SECONDS);
        let read = |_| read_grid(size, fields.grid(size)?).map_err(|mut faults| faults.remove(0).error);
        Ok(Self { size, seconds: Some(seconds), grid: fields.get("grid").map(read).transpose()? })
    }

    /// The opening numbers. Dealing takes one random number for each cell, row by row from the bottom left.
    pub(super) fn numbers(&self, chance: &mut Chance) -> Vec<u8> {
        let deal = || Cell::all(self.size.0, self.size.1).map(|_| 1 + chance.below(9) as u8).collect();
        self.grid.clone().unwrap_or_else(deal)
    }
}

impl Layout for Setup {
    fn mark_basis(&self) -> MarkBasis {
        // Every clear has the same score, so the third star is for one without help.
        let Some(seconds) = self.seconds.map(u32::from) else { return MarkBasis::Best(|all| [all / 2, all]) };
        // Half of what the casual bot takes, and all of it, unless a steady and a quick pace would not get that far.
        let marks = move |tally: Tally| {
            let all = tally.mean_score() as u32;
            Some([(all / 2).min(seconds * 3 / 5), all.min(seconds * 6 / 5)])
        };
        MarkBasis::Casual { games: 20, work: 5000, marks: Box::new(marks) }
    }

    fn has_chance(&self) -> bool {
        self.grid.is_none()
    }

    fn write(&self) -> Map<String, Value> {
        keys(self.size, self.seconds, self.grid.clone().map(Value::from))
    }

    fn is_a_puzzle(&self) -> bool {
        self.seconds.is_none()
    }

    fn size(&self) -> (u8, u8) {
        self.size
    }

    fn token(&self, cell: Cell) -> &'static str {
        self.grid.as_ref().zip(cell.index(self.size)).map_or(DEALT, |(grid, index)| token(grid[index]))
    }

    fn playtest(&self, series: Series) -> Option<Tally> {
        Some(series.play::<Ten>(self))
    }
}

pub(super) fn keys(size: (u8, u8), seconds: Option<u16>, grid: Option<Value>) -> Map<String, Value> {
    grid_keys(size, seconds.map_or((RULESET, Value::from(PUZZLE)), |seconds| ("seconds", seconds.into())), grid)
}

pub(super) fn token(number: u8) -> &'static str {
    PALETTE[1 + usize::from(number)].token
}

pub(super) fn read_size(fields: &Fields) -> Result<(u8, u8), LevelError> {
    let side = |key, usual| fields.optional_whole(key, 1..=MAX_SIDE).map(|side| side.unwrap_or(usual));
    Ok((side("grid_width", USUAL_SIZE.0)?, side("grid_height", USUAL_SIZE.1)?))
}

pub(super) fn read_number(value: &Value) -> Option<u8> {
    whole_number(value).filter(|&number| number <= 9).map(|number| number as u8)
}

pub(super) fn read_grid(size: (u8, u8), grid: &[Value]) -> Result<Vec<u8>, Vec<Fault>> {
    read_cells(size, grid, "a number from 1 to 9, or 0 for an empty cell", read_number)
}

pub(super) fn read_puzzle(size: (u8, u8), grid: &[Value]) -> Result<Vec<u8>, Vec<Fault>> {
    let numbers = read_grid(size, grid)?;
    let (kind, total) = match numbers.iter().map(|&number| u32::from(number)).sum::<u32>() {
        0 => (FaultKind::NothingToClear, 0),
        total if total.is_multiple_of(SUM) => return Ok(numbers),
        total => (FaultKind::NotInTens, total),
    };
    let error = LevelError::field("grid", format!("found a total of {total}"), "10, 20, 30 or so on in a puzzle");
    Err(vec![Fault { kind, error, cells: Vec::new() }])
}
