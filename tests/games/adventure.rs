//! Blast's adventure rules on screen.

use std::fs;

use blastbox::Start;
use blastbox::probe::Key;
use blastbox_rules::blast::{Blast, Move};
use blastbox_rules::{Cell, Game, Level, Status};
use serde_json::{Value, json};

use crate::support::harness::*;

/// The rows are from the top down.
fn adventure(rows: &[&str], mut keys: Value) -> Level {
    let grid: Vec<_> = rows.iter().rev().flat_map(|row| row.split(' ')).collect();
    (keys["grid_width"], keys["grid_height"]) = ((grid.len() / rows.len()).into(), rows.len().into());
    (keys["grid"], keys["ruleset"]) = (grid.into(), "adventure".into());
    keys.as_object_mut().unwrap().entry("move_count").or_insert(9.into());
    Level::parse(keys.to_string().as_bytes()).unwrap()
}

fn stones(hammers: u8, moves: u16) -> Player {
    Device::default().open(adventure(&["r r s", "s s s"], json!({"hammers": hammers, "move_count": moves})))
}

fn moves(player: &mut Player) -> Vec<String> {
    player.attempt().moves().map(|action| action.to_string()).collect()
}

#[test]
fn the_nodes_match_the_rules_all_through_a_win_of_each_trial_level_and_after_an_undo() {
    let mut hammered = 0;
    for file in fs::read_dir(repository().join("tests/inputs/adventure")).unwrap() {
        let level = Level::parse(&fs::read(file.unwrap().path()).unwrap()).unwrap();
        let mut player = Device::default().launch(Start::Level(Box::new(level)), Some(1));
        let mut win = solution(&player.state());
        let last = win.pop().unwrap();
        for action in win {
            let chamber = player.state().chamber();
            player.play(action);
            player.assert_nodes_match_rules();
            if player.state().chamber() != chamber {
                player.keys(&[Key::Undo]);
                player.assert_nodes_match_rules();
                player.keys(&[Key::Redo]);
            }
            hammered += usize::from(matches!(action, Move::Hammer(_)));
        }
        let mut end = player.state();
        end.play(last, &mut ()).unwrap();
        assert_eq!(end.status(), Status::Won);
        player.play(last);
    }
    assert!(hammered > 0);
}

#[test]
fn a_hammer_is_picked_up_put_away_and_used_once() {
    let mut player = stones(2, 9);
    player.press_all(&["Hammer", "Put the hammer away"]);
    player.tap(2, 0);
    player.press("Hammer");
    assert!(player.sees("Choose a cell to hit!"));
    player.tap(2, 0);
    player.tap(1, 0);
    assert_eq!(moves(&mut player), ["hammer 2 0"]);
    assert!(player.heard.contains(&"hammer".into()) && !player.attempt().is_assisted());
    assert!(!stones(0, 9).buttons().contains(&"Hammer".into()));
}

#[test]
fn keys_work_the_hammer_and_give_up() {
    let mut player = stones(2, 1);
    player.keys(&[Key::GiveUp, Key::Hammer, Key::Down, Key::Right, Key::Confirm, Key::Left, Key::Confirm, Key::GiveUp]);
    assert_eq!(moves(&mut player), ["hammer 2 1", "1 1", "give up"]);
}

#[test]
fn with_no_move_left_the_hammer_is_in_hand_and_giving_up_leads_to_the_extra_moves() {
    let mut player = stones(2, 1);
    player.tap(0, 1);
    assert!(player.sees("No move is left, but a hammer is!") && !player.buttons().contains(&"Restart".into()));
    player.tap(0, 0);
    player.press_all(&["Give up", "5 moves"]);
    assert_eq!(moves(&mut player), ["0 1", "hammer 0 0"]);
    assert_eq!((player.state().status(), player.state().moves_left()), (Status::Playing, 5));
}

#[test]
fn a_hint_for_a_hammer_hands_it_to_the_player() {
    let mut player = Device::default().open(adventure(&["r r s"], json!({"hammers": 1})));
    player.press("Hint");
    assert!(player.sees("Try the hammer here!"));
    player.tap(2, 0);
    assert!(player.heard.contains(&"win".into()));
}

#[test]
fn each_mechanic_has_its_tip_and_its_sounds() {
    let boss = |points| json!({"boss": {"points": points, "throws": "bo", "count": 9, "every": 1}});
    let den = ["r r s g s", "boss boss s b vro", "boss boss s y s"];
    let next = json!({"chambers": [{"grid_width": 3, "grid_height": 1, "grid": ["g", "g", "s"]}]});
    let cases: [(&[&str], _, _, &[&str]); 8] = [
        (&["r r key gate s vro"], json!({}), "Collect every key", &["key", "gate"]),
        (&["r r fw_r - vro"], json!({}), "beside a firework", &["firework_fuse"]),
        (&["r r fw_r1 - - fw_g vro"], json!({}), "beside a firework", &["firework"]),
        (&["r r s g+left b+left vro"], json!({}), "The belt moves", &["belt"]),
        (
            &["r r s vro"],
            json!({"spouts": [{"column": 0, "piece": "v", "count": 2, "every": 1}]}),
            "under a spout",
            &["spout"],
        ),
        (&["r r bo"], next, "Another board follows", &["travel"]),
        (&den, boss(9), "Clear marked cubes", &["boss_hit", "boss_throw", "boss_glare"]),
        (&den, boss(2), "Clear marked cubes", &["boss_fall"]),
    ];
    for (rows, keys, tip, sounds) in cases {
        let mut player = Device::default().open(adventure(rows, keys));
        assert!(player.sees(tip), "{tip}");
        player.tap(0, rows.len() as u8 - 1);
        assert!(sounds.iter().all(|&sound| player.heard.contains(&sound.into())), "{sounds:?}: {:?}", player.heard);
    }
}

#[test]
fn a_game_that_is_left_on_its_second_board_is_resumed_there() {
    let (device, next) =
        (Device::default(), json!([{"grid_width": 2, "grid_height": 2, "grid": ["v", "s", "g", "g"]}]));
    let level = adventure(&["r r bo"], json!({"chambers": next}));
    let mut player = device.open(level.clone());
    assert!(player.sees("Board 1 of 2"));
    player.start_move(0, 0);
    let mut player = device.open(level);
    player.assert_nodes_match_rules();
    assert!(player.sees("Board 2 of 2") && player.game::<Blast>().tile(Cell::new(0, 0)).token() == "v");
}
