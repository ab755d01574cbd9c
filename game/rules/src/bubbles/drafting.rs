//! The honeycomb as a sheet to paint on.

use serde_json::{Map, Value};

use super::bubble::EMPTY;
use super::setup::{SIZE, read_board, read_rows, tokens};
use super::{Bubble, DANGER_ROW, Place};
use crate::draft::{Drafting, Sheet, check_flat_size};
use crate::level::Fields;
use crate::{Brush, Cell, Fault, LevelError};

pub(crate) struct Honeycomb;

pub(crate) const DRAFTING: Honeycomb = Honeycomb;

impl Drafting for Honeycomb {
    fn palette(&self) -> &'static [Brush] {
        &[
            Brush { token: EMPTY, name: "Empty" },
            Brush { token: "r", name: "Red" },
            Brush { token: "g", name: "Green" },
            Brush { token: "b", name: "Blue" },
            Brush { token: "y", name: "Yellow" },
            Brush { token: "#", name: "Steel: never pops" },
            Brush { token: "L", name: "Lightning: pops its row" },
            Brush { token: "*", name: "Star: pops the shot's colour" },
            Brush { token: "O", name: "Bomb: pops its neighbours" },
        ]
    }

    fn keys(&self) -> &'static [&'static str] {
        &["rows"]
    }

    fn unpainted_keys(&self) -> &'static [&'static str] {
        &["queue"]
    }

    fn blank(&self) -> Sheet {
        Sheet::filled(SIZE, 1, 0, EMPTY)
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let mut sheet = self.blank();
        for (at, token) in tokens(&read_rows(fields)?) {
            if let Some(index) = index(&sheet, at) {
                sheet.grid[index] = Bubble::of_token(&token).map_or(token.as_str(), |bubble| bubble.token()).into();
            }
        }
        Ok(sheet)
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        Map::from_iter([("rows".into(), rows(sheet).into())])
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        let read = |fields: &Fields| {
            let side = |key, only: u8| {
                fields.whole(key, only..=only).map_err(|_| fields.wrong(key, &format!("{only}, as in all of Bubbles")))
            };
            Ok((side("grid_width", SIZE.0)?, side("grid_height", SIZE.1)?))
        };
        check_flat_size(read, width, height, layers)
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        read_board(&rows(sheet)).err().unwrap_or_default()
    }

    fn has_cell(&self, cell: Cell) -> bool {
        Place::of_cell(cell).is_some()
    }
}

fn index(sheet: &Sheet, at: Place) -> Option<usize> {
    sheet.index(at.cell()?)
}

/// Without the empty rows at the end, but never none, so that a blank sheet can be saved and opened again.
fn rows(sheet: &Sheet) -> Vec<String> {
    let token = |at| index(sheet, at).and_then(|index| sheet.grid[index].as_str()).unwrap_or(EMPTY);
    let last = (0..DANGER_ROW).rfind(|&row| Place::in_row(row).any(|at| token(at) != EMPTY));
    (0..=last.unwrap_or(0)).map(|row| Place::in_row(row).map(token).collect()).collect()
}
