//! The numbers as a sheet to paint on.

use serde_json::{Map, Value};

use super::setup::{
    DEALT, PALETTE, PUZZLE, USUAL_SECONDS, USUAL_SIZE, keys, read_grid, read_number, read_puzzle, read_size, token,
};
use crate::draft::{Drafting, Sheet, check_flat_size};
use crate::level::{Fields, RULESET};
use crate::{Brush, Cell, Fault, FaultKind, LevelError};

pub(crate) struct NumberGrid;

pub(crate) const DRAFTING: NumberGrid = NumberGrid;

impl NumberGrid {
    /// `None` if every cell is dealt. A puzzle deals nothing, so there those cells are empty.
    fn grid(sheet: &Sheet) -> Option<Vec<Value>> {
        if sheet.has_ruleset(PUZZLE) {
            return Some(sheet.grid.iter().map(|token| if token == DEALT { 0.into() } else { spell(token) }).collect());
        }
        sheet.grid.iter().any(|token| token != DEALT).then(|| sheet.grid.iter().map(spell).collect())
    }
}

fn spell(token: &Value) -> Value {
    read_number(token).map_or_else(|| token.clone(), Value::from)
}

impl Drafting for NumberGrid {
    fn palette(&self) -> &'static [Brush] {
        PALETTE
    }

    fn keys(&self) -> &'static [&'static str] {
        &["grid_width", "grid_height", "seconds", "grid", RULESET]
    }

    fn blank(&self) -> Sheet {
        Sheet::filled(USUAL_SIZE, 1, USUAL_SECONDS, DEALT)
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let size = read_size(fields)?;
        let seconds = fields.optional_whole("seconds", 0..=u16::MAX)?.unwrap_or(USUAL_SECONDS);
        let mut sheet = Sheet { options: fields.only(&[RULESET]), ..Sheet::filled(size, 1, seconds, DEALT) };
        if fields.get("grid").is_some() {
            let tidy = |value: &Value| read_number(value).map_or_else(|| value.clone(), |number| token(number).into());
            sheet.grid = fields.grid(size)?.iter().map(tidy).collect();
        }
        Ok(sheet)
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        let seconds = self.allowance(sheet).map(|_| sheet.allowance);
        sheet.options.clone().into_iter().chain(keys(sheet.size, seconds, Self::grid(sheet).map(Value::from))).collect()
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        check_flat_size(read_size, width, height, layers)
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        let read = if sheet.has_ruleset(PUZZLE) { read_puzzle } else { read_grid };
        let mut faults = Self::grid(sheet).and_then(|grid| read(sheet.size, &grid).err()).unwrap_or_default();
        let is_dealt = |&cell: &Cell| sheet.index(cell).is_some_and(|index| sheet.grid[index] == DEALT);
        for fault in faults.iter_mut().filter(|fault| fault.cells.iter().any(is_dealt)) {
            fault.kind = FaultKind::MixedDeal;
        }
        faults
    }

    fn allowance(&self, sheet: &Sheet) -> Option<&'static str> {
        (!sheet.has_ruleset(PUZZLE)).then_some("Seconds")
    }

    fn variant(&self) -> Option<&'static str> {
        Some(PUZZLE)
    }
}
