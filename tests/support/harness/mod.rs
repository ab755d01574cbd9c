//! The real plugin, engine, scenes and scripts with no window, and levels and records to try them on.

mod device;
mod player;

use std::fs;
use std::path::Path;

use blastbox_rules::blast::{Blast, Move};
use blastbox_rules::{Level, Record, Solvable, Solver, Verdict};
use fyrox::core::algebra::Vector2;
use serde_json::json;

pub use device::Device;
pub use player::Player;

pub use super::nodes::token;
pub use super::outside::repository;

pub type Point = Vector2<f32>;

pub const FRAME: f64 = 1.0 / 60.0;

pub const CLASSIC_PACKS: &str =
    r#"{"version": 1, "data": {"games": {"blast": "blast", "bubbles": "bubbles", "rosie": "rosie", "ten": "ten"}}}"#;

/// A level from rows of tokens, the top row first.
pub fn level(rows: &[&str], moves: u32) -> Level {
    let grid: Vec<_> = rows.iter().rev().flat_map(|row| row.split_whitespace()).collect();
    let file =
        json!({"grid_width": grid.len() / rows.len(), "grid_height": rows.len(), "move_count": moves, "grid": grid});
    Level::parse(file.to_string().as_bytes()).unwrap()
}

pub fn solution(state: &Blast) -> Vec<Move> {
    match state.solver(0).step(5_000_000) {
        Some(Verdict::Solved(moves)) => moves,
        other => panic!("no win was found: {other:?}"),
    }
}

pub fn read_record(path: impl AsRef<Path>) -> Record {
    Record::read(fs::File::open(repository().join(path)).unwrap()).unwrap()
}
