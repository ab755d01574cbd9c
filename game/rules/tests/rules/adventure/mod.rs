//! Blast's adventure rules. A board is written from the top row down, with `/` between rows.

mod bots;
mod drafts;
mod files;
mod measures;
mod pairs;
mod rules;

use blastbox_rules::blast::{Blast, Effect};
use blastbox_rules::{Game, Level};
use serde_json::{Value, json};

use crate::pieces::{level, opening};

fn adventure(board: &str, mut keys: Value) -> Level {
    keys["ruleset"] = "adventure".into();
    level(board, keys).unwrap()
}

fn game(board: &str, keys: Value) -> Blast {
    opening(&adventure(board, keys), 0)
}

/// Plays moves between semicolons, and gives the effects of the last.
#[track_caller]
fn play(game: &mut Blast, moves: &str) -> Vec<Effect> {
    let mut effects = Vec::new();
    for action in moves.split(';') {
        effects.clear();
        game.play(action.parse().unwrap(), &mut effects).unwrap_or_else(|why| panic!("{action}: {why}\n{game}"));
    }
    effects
}

fn boss(points: u16, throws: &str, count: u8, every: u8) -> Value {
    json!({"points": points, "throws": throws, "count": count, "every": every})
}

fn spout(column: u8, piece: &str, count: u16, every: u8) -> Value {
    json!([{"column": column, "piece": piece, "count": count, "every": every}])
}

/// The key `chambers`, for one further board.
fn then(board: &str, keys: Value) -> Value {
    let mut chamber = crate::pieces::file(board, keys);
    chamber.as_object_mut().unwrap().remove("move_count");
    json!([chamber])
}

/// A test for each line: a board and its keys, some moves, and the board after them.
macro_rules! pictures {
    ($($name:ident: $before:literal, $keys:tt, $moves:literal => $after:literal;)*) => {$(
        #[test]
        fn $name() {
            let mut game = super::game($before, serde_json::json!($keys));
            super::play(&mut game, $moves);
            crate::pieces::assert_board(&game, $after);
        }
    )*};
}

use pictures;
