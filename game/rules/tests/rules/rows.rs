//! Row Match.

use std::collections::HashSet;

use blastbox_rules::rows::{Effect, Refusal, Rows, Swap};
use blastbox_rules::{Attempt, Cell, Colour, Draft, Game, Level, Solvable, Solver, Status, Verdict};
use proptest::prelude::*;
use serde_json::json;

use crate::properties::seeded;

/// From rows of letters, the top one first.
fn level(rows: &str, moves: u16) -> Level {
    let rows: Vec<_> = rows.split(' ').rev().collect();
    let grid: Vec<_> = rows.concat().chars().collect();
    let file = json!({"game": "rows", "grid_width": rows[0].len(), "grid_height": rows.len(), "move_count": moves, "grid": grid});
    Level::parse(file.to_string().as_bytes()).unwrap()
}

fn game(rows: &str, moves: u16) -> Rows {
    Attempt::<Rows>::start(&level(rows, moves), 0, &mut ()).unwrap().state().clone()
}

fn play(game: &mut Rows, line: &str) -> Result<Vec<Effect>, Refusal> {
    let mut events = Vec::new();
    game.play(line.parse()?, &mut events).map(|()| events)
}

#[test]
fn one_swap_may_complete_two_rows_even_as_the_last_move() {
    let mut game = game("gbgb bgbg yryy ryrr", 1);
    let completed = |row, colour, points| Effect::Completed { row, colour, points };
    let events = play(&mut game, "1 1 1 0").unwrap();
    assert_eq!(events[1..], [completed(0, Colour::Red, 400), completed(1, Colour::Yellow, 1000)]);
    assert_eq!((game.score(), game.status()), (Some(1400), Status::Over));
    assert_eq!(play(&mut game, "0 2 0 3"), Err(Refusal::Ended));
}

#[test]
fn a_row_that_is_whole_in_the_file_scores_and_locks_at_the_start() {
    let mut game = game("gbgb bgbg bbbb ryrr", 9);
    assert_eq!(game.score(), Some(800));
    let before = game.clone();
    for (line, refusal) in [
        ("0 1 0 2", Refusal::Locked),
        ("0 2 1 3", Refusal::Apart),
        ("0 2 0 2", Refusal::Apart),
        ("3 2 4 2", Refusal::OffBoard),
        ("-1 2 0 2", Refusal::OffBoard),
        ("0 2 0", Refusal::Unreadable),
    ] {
        assert_eq!((play(&mut game, line), &game), (Err(refusal), &before), "{line}");
    }
}

#[test]
fn swapping_equal_items_spends_a_move() {
    let mut game = game("gbgb bgbg yryy ryrr", 9);
    play(&mut game, "2 0 3 0").unwrap();
    assert_eq!(game.moves_left(), 8);
}

#[test]
fn no_item_crosses_a_completed_row() {
    let game = game("rgby ybgr bbbb rrry", 999);
    assert_eq!((game.status(), game.swaps_to_a_row()), (Status::Over, None));
}

const TEXT: &str =
    "level_number: 3\ngrid_width: 4\ngrid_height: 4\nmove_count: 9\ngrid: r,y,r,r,y,r,y,y,b,g,b,g,g,b,g,b";

