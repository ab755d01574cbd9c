//! Blast's further pieces. A board is written from the top row down, with `/` between rows.

mod drafts;
mod files;
mod properties;
mod rules;

use blastbox_rules::blast::{Blast, Kind};
use blastbox_rules::{Attempt, Cell, Level, LevelError};
use serde_json::{Value, json};

pub fn file(board: &str, keys: Value) -> Value {
    let rows: Vec<Vec<_>> = board.rsplit('/').map(|row| row.split_whitespace().collect()).collect();
    let mut file =
        json!({"grid_width": rows[0].len(), "grid_height": rows.len(), "move_count": 9, "grid": rows.concat()});
    file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    file
}

pub fn level(board: &str, keys: Value) -> Result<Level, LevelError> {
    Level::parse(file(board, keys).to_string().as_bytes())
}

pub fn opening(level: &Level, seed: u64) -> Blast {
    Attempt::<Blast>::start(level, seed, &mut ()).unwrap().state().clone()
}

/// `?` is any free cube.
#[track_caller]
pub fn assert_board(game: &Blast, board: &str) {
    let expected: Vec<_> = board.rsplit('/').flat_map(str::split_whitespace).collect();
    let found = Cell::all(game.width(), game.height()).zip(&expected).map(|(cell, token)| match game.piece(cell) {
        Some(piece) if piece.kind() == Kind::Cube && token.starts_with('?') => {
            format!("?{}", &game.tile(cell).token()[1..])
        }
        _ => game.tile(cell).token().to_owned(),
    });
    assert_eq!(found.collect::<Vec<_>>(), expected, "\n{game}");
}
