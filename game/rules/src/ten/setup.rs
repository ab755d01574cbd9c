//! Ten by Ten's part of a level file.

use serde_json::{Map, Value};

use super::Ten;
use super::board::MAX_SIDE;
use crate::catalogue::{AnySetup, Layout};
use crate::chance::Chance;
use crate::draft::{Drafting, Sheet, check_flat_size, grid_keys, read_cells};
use crate::generate::Maker;
use crate::level::{Fields, whole_number};
use crate::playtest::Series;
use crate::stars::Yardstick;
use crate::{Brush, Cell, Difficulty, Fault, FaultKind, Game, Level, LevelError, Tally};

const USUAL_SIZE: (u8, u8) = (10, 19);
const USUAL_SECONDS: u16 = 60;
const MAX_SECONDS: u16 = 3600;
/// A draft's token for a cell that each attempt deals anew. Either every cell is dealt, or none is.
const DEALT: &str = "rand";

/// The numbers from 0 to 9 follow the first brush.
const PALETTE: &[Brush] = &[
    Brush { token: DEALT, name: "Dealt anew: every cell, or none" },
    Brush { token: "0", name: "Empty" },
    Brush { token: "1", name: "One" },
    Brush { token: "2", name: "Two" },
    Brush { token: "3", name: "Three" },
    Brush { token: "4", name: "Four" },
    Brush { token: "5", name: "Five" },
    Brush { token: "6", name: "Six" },
    Brush { token: "7", name: "Seven" },
    Brush { token: "8", name: "Eight" },
    Brush { token: "9", name: "Nine" },
];

/// A valid Ten by Ten board and its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) size: (u8, u8),
    pub(super) seconds: u16,
    /// `None` if each attempt deals its own.
    grid: Option<Vec<u8>>,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        let size = read_size(fields)?;
        let seconds = fields.optional_whole("seconds", 1..=MAX_SECONDS)?.unwrap_or(USUAL_SECONDS);
        let read = |_| read_grid(size, fields.grid(size)?).map_err(|mut faults| faults.remove(0).error);
        Ok(Self { size, seconds, grid: fields.get("grid").map(read).transpose()? })
    }

    /// Dealing takes one draw for each cell, in the order of a level file.
    pub(super) fn numbers(&self, chance: &mut Chance) -> Vec<u8> {
        let deal = || Cell::all(self.size.0, self.size.1).map(|_| 1 + chance.below(9) as u8).collect();
        self.grid.clone().unwrap_or_else(deal)
    }
}

impl Layout for Setup {
    /// Half of what the casual bot takes, and all of it, unless a steady and a quick pace would not get that far.
    fn yardstick(&self) -> Yardstick {
        let seconds = u32::from(self.seconds);
        let marks = move |tally: Tally| {
            let all = tally.mean_score() as u32;
            [(all / 2).min(seconds * 3 / 5), all.min(seconds * 6 / 5)]
        };
        Yardstick::Casual { games: 20, work: 5000, marks: Box::new(marks) }
    }

    fn write(&self) -> Map<String, Value> {
        grid_keys(self.size, ("seconds", self.seconds), self.grid.clone().map(Value::from))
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

fn token(number: u8) -> &'static str {
    PALETTE[1 + usize::from(number)].token
}

fn read_size(fields: &Fields) -> Result<(u8, u8), LevelError> {
    let side = |key, usual| fields.optional_whole(key, 1..=MAX_SIDE).map(|side| side.unwrap_or(usual));
    Ok((side("grid_width", USUAL_SIZE.0)?, side("grid_height", USUAL_SIZE.1)?))
}

fn read_number(value: &Value) -> Option<u8> {
    whole_number(value).filter(|&number| number <= 9).map(|number| number as u8)
}

fn read_grid(size: (u8, u8), grid: &[Value]) -> Result<Vec<u8>, Vec<Fault>> {
    read_cells(size, grid, "a number from 1 to 9, or 0 for an empty cell", read_number)
}

/// A fixed deal. The harder it is, the fewer tens its opening shows.
pub(crate) fn maker(difficulty: Difficulty, seed: u64) -> impl Maker {
    let mut chance = Chance::new(seed);
    move || {
        let mut setup = Setup { size: USUAL_SIZE, seconds: USUAL_SECONDS, grid: None };
        setup.grid = Some(setup.numbers(&mut chance));
        let (fewest, most) = difficulty.pick([(64, usize::MAX), (50, 63), (30, 44)]);
        let tens = Ten::start(&setup, seed, &mut ()).tens().len();
        (fewest..=most).contains(&tens).then(|| Level::unnamed(AnySetup::Ten(setup)))
    }
}

pub(crate) struct NumberGrid;

pub(crate) const DRAFTING: NumberGrid = NumberGrid;

impl NumberGrid {
    /// `None` if every cell is dealt.
    fn grid(sheet: &Sheet) -> Option<Vec<Value>> {
        let spell = |token: &Value| read_number(token).map_or_else(|| token.clone(), Value::from);
        sheet.grid.iter().any(|token| token != DEALT).then(|| sheet.grid.iter().map(spell).collect())
    }
}

impl Drafting for NumberGrid {
    fn palette(&self) -> &'static [Brush] {
        PALETTE
    }

    fn keys(&self) -> &'static [&'static str] {
        &["grid_width", "grid_height", "seconds", "grid"]
    }

    fn blank(&self) -> Sheet {
        Sheet::filled(USUAL_SIZE, 1, USUAL_SECONDS, DEALT)
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let size = read_size(fields)?;
        let seconds = fields.optional_whole("seconds", 0..=u16::MAX)?.unwrap_or(USUAL_SECONDS);
        let mut sheet = Sheet::filled(size, 1, seconds, DEALT);
        if fields.get("grid").is_some() {
            let tidy = |value: &Value| read_number(value).map_or_else(|| value.clone(), |number| token(number).into());
            sheet.grid = fields.grid(size)?.iter().map(tidy).collect();
        }
        Ok(sheet)
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        grid_keys(sheet.size, ("seconds", sheet.allowance), Self::grid(sheet).map(Value::from))
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        check_flat_size(read_size, width, height, layers)
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        let mut faults = Self::grid(sheet).and_then(|grid| read_grid(sheet.size, &grid).err()).unwrap_or_default();
        let is_dealt = |&cell: &Cell| sheet.index(cell).is_some_and(|index| sheet.grid[index] == DEALT);
        for fault in faults.iter_mut().filter(|fault| fault.cells.iter().any(is_dealt)) {
            fault.kind = FaultKind::MixedDeal;
        }
        faults
    }

    fn allowance(&self) -> Option<&'static str> {
        Some("Seconds")
    }
}
