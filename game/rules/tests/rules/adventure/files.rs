use blastbox_rules::blast::{Blast, Ruleset};
use blastbox_rules::{Attempt, Colour, Draft, Game, Level};
use serde_json::{Value, json};

use super::{adventure, boss, spout, then};
use crate::pieces::{level, opening};

const DEN: &str = "r r / boss boss / boss boss";

/// Each token and key that only an adventure has, and what names it in a refusal.
fn signs() -> Vec<(&'static str, Value, &'static str)> {
    vec![
        ("r r key", json!({}), "\"key\""),
        ("r r gate key", json!({}), "\"gate\""),
        ("r r fw_g", json!({}), "\"fw_g\""),
        ("r+left r bo", json!({}), "\"r+left\""),
        ("r r bo / s s .", json!({}), "\".\""),
        ("r r bo", json!({"hammers": 0}), "\"hammers\""),
        ("r r bo", json!({"spouts": spout(0, "ba", 1, 1)}), "\"spouts\""),
        (DEN, json!({"boss": boss(1, "bo", 1, 1)}), "\"boss\""),
        ("r r bo", json!({"chambers": then("r r bo", json!({}))}), "\"chambers\""),
    ]
}

#[test]
fn a_file_with_an_adventures_token_or_key_is_one_and_other_rule_sets_refuse_it_by_name() {
    for (board, mut keys, name) in signs() {
        let assumed = opening(&level(board, keys.clone()).unwrap(), 0);
        assert_eq!((assumed.ruleset(), assumed.rules_version()), (Ruleset::Adventure, 3), "{name}");
        for ruleset in ["classic", "tnt", "mixed", "journey"] {
            keys["ruleset"] = ruleset.into();
            let message = level(board, keys.clone()).unwrap_err().to_string();
            assert!(message.contains(name) && message.ends_with("expected adventure"), "{message}");
        }
    }
}

