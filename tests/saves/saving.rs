//! Leaving at any instant loses nothing.

use std::fs;

use blastbox::authoring;
use blastbox::{Folder, Start, Storage};
use blastbox_rules::GameName;
use blastbox_rules::blast::Blast;
use fyrox::event::{Event, WindowEvent};
use serde_json::json;

use crate::support::harness::*;

const HAND: &str = "blast.hand.json";
const PROGRESS: &str = "blast.progress.json";

/// A device that was switched off one move into level 1, and the position then.
fn left_in_mid_level() -> (Device, Blast) {
    let device = Device::default();
    let mut player = device.start();
    player.press("Level 1");
    player.start_move(0, 1);
    (device, player.state())
}

fn after_winning_level_one() -> Device {
    let device = Device::default();
    let mut player = device.start();
    player.press("Level 1");
    player.win();
    device
}

#[test]
fn the_game_comes_back_paused_in_the_same_position_with_its_history() {
    let (device, position) = left_in_mid_level();
    let mut player = device.start();
    assert!(player.sees("Paused"));
    assert_eq!(player.state(), position);
    player.assert_nodes_match_rules();
    player.press("Resume");
    player.press_all(&["Undo", "Use help"]);
    assert_eq!(device.start().attempt().undos(), 1);
    let mut player = device.start();
    player.press_all(&["Resume", "Redo"]);
    assert_eq!(player.state(), position);
}

#[test]
fn a_kill_between_any_two_writes_of_a_win_loses_nothing() {
    for writes in 1..8 {
        let device = Device::default();
        let mut player = device.start();
        player.press("Level 1");
        let mut moves = solution(&player.state());
        let last = moves.pop().unwrap();
        for tap in moves {
            player.play(tap);
        }
        device.state().writes_left = Some(writes);
        player.play(last);
        device.state().writes_left = None;
        assert_eq!(device.start().buttons()[0], "Level 2", "after {writes} writes");
    }
}

#[test]
fn a_side_game_has_a_place_of_its_own() {
    let (device, position) = left_in_mid_level();
    let mut side = device.launch(Start::LevelNumber(5), None);
    side.tap(4, 2);
    let side_position = side.state();

    let mut side = device.launch(Start::LevelNumber(5), None);
    assert_eq!(side.state(), side_position);
    side.press("Resume");
    side.win();
    assert!(!device.state().files.contains_key(PROGRESS));
    assert_eq!(device.start().state(), position);
}

