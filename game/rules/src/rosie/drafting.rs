//! Rooms on an editor's sheet. A block's cell holds its kind and letter, such as "paper B"; any other its character.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::file::{RoomFile, count};
use super::setup::{AIR, GOAL, ROSIE, WALL, letters};
use super::space::Size;
use super::{Kind, faults};
use crate::draft::{Drafting, Sheet};
use crate::level::Fields;
use crate::{Brush, Cell, Fault, LevelError};

pub(crate) const DRAFTING: Rooms = Rooms;

const RAISE: Brush = Brush { token: "raise", name: "rosie-brush-raise" };
const PALETTE: &[Brush] = &[
    Brush { token: ".", name: "rosie-brush-air" },
    Brush { token: "#", name: "rosie-brush-wall" },
    Brush { token: "@", name: "rosie" },
    Brush { token: "*", name: "rosie-brush-goal" },
    Brush { token: Kind::Standard.name(), name: "rosie-brush-standard" },
    Brush { token: Kind::Paper.name(), name: "rosie-brush-paper" },
    Brush { token: Kind::Magnet.name(), name: "rosie-brush-magnet" },
    Brush { token: Kind::Goo.name(), name: "rosie-brush-goo" },
    Brush { token: Kind::Temple.name(), name: "rosie-brush-temple" },
    RAISE,
];

pub(crate) struct Rooms;

impl Drafting for Rooms {
    fn palette(&self) -> &'static [Brush] {
        PALETTE
    }

    fn keys(&self) -> &'static [&'static str] {
        &["blocks", "layers"]
    }

    fn blank(&self) -> Sheet {
        let mut sheet = Sheet::filled((5, 5), 1, 0, ".");
        // The middles of the south and the north row.
        (sheet.grid[2], sheet.grid[22]) = ("@".into(), "*".into());
        sheet
    }

    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError> {
        let RoomFile { size: Size([width, depth, layers]), symbols, kinds } = RoomFile::read(fields)?;
        let token = |symbol: char| match kinds.get(&symbol.to_string()).filter(|_| symbol.is_ascii_alphabetic()) {
            Some(Value::String(name)) => {
                format!("{} {symbol}", Kind::named(name).map_or(&name[..], |kind| kind.name()))
            }
            Some(other) => format!("{other} {symbol}"),
            None => symbol.to_string(),
        };
        Ok(Sheet {
            size: (width, depth),
            layers,
            allowance: 0,
            grid: symbols.into_iter().map(token).map(Value::from).collect(),
            ..Sheet::default()
        })
    }

    fn write(&self, sheet: &Sheet) -> Map<String, Value> {
        room(sheet).write()
    }

    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError> {
        let allowed = |found: u32, what, most| count("layers", found as usize, what, most);
        let size = (allowed(width, "columns", Size::MAX_SIDE)?, allowed(height, "rows", Size::MAX_SIDE)?);
        Ok((size, allowed(layers, "layers", Size::MAX_LAYERS)?))
    }

    fn faults(&self, sheet: &Sheet) -> Vec<Fault> {
        faults::check(&room(sheet)).err().unwrap_or_default()
    }

    fn ink(&self, sheet: &Sheet, start: Cell, brush: Brush) -> Option<Value> {
        let token = |cell| sheet.index(cell).map(|index| &sheet.grid[index]);
        let here = token(start);
        match Kind::named(brush.token) {
            Some(_) if here.and_then(kind_name) == Some(brush.token) => here.cloned(),
            Some(kind) => spare_letters(sheet).next().map(|letter| format!("{} {letter}", kind.name()).into()),
            None if brush == RAISE => {
                let below = start.y.checked_sub(sheet.size.1).and_then(|y| token(Cell { y, ..start }));
                below.filter(|token| symbol(token) == WALL || kind_name(token).is_some()).cloned()
            }
            None => Some(brush.token.into()),
        }
    }

    /// Each block keeps its letter if that is free, and else gets a spare one. With none left it is not copied.
    fn make_distinct(&self, sheet: &Sheet, tokens: &mut [&mut Value]) {
        let copied: BTreeSet<_> = tokens.iter().map(|token| symbol(token)).collect();
        let mut spare = spare_letters(sheet).filter(|letter| !copied.contains(letter));
        let taken = letters().filter(|&letter| copied.contains(&letter) && has_symbol(sheet, letter));
        let new_letters: BTreeMap<_, _> = taken.map(|letter| (letter, spare.next())).collect();
        for token in tokens {
            if let Some((kind, letter)) = kind_name(token).zip(new_letters.get(&symbol(token))) {
                **token = letter.map_or(AIR.into(), |letter| format!("{kind} {letter}")).into();
            }
        }
    }

    fn is_unique(&self, token: &Value) -> bool {
        [ROSIE, GOAL].contains(&symbol(token))
    }

    fn is_mirrored(&self, token: &Value) -> bool {
        [AIR, WALL].contains(&symbol(token))
    }
}

fn room(sheet: &Sheet) -> RoomFile {
    let kinds = sheet.grid.iter().filter_map(|token| Some((symbol(token).to_string(), kind_name(token)?.into())));
    let size = Size([sheet.size.0, sheet.size.1, sheet.layers]);
    RoomFile { size, symbols: sheet.grid.iter().map(symbol).collect(), kinds: kinds.collect() }
}

fn spare_letters(sheet: &Sheet) -> impl Iterator<Item = char> {
    letters().filter(|&letter| !has_symbol(sheet, letter))
}

fn has_symbol(sheet: &Sheet, letter: char) -> bool {
    sheet.grid.iter().any(|token| symbol(token) == letter)
}

fn symbol(token: &Value) -> char {
    token.as_str().and_then(|text| text.chars().next_back()).unwrap_or(AIR)
}

fn kind_name(token: &Value) -> Option<&str> {
    token.as_str()?.strip_suffix(|letter: char| letter.is_ascii_alphabetic())?.strip_suffix(' ')
}