#[test]
fn the_text_form_reads_as_people_write_it() {
    let clean = Level::parse(TEXT.as_bytes()).unwrap();
    assert_eq!((clean.fingerprint(), clean.number()), (level("gbgb bgbg yryy ryrr", 9).fingerprint(), Some(3)));
    for text in [
        format!("\u{FEFF}{},\r\n", TEXT.replace('\n', "\r\n\r\n")),
        TEXT.to_uppercase().replace(',', " , ").replace(": 9", " :\t9.0"),
        TEXT.replace("y,b,", "y,\n  b,").replace("g,g", "g\ng").replace("r,y,r,r", "\nr,y\n,r,r"),
        format!("// mine\n# too\nauthor: me /* and\nyou */\n{TEXT}\nnote: see http://example.org"),
    ] {
        assert_eq!(Level::parse(text.as_bytes()).as_ref(), Ok(&clean), "{text}");
        assert_eq!(Draft::parse(text.as_bytes()).unwrap().level().as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_bad_text_is_refused_with_its_cause() {
    for (from, to, message) in [
        ("y,y", "y,", r#"grid[7] (column 3, row 1): unknown token ""; expected r, g, b or y"#),
        ("width: 4", "width: 3", r#"grid_width: found "3"; expected a whole number from 4 to 9"#),
        ("grid:", "move_count: 2\ngrid:", r#"the key "move_count" is given twice; expected each key once"#),
        ("grid:", "oops\ngrid:", r#"line 5: found "oops"; expected key: value"#),
        ("grid:", "game: ten\ngrid:", "game: found ten; expected rows, the only game with a text form"),
    ] {
        assert_eq!(Level::parse(TEXT.replacen(from, to, 1).as_bytes()).unwrap_err().to_string(), message);
    }
}

#[test]
fn following_the_hints_completes_every_row_that_can_be() {
    let mut game = game("gygb bbyg yrby rgrr", 7);
    while let Some(Verdict::Best(hint)) = game.adviser().step(u64::MAX).filter(|_| game.status() == Status::Playing) {
        game.play(hint[0], &mut ()).unwrap();
    }
    assert_eq!(game.score(), Some(2800));
}

/// Whether any swaps at all, up to this many, complete a row. It knows nothing of the rules' own shortcut.
fn can_score(game: &Rows) -> bool {
    let (width, height) = game.size();
    let cells = || Cell::all(width, height);
    let is_open = |cell: &Cell| game.item(*cell).is_some() && !game.is_completed(cell.y);
    let index = |cell: Cell| cell.index(game.size()).unwrap();
    let swaps: Vec<_> =
        cells().filter(is_open).flat_map(|cell| cell.beside().filter(is_open).map(move |next| (cell, next))).collect();
    Colour::BASIC.into_iter().any(|colour| {
        let mut boards = HashSet::from([cells().map(|cell| game.item(cell) == Some(colour)).collect::<Vec<_>>()]);
        for _ in 0..game.moves_left() {
            for board in boards.clone() {
                boards.extend(swaps.iter().map(|&(one, other)| {
                    let mut next = board.clone();
                    next.swap(index(one), index(other));
                    next
                }));
            }
        }
        let has_a_new_row = |board: &Vec<bool>| {
            board.chunks(width.into()).zip(0..).any(|(row, y)| !game.is_completed(y) && !row.contains(&false))
        };
        boards.iter().any(has_a_new_row)
    })
}

fn small_games() -> impl Strategy<Value = Rows> {
    let mixed = |width| proptest::string::string_regex(&format!("[rgby]{{{width}}}")).unwrap();
    let row = move |width| prop_oneof![6 => mixed(width), 1 => Just("r".repeat(width))];
    let rows =
        (4..=5_usize, 4..=5_usize).prop_flat_map(move |(width, height)| proptest::collection::vec(row(width), height));
    (rows, 1..6_u16).prop_map(|(rows, moves)| game(&rows.join(" "), moves))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_early_end_agrees_with_a_brute_force_search(mut game in small_games(), swaps in any::<[(u8, u8, bool); 5]>()) {
        for (x, y, is_upright) in swaps {
            prop_assert_eq!(game.status() == Status::Playing, can_score(&game), "{}", game);
            let cell = Cell::new(x % 4, y % 4);
            let _ = game.play(Swap(cell, Cell::new(cell.x + u8::from(!is_upright), cell.y + u8::from(is_upright))), &mut ());
        }
    }

    #[test]
    fn the_solvers_best_game_is_legal_and_ends_with_its_score(mut game in small_games()) {
        let mut solver = game.solver(0);
        solver.step(2000);
        prop_assert_eq!(solver.best().is_some(), game.status() == Status::Playing);
        if let Some((score, moves)) = solver.best() {
            for swap in moves { game.play(swap, &mut ()).unwrap(); }
            prop_assert_eq!((game.score(), game.status()), (Some(score), Status::Over));
        }
    }
}