#[test]
fn an_assisted_win_unlocks_and_keeps_its_score_apart() {
    let (device, _) = left_in_mid_level();
    let mut player = device.start();
    player.press("Resume");
    player.press_all(&["Undo", "Use help"]);
    player.win();
    let standing = &device.json(PROGRESS)["data"]["levels"]["level_01"];
    assert!(standing["best"].is_null() && standing["best_assisted"].is_u64());
    player.press("Main screen");
    assert_eq!(player.buttons()[0], "Level 2");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_used() {
    let device = after_winning_level_one();
    for (damage, copy) in
        [("{\"version\": 1, \"da", "kept-1"), ("", "kept-2"), ("{\"version\": 1, \"data\": 5}", "kept-3")]
    {
        device.put(PROGRESS, damage);
        let mut player = device.start();
        assert!(player.sees("damaged save was set aside"));
        assert_eq!(player.buttons()[0], "Level 2");
        assert_eq!(device.state().files[&format!("{PROGRESS}.{copy}")], damage.as_bytes());
    }
    assert!(!device.start().sees("damaged"));
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let (device, _) = left_in_mid_level();
    let mut hand = device.json(HAND);
    hand["data"]["record"]["rules"] = json!(99);
    let progress = json!({"version": 3, "data": "anything"});
    device.put(HAND, &hand);
    device.put(&format!("{HAND}.bak"), &hand);
    device.put(PROGRESS, &progress);

    let mut player = device.start();
    assert!(player.sees("newer version"));
    player.press("Level 1");
    player.win();
    player.press("Main screen");
    assert_eq!(player.buttons()[0], "Level 2");
    assert_eq!((device.json(HAND), device.json(PROGRESS)), (hand, progress));
}

#[test]
fn a_record_that_no_longer_replays_is_kept_and_only_its_level_starts_afresh() {
    let device = after_winning_level_one();
    device.start().press("Level 2");
    let mut hand = device.json(HAND);
    hand["data"]["record"]["seed"] = json!("999");
    device.put(HAND, &hand);

    let mut player = device.start();
    assert!(player.sees("does not replay"));
    assert_eq!(device.json("blast.hand.json.kept-1"), hand);
    player.press("Dismiss");
    player.press("Level 2");
    assert!(player.sees("Moves") && !player.sees("does not replay"));
}

#[test]
fn a_full_disk_gives_one_message_and_play_goes_on() {
    let device = Device::default();
    device.state().writes_left = Some(0);
    let mut player = device.start();
    player.press("Level 1");
    assert!(player.sees("cannot be saved"));
    player.press("Dismiss");
    player.win();
    player.press("Main screen");
    assert_eq!(player.buttons()[0], "Level 2");
    assert!(!player.sees("cannot be saved"));

    device.state().writes_left = None;
    player.press("Level 2");
    player.win();
    assert_eq!(device.start().buttons()[0], "Level 3");
}

#[test]
fn the_clock_stops_while_paused_or_unfocused() {
    let (device, _) = left_in_mid_level();
    let elapsed = || device.json(HAND)["data"]["record"]["elapsed_ms"].as_u64().unwrap();
    let (before, mut player) = (elapsed(), device.start());
    player.frame(100.0);
    player.press("Resume");
    player.frame(20.0);
    player.window_event(WindowEvent::Focused(false));
    player.frame(FRAME);
    player.frame(100.0);
    player.press("Pause");
    assert!((20_000..25_000).contains(&(elapsed() - before)), "{}", elapsed() - before);
}

#[test]
fn suspending_in_mid_animation_pauses_and_loses_nothing() {
    let device = Device::default();
    let mut player = device.start();
    player.press("Level 1");
    player.start_move(0, 1);
    let position = player.state();
    player.send(Event::Suspended);
    assert_eq!(device.start().state(), position, "the system may end a suspended process");

    player.frame(3600.0);
    player.send(Event::Resumed);
    player.resize(1080, 2340);
    player.settle();
    assert!(player.sees("Paused"));
    player.assert_nodes_match_rules();
    player.press("Resume");
    assert!(player.sight().record.unwrap().to_json()["elapsed_ms"].as_u64().unwrap() < 60_000);
    player.win();
    player.press("Main screen");
    assert_eq!(player.buttons()[0], "Level 2");
}

fn set_level(device: &Device, number: usize) {
    let stems: Vec<_> = (1..=50).map(|number| format!("level_{number:02}")).collect();
    authoring::set_level(device.clone(), "blast", &stems[..number - 1]).unwrap();
}

#[test]
fn a_level_number_set_from_outside_holds_though_the_running_game_saves_and_wins() {
    for (number, button) in [(1, "Level 1"), (20, "Level 20")] {
        let device = Device::default();
        let mut player = device.start();
        player.press("Level 1");
        set_level(&device, number);
        player.tap(0, 1);
        assert_eq!(device.start().buttons()[0], button);
        player.win();
        player.press("Main screen");
        assert_eq!(player.buttons()[0], button);
        player.press(button);
        player.win();
        player.press("Main screen");
        assert_eq!(player.buttons()[0], format!("Level {}", number + 1));
    }
}

/// These files were written by version 1 of each format. They must open in every release, so they never change.
#[test]
fn the_saves_of_format_one_open_whole() {
    let device = Device::default();
    for name in [HAND, PROGRESS, "settings.json"] {
        device.put(name, fs::read_to_string(repository().join("tests/fixtures/saves-1").join(name)).unwrap());
    }
    let before = device.state().files.clone();
    let mut player = device.home();
    let attempt = player.attempt();
    assert_eq!((attempt.moves().len(), attempt.undos(), attempt.level().number()), (1, 1, Some(2)));
    assert_eq!(
        player.buttons(),
        ["Resume", "Show me", "How to play", "Settings", "Share", "Skip this level", "Main screen"]
    );
    player.press("Main screen");
    player.press("Levels");
    assert!(player.sees("Best: 11 moves to spare"));
    assert_eq!(device.state().files[PROGRESS], before[PROGRESS]);
    player.press("Play Level 2");
    assert!(!player.sees("Tap a rocket"), "that tip has been seen");
}

#[test]
fn a_folder_replaces_its_files_and_leaves_no_draft_behind() {
    let root = tempfile::tempdir().unwrap();
    let mut folder = Folder::new(root.path().join("new/saves"));
    assert_eq!(folder.read("a").unwrap(), None);
    folder.write("a", b"first").unwrap();
    folder.write("a", b"second").unwrap();
    assert_eq!(folder.read("a").unwrap().unwrap(), b"second");

    fs::create_dir_all(root.path().join("new/saves/b/in-the-way")).unwrap();
    assert!(folder.write("b", b"third").is_err());
    assert_eq!(fs::read_dir(root.path().join("new/saves")).unwrap().count(), 2);
}

#[test]
fn wins_made_while_the_progress_cannot_be_read_join_those_in_it() {
    let device = Device::default();
    device.win_levels(GameName::Blast, 20);
    device.state().unreadable = vec![PROGRESS.into(), format!("{PROGRESS}.bak")];
    let mut player = device.start();
    assert!(player.sees("blast.progress.json cannot be read"));
    player.press("Level 1");
    player.win();

    device.state().unreadable.clear();
    assert_eq!(device.start().buttons()[0], "Level 21");
    assert!(device.json(PROGRESS)["data"]["levels"]["level_01"]["best"].is_u64());
}

#[test]
fn a_deleted_file_comes_back_from_its_twin() {
    let device = after_winning_level_one();
    device.state().files.remove(PROGRESS);
    assert_eq!(device.start().buttons()[0], "Level 2");
}

#[test]
fn a_win_that_could_not_be_written_is_stored_on_pause_and_on_leaving() {
    let pause = |player: &mut Player| player.press("Pause");
    let leave = |player: &mut Player| player.send(Event::LoopExiting);
    for finish in [pause, leave] {
        let device = Device::default();
        device.state().writes_left = Some(0);
        let mut player = device.start();
        player.press_all(&["Level 1", "Dismiss"]);
        player.win();
        player.press_all(&["Main screen", "Home", "Row Match", "Level 1"]);
        device.state().writes_left = None;
        finish(&mut player);
        assert_eq!(device.start().buttons()[0], "Level 2");
    }
}

#[test]
fn a_hint_that_was_paid_for_comes_back_at_no_further_cost() {
    let device = Device::default();
    device.start().press_all(&["Level 1", "Hint", "Use help"]);
    drop(device.start());
    let mut player = device.start();
    player.press("Resume");
    assert!(player.sees("Try tapping here") && player.attempt().hints() == 1);
}

#[test]
fn the_main_screen_shows_that_a_level_is_in_hand() {
    let (device, position) = left_in_mid_level();
    let mut player = device.start();
    player.press("Main screen");
    assert_eq!(player.buttons()[0], "Continue Level 1");
    player.press("Continue Level 1");
    assert_eq!(player.state(), position);
}

#[test]
fn files_that_cannot_be_read_for_one_cause_give_one_notice() {
    let device = Device::default();
    device.state().unreadable =
        ["settings.json", "blast.progress.json", "rosie.progress.json"].map(String::from).into();
    let mut player = device.home();
    assert!(player.sees("cannot be read"));
    player.press("Dismiss");
    assert!(!player.sees("cannot be read"));
}
