//! From a level back to a file.

use serde_json::{Map, Value};

use super::{Level, LevelError, text};

/// Keys come in this order, then any others, then the grid.
const ORDER: [&str; 6] = ["game", "level_number", "name", "grid_width", "grid_height", "move_count"];

impl Level {
    /// The text of a level file, with one grid row a line.
    pub fn to_text(&self) -> String {
        file_text(self.to_json(), self.size().0)
    }

    /// A level file with another move count. Every other byte stays: comments, unknown keys, layout and encoding.
    pub fn edit_move_count(file: &[u8], moves: u16) -> Result<Vec<u8>, LevelError> {
        Self::parse(file)?;
        let edited = text::replace_value(file, "move_count", &moves.to_string())?;
        Self::parse(&edited).map(|_| edited)
    }
}

pub fn file_text(json: Map<String, Value>, width: u8) -> String {
    let mut fields: Vec<_> = json.into_iter().collect();
    fields.sort_by_key(|(key, _)| (key == "grid", ORDER.iter().position(|known| known == key).unwrap_or(ORDER.len())));
    let line = |(key, value): &(String, Value)| match value {
        Value::Array(cells) if key == "grid" => {
            let row = |cells: &[Value]| cells.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
            let rows: Vec<_> = cells.chunks(width.into()).map(row).collect();
            format!("  \"grid\": [\n    {}\n  ]", rows.join(",\n    "))
        }
        _ => format!("  {}: {value}", Value::from(key.as_str())),
    };
    format!("{{\n{}\n}}\n", fields.iter().map(line).collect::<Vec<_>>().join(",\n"))
}
