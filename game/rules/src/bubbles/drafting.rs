//! The honeycomb as a sheet to paint on.

use serde_json::{Map, Value};

use super::arcade::{self, DESCENT, SHOTS};
use super::bubble::EMPTY;
use super::setup::{SIZE, read_board, read_rows, tokens};
use super::{Bubble, DANGER_ROW, Place};
use crate::draft::{Drafting, Sheet, check_flat_size};
use crate::level::{Fields, RULESET, whole_number};
use crate::{Brush, Cell, Draft, Fault, GameName, LevelError};

/// What a draft has when it becomes an arcade level.
const USUAL_SHOTS: u16 = 30;

pub(crate) struct Honeycomb;

pub(crate) const DRAFTING: Honeycomb = Honeycomb;

impl Drafting for Honeycomb {
    fn palette(&self) -> &'static [Brush] {
        &[
            Brush { token: EMPTY, name: "brush-empty" },
            Brush { token: "r", name: "red" },
            Brush { token: "g", name: "green" },
            Brush { token: "b", name: "blue" },
            Brush { token: "y", name: "yellow" },
            Brush { token: "#", name: "bubbles-brush-steel" },
            Brush { token: "L", name: "bubbles-brush-lightning" },
            Brush { token: "*", name: "bubbles-brush-star" },
            Brush { token: "O", name: "bubbles-brush-bomb" },
        ]
    }

    fn keys(&self) -> &'static [&'static str] {
        &["rows", RULESET, SHOTS, DESCENT]
    }

    fn unpainted_keys(&self) -> &'static [&'static str] {
        &["queue"]
    }

    fn blank(&self) -> Sheet {
        Sheet::filled(SIZE, 1, USUAL_SHOTS, EMPTY)
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let mut sheet = Sheet { options: fields.only(&[RULESET, SHOTS, DESCENT]), ..self.blank() };
        if arcade::is_arcade(fields) == Ok(true) {
            sheet.options.insert(RULESET.into(), arcade::NAME.into());
            sheet.options.remove(SHOTS);
            sheet.allowance = fields.optional_whole(SHOTS, 0..=u16::MAX)?.unwrap_or(0);
        }
        for (at, token) in tokens(&read_rows(fields)?) {
            if let Some(index) = index(&sheet, at) {
                sheet.grid[index] = Bubble::of_token(&token).map_or(token.as_str(), |bubble| bubble.token()).into();
            }
        }
        Ok(sheet)
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        let shots = self.allowance(sheet).map(|_| (SHOTS.into(), sheet.allowance.into()));
        sheet.options.clone().into_iter().chain(shots).chain([("rows".into(), rows(sheet).into())]).collect()
    }

    fn allowance(&self, sheet: &Sheet) -> Option<&'static str> {
        sheet.has_ruleset(arcade::NAME).then_some("Shots")
    }

    fn variant(&self) -> Option<&'static str> {
        Some(arcade::NAME)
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

impl Draft {
    /// In Bubbles, a letter for each of the first colours to be loaded. `None` in any other game.
    pub fn queue(&self) -> Option<String> {
        let queue = self.other_keys.iter().find(|(key, _)| is_the_queue(key)).and_then(|(_, queue)| queue.as_array());
        (self.game() == GameName::Bubbles).then(|| queue.into_iter().flatten().filter_map(Value::as_str).collect())
    }

    /// Sets that. Spaces and commas are ignored, and a letter that is no colour is a fault.
    pub fn set_queue(&mut self, letters: &str) {
        let letters = letters.to_lowercase().replace(|letter: char| letter.is_whitespace() || letter == ',', "");
        if self.queue().is_some_and(|queue| queue != letters) {
            self.other_keys.retain(|key, _| !is_the_queue(key));
            let queue = (!letters.is_empty()).then(|| letters.chars().map(String::from).collect());
            self.other_keys.extend(queue.map(|queue| ("queue".into(), queue)));
        }
    }

    /// In an arcade level, the misses that bring the ceiling down, or 0 if it stays up. `None` in any other.
    pub fn descent(&self) -> Option<u8> {
        let misses = self.sheet.options.get(DESCENT).and_then(whole_number).and_then(|misses| misses.try_into().ok());
        (self.variant() == Some(arcade::NAME) && self.is_of_variant()).then(|| misses.unwrap_or(0))
    }

    /// Sets that, in an arcade level.
    pub fn set_descent(&mut self, misses: u8) {
        if self.descent().is_some() {
            self.sheet.options.remove(DESCENT);
            self.sheet.options.extend((misses > 0).then(|| (DESCENT.into(), misses.into())));
        }
    }
}

fn is_the_queue(key: &str) -> bool {
    key.trim().eq_ignore_ascii_case("queue")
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
