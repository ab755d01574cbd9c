//! From a level back to a file.

use serde_json::{Map, Value};

use super::{Level, LevelError, STARS, parse_limited, text};
use crate::Marks;

/// Keys come in this order, then any others, then the board.
const ORDER: [&str; 11] = [
    "game",
    "level_number",
    "name",
    "ruleset",
    "grid_width",
    "grid_height",
    "move_count",
    "seconds",
    "shots",
    "descent",
    STARS,
];
pub(super) const BOARDS: [&str; 3] = ["grid", "rows", "layers"];

impl Level {
    /// The text of a level file, with one grid row a line.
    pub fn to_text(&self) -> String {
        let mut json = self.to_json();
        json.extend(self.marks.map(|marks| (STARS.to_owned(), marks.to_json())));
        file_text(json, self.size().0)
    }

    /// A level file with another move count. Every other byte stays: comments, unknown keys, layout and encoding.
    pub fn edit_move_count(file: &[u8], moves: u16) -> Result<Vec<u8>, LevelError> {
        let level = Self::parse(file)?;
        level.move_count().ok_or_else(|| LevelError::new("move_count: this level has none"))?;
        let edited = text::set_value(file, level.move_count_key(), &moves.to_string())?;
        Self::parse(&edited).map(|_| edited)
    }

    /// A level file with other marks for stars. Every other byte stays.
    pub fn edit_marks(file: &[u8], Marks { two, three }: Marks) -> Result<Vec<u8>, LevelError> {
        Self::parse(file)?;
        parse_limited(file).map_err(|_| LevelError::new("only a JSON level has a place for stars"))?;
        let edited = text::set_value(file, STARS, &format!("[{two}, {three}]"))?;
        Self::parse(&edited).map(|_| edited)
    }
}

pub fn file_text(json: Map<String, Value>, width: u8) -> String {
    let mut fields: Vec<_> = json.into_iter().collect();
    let place = |key: &str| ORDER.iter().position(|&known| known == key).unwrap_or(ORDER.len());
    fields.sort_by_key(|(key, _)| (BOARDS.contains(&key.as_str()), place(key)));
    let line = |(key, value): &(String, Value)| {
        let per_line = if key == "grid" { width.into() } else { 1 };
        let text = if BOARDS.contains(&key.as_str()) { board_text(value, per_line, "  ") } else { value.to_string() };
        format!("  {}: {text}", Value::from(key.as_str()))
    };
    format!("{{\n{}\n}}\n", fields.iter().map(line).collect::<Vec<_>>().join(",\n"))
}

fn board_text(value: &Value, per_line: usize, indent: &str) -> String {
    let Value::Array(items) = value else { return value.to_string() };
    let inner = format!("{indent}  ");
    let line = |items: &[Value]| items.iter().map(|item| board_text(item, 1, &inner)).collect::<Vec<_>>().join(", ");
    let lines: Vec<_> = items.chunks(per_line).map(line).collect();
    format!("[\n{inner}{}\n{indent}]", lines.join(&format!(",\n{inner}")))
}