#[test]
fn a_bad_file_is_told_the_cell_or_the_key_and_what_is_allowed() {
    let chamber = |board, keys| json!({"chambers": then(board, keys)});
    let two_spouts = [spout(1, "v", 1, 1)[0].clone(), spout(1, "ba", 1, 1)[0].clone()];
    let cases = [
        (
            "r r gate bo",
            json!({}),
            "grid[2] (column 2, row 0): found a gate that nothing opens; expected a key on its board, or in a spout",
        ),
        (
            "r r bo+left",
            json!({}),
            "grid[2] (column 2, row 0): unknown token \"bo+left\"; expected only a piece that falls",
        ),
        ("r+left+ice r bo", json!({}), "unknown token \"r+left+ice\"; expected only a piece that falls"),
        ("r+left+right r bo", json!({}), "expected +left or +right only once"),
        ("r r fw_x", json!({}), "fw_r to fw_p, boss, . or -"),
        (
            "r r bo .",
            json!({}),
            "grid[3] (column 3, row 0): found an empty cell that would fill at once; expected a fixed piece",
        ),
        ("r r bo", json!({"hammers": 4}), "hammers: found 4; expected a whole number from 0 to 3"),
        ("r r boss", json!({}), "grid[2] (column 2, row 0): found \"boss\", which is not part of a whole boss"),
        (DEN, json!({}), "boss: missing; expected an object such as {\"points\": 30,"),
        ("r r bo", json!({"boss": boss(1, "bo", 1, 1)}), "boss: found the key, but no boss; expected four boss cells"),
        (DEN, json!({"boss": boss(0, "bo", 1, 1)}), "boss: points: found 0; expected a whole number from 1 to 999"),
        (DEN, json!({"boss": boss(1, "du", 1, 1)}), "boss: throws: found \"du\"; expected bo, bo2, bo3, s,"),
        (
            DEN,
            json!({"boss": {"pionts": 3}}),
            "boss: found the unknown key \"pionts\"; expected points, throws, count, every or look",
        ),
        (
            DEN,
            json!({"boss": boss(1, "bo", 1, 1), "cube_goals": [{"cube_type": "r", "count": 1}]}),
            "cube_goals: found a goal beside a boss",
        ),
        (
            "r r r r / boss boss boss boss / boss boss boss boss",
            json!({"boss": boss(1, "bo", 1, 1)}),
            "grid[2] (column 2, row 0): found a second boss",
        ),
        (
            "r r bo",
            json!({"spouts": spout(3, "ba", 1, 1)}),
            "spouts: found column 3; expected a column from 0 to 2 that has a cell",
        ),
        (
            "r r bo",
            json!({"spouts": spout(0, "bo", 1, 1)}),
            "spouts[0]: piece: found \"bo\"; expected a piece that falls: r, g,",
        ),
        (
            "r r bo",
            json!({"spouts": spout(0, "ba", 1, 0)}),
            "spouts[0]: every: found 0; expected a whole number from 1 to 20",
        ),
        ("r r bo", json!({"spouts": two_spouts}), "spouts: found column 1 twice; expected one for a column"),
        (
            "r r bo",
            json!({"spouts": {"column": 0}}),
            "spouts: found an object; expected a list such as [{\"column\": 2,",
        ),
        ("r r bo", chamber("r r x", json!({})), "chambers[0]: grid[2] (column 2, row 0): unknown token \"x\""),
        ("r r bo", chamber("r r g", json!({})), "chambers[0]: grid: found no obstacle"),
        (
            "r r bo",
            chamber("r r bo", json!({"hammers": 1})),
            "chambers[0]: found the unknown key \"hammers\"; expected grid_width,",
        ),
        ("r r bo", json!({"chambers": [{}, {}, {}]}), "chambers: found a list of 3; expected at most 2"),
        ("r r bo", json!({"chambers": [7]}), "chambers: found 7 in the list; expected a list of one or two boards"),
    ];
    for (board, keys, expected) in cases {
        let message = level(board, keys).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_new_keys_may_be_typed_loosely() {
    let clean = adventure(DEN, json!({"boss": boss(5, "bo", 1, 2), "spouts": spout(0, "ba", 2, 1), "hammers": 1}));
    let loose = json!({"Boss": {" Points": "5", "THROWS": " BO", "count": 1.0, "every": 2, "look": "Mole "},
                       "SPOUTS": [{"Column": "0", "piece": " BA", "count": 2, "every": 1}], "hammers ": "1", "chambers": null});
    assert_eq!(level("r r / BOSS Boss / boss boss", loose), Ok(clean));
}

#[test]
fn purple_is_dealt_on_all_boards_if_any_has_it() {
    for keys in [json!({"chambers": then("r r fw_p", json!({}))}), json!({"spouts": spout(0, "ba_p", 1, 1)})] {
        assert_eq!(Blast::setup(&adventure("r r bo", keys)).unwrap().options().colours, Colour::ALL);
    }
}

#[test]
fn a_spout_that_a_hive_stops_for_good_is_found_on_any_board() {
    let stopped = then("r r hive", json!({"honey": 1, "spouts": spout(2, "ba", 1, 1)}));
    let why = adventure("r r bo", json!({"chambers": stopped})).why_unwinnable().unwrap();
    assert!(why.starts_with("chambers[0]: the spout of column 2 is right above a hive"), "{why}");
}

#[test]
fn a_further_board_is_written_a_row_a_line_and_keeps_its_comments() {
    let text = adventure("r r bo", json!({"chambers": then("g g / v s", json!({}))})).to_text();
    assert!(text.contains("      \"grid\": [\n        \"v\", \"s\",\n        \"g\", \"g\"\n      ]\n"), "{text}");
    let commented = text.replace("  \"chambers\"", "  // The cellar\n  \"chambers\"");
    assert_eq!(Draft::parse(commented.as_bytes()).unwrap().to_text(), commented);
    let tuned = Level::parse(&Level::edit_move_count(commented.as_bytes(), 4).unwrap()).unwrap();
    assert_eq!(Attempt::<Blast>::start(&tuned, 0, &mut ()).unwrap().state().moves_left(), 4);
}
