//! From a level back to a file.

use serde_json::Value;

use super::{Level, LevelError, text};

/// Keys come in this order, and any others after them.
const ORDER: [&str; 6] = ["game", "level_number", "name", "grid_width", "grid_height", "move_count"];

impl Level {
    /// The text of a level file, with one grid row a line.
    pub fn to_text(&self) -> String {
        let mut fields: Vec<_> = self.to_json().into_iter().collect();
        fields.sort_by_key(|(key, _)| ORDER.iter().position(|known| known == key).unwrap_or(ORDER.len()));
        let line = |(key, value): &(String, Value)| match value {
            Value::Array(cells) => {
                let row = |cells: &[Value]| cells.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
                let rows: Vec<_> = cells.chunks(self.size().0.into()).map(row).collect();
                format!("  \"{key}\": [\n    {}\n  ]", rows.join(",\n    "))
            }
            _ => format!("  \"{key}\": {value}"),
        };
        format!("{{\n{}\n}}\n", fields.iter().map(line).collect::<Vec<_>>().join(",\n"))
    }

    /// A level file with another move count. Every other byte stays: comments, unknown keys, layout and encoding.
    pub fn edit_move_count(file: &[u8], moves: u16) -> Result<Vec<u8>, LevelError> {
        Self::parse(file)?;
        let edited = text::replace_value(file, "move_count", &moves.to_string())?;
        Self::parse(&edited).map(|_| edited)
    }
}
