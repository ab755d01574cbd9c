//! The `layers` and `blocks` of a level file.

use std::fmt::Display;

use serde_json::{Map, Value};

use super::space::Size;
use crate::LevelError;
use crate::level::{Fields, describe, quoted};

/// A room that can be laid out. All else about it may be wrong.
#[derive(Clone, Debug)]
pub(super) struct RoomFile {
    pub size: Size,
    /// One for each of the size's spots.
    pub symbols: Vec<char>,
    /// What `blocks` holds, with its keys trimmed.
    pub kinds: Map<String, Value>,
}

impl RoomFile {
    pub fn read(fields: &Fields) -> Result<Self, LevelError> {
        let layers = fields.get("layers").and_then(Value::as_array);
        let layers = layers.ok_or_else(|| fields.wrong("layers", "a list of layers, each a list of rows"))?;
        let height = count("layers", layers.len(), "layers", Size::MAX_LAYERS)?;
        let (mut width, mut depth, mut symbols) = (None, None, Vec::new());
        for (z, layer) in layers.iter().enumerate() {
            let field = format!("layers[{z}]");
            let rows = layer.as_array().ok_or_else(|| wrong(&field, layer, "a list of rows"))?;
            same_count(&field, rows.len(), "rows", &mut depth)?;
            let mut north_to_south = Vec::new();
            for (index, row) in rows.iter().enumerate() {
                let field = format!("{field}[{index}]");
                let row = row.as_str().ok_or_else(|| wrong(&field, row, "a row in quotes"))?.trim();
                same_count(&field, row.chars().count(), "columns", &mut width)?;
                north_to_south.push(row);
            }
            symbols.extend(north_to_south.into_iter().rev().flat_map(str::chars));
        }
        let size = Size([width.unwrap_or_default(), depth.unwrap_or_default(), height]);
        Ok(Self { size, symbols, kinds: read_kinds(fields)? })
    }

    pub fn write(&self) -> Map<String, Value> {
        let [width, depth, _] = self.size.0.map(usize::from);
        let layer = |symbols: &[char]| symbols.chunks(width).rev().map(String::from_iter).collect::<Value>();
        Map::from_iter([
            ("blocks".into(), self.kinds.clone().into()),
            ("layers".into(), self.symbols.chunks(width * depth).map(layer).collect()),
        ])
    }
}

fn read_kinds(fields: &Fields) -> Result<Map<String, Value>, LevelError> {
    let mut kinds = Map::new();
    let Some(blocks) = fields.get("blocks") else { return Ok(kinds) };
    for (key, kind) in blocks.as_object().ok_or_else(|| fields.wrong("blocks", "an object of letters and kinds"))? {
        if kinds.insert(key.trim().into(), kind.clone()).is_some() {
            let found = format!("the key {} is given twice", quoted(key.trim()));
            return Err(LevelError::field("blocks", found, "each key once"));
        }
    }
    Ok(kinds)
}

/// The number of layers, rows or columns, if it is allowed.
pub(super) fn count(field: impl Display, found: usize, what: &str, most: u8) -> Result<u8, LevelError> {
    let allowed = u8::try_from(found).ok().filter(|found| (1..=most).contains(found));
    allowed.ok_or_else(|| LevelError::field(field, format!("found {found} {what}"), format!("1 to {most}")))
}

/// The first layer or row sets the count for all the others.
fn same_count(field: &str, found: usize, what: &str, first: &mut Option<u8>) -> Result<(), LevelError> {
    match *first {
        None => *first = Some(count(field, found, what, Size::MAX_SIDE)?),
        Some(first) if usize::from(first) == found => {}
        Some(first) => {
            return Err(LevelError::field(field, format!("found {found} {what}"), format!("{first}, as in the first")));
        }
    }
    Ok(())
}

fn wrong(field: &str, found: &Value, expected: &str) -> LevelError {
    LevelError::field(field, format!("found {}", describe(found)), expected)
}
