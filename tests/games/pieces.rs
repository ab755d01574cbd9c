//! Blast's further pieces on screen.

use blastbox::Start;
use blastbox::probe::{Key, Message};
use blastbox_rules::Colour;
use blastbox_rules::blast::{Blast, Goal, Move, Ruleset};
use blastbox_rules::{Cell, Draft, Game, GameName, Level, Status};
use serde_json::json;

use crate::support::harness::*;

fn every_piece() -> Level {
    Level::parse(include_bytes!("../fixtures/levels/blast-pieces.json")).unwrap()
}

fn legal_taps(state: &Blast) -> Vec<Move> {
    Cell::all(state.width(), state.height()).filter(|&cell| state.group(cell).next().is_some()).map(Move::Tap).collect()
}

#[test]
fn the_nodes_match_the_rules_after_every_move_and_undo_on_random_boards_of_all_pieces() {
    let mut state = 15_usize;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % bound
    };
    let mut moves = 0;
    for seed in 0..16 {
        let mut draft = Draft::from(&every_piece());
        for _ in 0..seed * 3 {
            let brush = draft.palette()[below(draft.palette().len())];
            let mut painted = draft.clone();
            painted.paint(Cell::new(below(9) as u8, below(10) as u8), brush);
            // A gate may lack its key, and an empty cell its roof.
            if painted.level().is_ok() {
                draft = painted;
            }
        }
        let mut player = Device::default().launch(Start::Level(Box::new(draft.level().unwrap())), Some(seed));
        player.assert_nodes_match_rules();
        for turn in 0..14 {
            let (mut after, taps) = (player.state(), legal_taps(&player.state()));
            let tap = taps[below(taps.len())];
            after.play(tap, &mut ()).unwrap();
            if after.status() != Status::Playing {
                break;
            }
            player.play(tap);
            assert_eq!(player.state(), after);
            player.assert_nodes_match_rules();
            if turn % 5 == 4 {
                player.keys(&[Key::Undo]);
                player.assert_nodes_match_rules();
            }
            moves += 1;
        }
    }
    assert!(moves > 150, "{moves}");
}

#[test]
fn each_piece_has_its_own_sound() {
    for (row, sounds) in [
        ("r r ba", &["balloon"][..]),
        ("r r b+ice", &["ice"]),
        ("r+grass r s", &["grass"]),
        ("r r slime", &["slime"]),
        ("r r du", &["duck", "collect"]),
        ("t s s", &["fuse", "tnt"]),
        ("t t s", &["big_bang"]),
        ("prism_r r s", &["prism"]),
        ("prism_r hro r", &["prism_storm"]),
    ] {
        let mut player = Device::default().open(level(&[&format!("{row} s s s s s s vro s")], 9));
        player.tap(0, 0);
        assert!(
            sounds.iter().all(|sound| player.heard.iter().any(|heard| heard == sound)),
            "{row}: {:?}",
            player.heard
        );
    }
}

#[test]
fn a_counter_ticks_when_what_was_collected_lands_on_it() {
    let file = json!({"grid_width": 4, "grid_height": 1, "move_count": 5, "grid": ["g", "g", "g", "vro"],
                      "ruleset": "classic", "cube_goals": [{"cube_type": "g", "count": 43}]});
    let mut player = Device::default().open(Level::parse(file.to_string().as_bytes()).unwrap());
    player.start_move(0, 0);
    let mut shown = Vec::new();
    for _ in 0..90 {
        shown.extend(player.sight().words.into_iter().filter(|word| word.len() == 2 && word.starts_with('4')));
        player.frame(FRAME);
    }
    assert!(shown[..30].iter().all(|count| count == "43"), "{shown:?}");
    shown.dedup();
    assert_eq!(shown, ["43", "42", "41", "40"]);
}

#[test]
fn only_specials_that_can_combine_glow() {
    let glows = |row| {
        let drawn = Device::default().open(level(&[row], 9)).drawn();
        drawn.iter().filter(|quad| quad.picture.as_deref() == Some("rays")).count()
    };
    assert_eq!(["t s hro s", "t hro s prism_r"].map(glows), [0, 2]);
}

#[test]
fn a_tap_on_ice_a_gap_or_a_chalice_box_is_no_move_and_grass_hides_no_cube() {
    let mut player = Device::default().open(level(&["r+ice r+ice cbTL cbTR -", "g+grass2 g+grass cbBL cbBR s"], 9));
    for cell in [(0, 1), (3, 1), (4, 1)] {
        let at = player.square(Cell::new(cell.0, cell.1));
        player.click(at);
        player.settle();
    }
    assert_eq!((player.state().moves_left(), player.heard.iter().filter(|heard| *heard == "refuse").count()), (9, 2));
    player.tap(0, 0);
    assert_eq!(player.sight().pieces.iter().filter(|piece| piece.kind == "chalice").count(), 10);
}

#[test]
fn the_top_bar_shows_every_goal() {
    let mut player = Device::default().open(every_piece());
    let words = player.sight().words;
    let counters = &words[words.iter().position(|word| word == "Goals").unwrap() + 1..];
    let goals: Vec<_> = player.state().goals_left().map(|(_, left)| left.to_string()).collect();
    assert!(goals.len() >= 11 && counters.starts_with(&goals), "{counters:?}");
}

#[test]
fn how_to_play_scrolls_to_the_last_piece() {
    let mut player = Device::default().start();
    player.press("How to play");
    assert!(player.sees("matching cubes") && !player.sees("chalice"));
    player.keys(&[Key::Down; 8]);
    assert!(player.sees("chalice") && !player.sees("matching cubes"));
}

#[test]
fn the_designer_paints_every_brush_and_sets_the_rules() {
    let device = Device::default();
    let mut player = device.play(GameName::Blast);
    player.press_all(&["My Levels", "New level"]);
    let mut names = Vec::new();
    for _ in 0..4 {
        names.extend(player.buttons());
        player.press("More pieces");
    }
    assert!(
        Draft::new(GameName::Blast, None)
            .palette()
            .iter()
            .all(|brush| names.iter().any(|name| *name == Message(brush.name).text()))
    );

    player.press_all(&["More pieces", "Hive", "Board", "Rules", "Mixed", "Red cube", "Purple cube"]);
    player.press_all(&["Purple cube: more", "Purple cube: more", "Honey: less", "Done", "Test"]);
    let state = player.state();
    assert_eq!(state.goals_left().collect::<Vec<_>>(), [(Goal::Honey, 9), (Goal::Cubes(Colour::Purple), 10)]);
    let has = |token| Cell::all(8, 9).any(|cell| state.tile(cell).token() == token);
    assert_eq!((state.ruleset(), has("r"), has("p")), (Ruleset::Mixed, false, true));
}
