//! Boards as words, one a row, from the top down.
//!
//! `rgby` are cubes, `-` and `|` rockets, `#` a box, `S` a stone, `V` a vase, `C` a cracked one, `.` a hole,
//! `?` a cube of any colour and `+` a rocket of either kind.

use blastbox_rules::blast::{Blast, Effect, Move, Refusal};
use blastbox_rules::{Attempt, Cell, Game, Level};
use serde_json::json;

const LETTERS: &str = "rgby-|#SVC";
const TOKENS: [&str; 10] = ["r", "g", "b", "y", "hro", "vro", "bo", "s", "v", "cv"];

pub fn level_text(rows: &str, moves: u32) -> String {
    let rows: Vec<_> = rows.split_whitespace().rev().collect();
    let token = |letter| LETTERS.find(letter).map_or("rand", |index| TOKENS[index]);
    let grid: Vec<_> = rows.concat().chars().map(token).collect();
    json!({"grid_width": rows[0].len(), "grid_height": rows.len(), "move_count": moves, "grid": grid}).to_string()
}

pub fn level(rows: &str, moves: u32) -> Level {
    Level::parse(level_text(rows, moves).as_bytes()).unwrap()
}

pub fn attempt(rows: &str, moves: u32, seed: u64) -> Attempt<Blast> {
    Attempt::start(&level(rows, moves), seed, &mut ()).unwrap()
}

pub fn game(rows: &str) -> Blast {
    attempt(rows, 9, 0).state().clone()
}

pub fn tap(x: u8, y: u8) -> Move {
    Move::Tap(Cell::new(x, y))
}

pub fn play(game: &mut Blast, x: u8, y: u8) -> Result<Vec<Effect>, Refusal> {
    let mut events = Vec::new();
    game.play(tap(x, y), &mut events).map(|()| events)
}

pub fn drawn(game: &Blast) -> String {
    let letter = |x, y| {
        let index = TOKENS.iter().position(|&token| token == game.tile(Cell::new(x, y)).token());
        index.map_or('.', |index| LETTERS.as_bytes()[index].into())
    };
    let rows: Vec<String> =
        (0..game.height()).rev().map(|y| (0..game.width()).map(|x| letter(x, y)).collect()).collect();
    rows.join(" ")
}

#[track_caller]
pub fn assert_board(game: &Blast, expected: &str) {
    let found = drawn(game);
    let fits = |(want, got)| want == got || want == '?' && "rgby".contains(got) || want == '+' && "-|".contains(got);
    assert!(
        found.len() == expected.len() && expected.chars().zip(found.chars()).all(fits),
        "{found} is not {expected}"
    );
}
