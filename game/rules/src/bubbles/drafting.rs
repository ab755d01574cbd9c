//! The honeycomb as a sheet to paint on.

use serde_json::{Map, Value};

use super::arcade::{self, DESCENT, PEARL, SHOTS};
use super::bubble::EMPTY;
use super::place::{COLUMNS, indent};
use super::setup::{read_board, read_rows, sheet_height, tokens};
use super::{Bubble, DANGER_ROW, MOST_ROWS, Place};
use crate::draft::{Drafting, Sheet, check_flat_size};
use crate::level::{Fields, RULESET, whole_number};
use crate::{Align, Brush, Cell, Draft, Fault, GameName, LevelError};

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
            Brush { token: "F", name: "bubbles-brush-friend" },
        ]
    }

    fn keys(&self) -> &'static [&'static str] {
        &["rows", RULESET, SHOTS, DESCENT, PEARL]
    }

    fn unpainted_keys(&self) -> &'static [&'static str] {
        &["queue"]
    }

    fn blank(&self) -> Sheet {
        blank(DANGER_ROW)
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let rows = read_rows(fields, true)?;
        let options = fields.only(&[RULESET, SHOTS, DESCENT, PEARL]);
        let mut sheet = Sheet { options, ..blank(sheet_height(rows.len() as u8)) };
        if arcade::is_arcade(fields) == Ok(true) {
            sheet.options.insert(RULESET.into(), arcade::NAME.into());
            sheet.options.remove(SHOTS);
            sheet.allowance = fields.optional_whole(SHOTS, 0..=u16::MAX)?.unwrap_or(0);
        }
        for (at, token) in tokens(&rows) {
            if let Some(index) = index(&sheet, at) {
                sheet.grid[index] = Bubble::of_token(&token).map_or(token.as_str(), |bubble| bubble.token()).into();
            }
        }
        Ok(sheet)
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        let shots = self.allowance(sheet).map(|_| (SHOTS.into(), sheet.allowance.into()));
        sheet.options.clone().into_iter().chain(shots).chain([("rows".into(), painted_rows(sheet).into())]).collect()
    }

    fn allowance(&self, sheet: &Sheet) -> Option<&'static str> {
        sheet.has_ruleset(arcade::NAME).then_some("Shots")
    }

    fn variant(&self) -> Option<&'static str> {
        Some(arcade::NAME)
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        let read = |fields: &Fields| {
            let side = |key, allowed: &[u8], expected: String| {
                let side = fields.whole(key, 0..=u8::MAX).ok().filter(|side| allowed.contains(side));
                side.ok_or_else(|| fields.wrong(key, &expected))
            };
            Ok((
                side("grid_width", &[COLUMNS], format!("{COLUMNS}, as in all of Bubbles"))?,
                side(
                    "grid_height",
                    &[DANGER_ROW, MOST_ROWS],
                    format!("{DANGER_ROW}, or {MOST_ROWS} for a tall board"),
                )?,
            ))
        };
        check_flat_size(read, width, height, layers)
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        read_board(&rows(sheet), self.allowance(sheet).is_some()).err().unwrap_or_default()
    }

    fn indent(&self, sheet: &Sheet, y: u8) -> f64 {
        indent((sheet.size.1 - 1).saturating_sub(y))
    }

    fn has_cell(&self, cell: Cell) -> bool {
        Place::of_cell(cell, MOST_ROWS).is_some()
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
        self.arcade_option(DESCENT)
    }

    /// Sets that, in an arcade level.
    pub fn set_descent(&mut self, misses: u8) {
        self.set_arcade_option(DESCENT, misses);
    }

    /// In an arcade level, the drops that earn a pearl, or 0 if it has none. `None` in any other.
    pub fn pearl(&self) -> Option<u8> {
        self.arcade_option(PEARL)
    }

    /// Sets that, in an arcade level.
    pub fn set_pearl(&mut self, drops: u8) {
        self.set_arcade_option(PEARL, drops);
    }

    /// Whether a sheet of Bubbles has the rows for a board that scrolls. `None` where that is no choice.
    pub fn is_tall(&self) -> Option<bool> {
        let is_tall = self.game() == GameName::Bubbles && self.size().1 > DANGER_ROW;
        (is_tall || self.descent().is_some()).then_some(is_tall)
    }

    /// Adds those rows at the foot of the sheet, or takes them away.
    pub fn set_tall(&mut self, is_tall: bool) {
        if self.is_tall().is_some() {
            let height = if is_tall { MOST_ROWS } else { DANGER_ROW };
            self.resize_from((Align::Start, Align::End), COLUMNS.into(), height.into())
                .expect("both heights are allowed");
        }
    }

    fn arcade_option(&self, key: &str) -> Option<u8> {
        let number = self.sheet.options.get(key).and_then(whole_number).and_then(|number| number.try_into().ok());
        (self.variant() == Some(arcade::NAME) && self.is_of_variant()).then(|| number.unwrap_or(0))
    }

    fn set_arcade_option(&mut self, key: &str, number: u8) {
        if self.arcade_option(key).is_some() {
            self.sheet.options.remove(key);
            self.sheet.options.extend((number > 0).then(|| (key.into(), number.into())));
        }
    }
}

fn blank(height: u8) -> Sheet {
    Sheet::filled((COLUMNS, height), 1, USUAL_SHOTS, EMPTY)
}

fn is_the_queue(key: &str) -> bool {
    key.trim().eq_ignore_ascii_case("queue")
}

fn index(sheet: &Sheet, at: Place) -> Option<usize> {
    sheet.index(at.cell(sheet.size.1)?)
}

fn rows(sheet: &Sheet) -> Vec<String> {
    let token = |at| index(sheet, at).and_then(|index| sheet.grid[index].as_str()).unwrap_or(EMPTY);
    (0..sheet.size.1).map(|row| Place::in_row(row).map(token).collect()).collect()
}

/// Without the empty rows at the end, but never none, so that a blank sheet can be saved and opened again.
fn painted_rows(sheet: &Sheet) -> Vec<String> {
    let mut rows = rows(sheet);
    rows.truncate(rows.iter().rposition(|row| !row.replace(EMPTY, "").is_empty()).unwrap_or(0) + 1);
    rows
}
