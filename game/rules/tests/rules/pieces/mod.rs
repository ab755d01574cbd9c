//! Blast's further pieces. A board is written from the top row down, with `/` between rows.

mod drafts;
mod files;
mod properties;
mod rules;

use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, Level, LevelError};
use serde_json::{Value, json};

fn file(board: &str, keys: Value) -> Value {
    let rows: Vec<Vec<_>> = board.rsplit('/').map(|row| row.split_whitespace().collect()).collect();
    let mut file =
        json!({"grid_width": rows[0].len(), "grid_height": rows.len(), "move_count": 9, "grid": rows.concat()});
    file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    file
}

fn level(board: &str, keys: Value) -> Result<Level, LevelError> {
    Level::parse(file(board, keys).to_string().as_bytes())
}

fn opening(level: &Level, seed: u64) -> Blast {
    Attempt::<Blast>::start(level, seed, &mut ()).unwrap().state().clone()
}
