//! Stars, help for a player who is stuck, and folders as packs.

use std::fs;

use blastbox::internal::Key;
use blastbox::{ChosenPack, Start};
use blastbox_rules::{Attempt, GameName, Level, Rating, Shared, Status};
use fyrox::event::TouchPhase;
use tempfile::TempDir;

use crate::formats::device_with;
use crate::harness::*;
use crate::journey::launch_pack;

/// A tap on the green pair wins, and one on the red pair does not.
fn choice(moves: u32) -> Level {
    level(&["r r y b y g g bo"], moves)
}

fn folder(files: &[(&str, String)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn two_levels() -> TempDir {
    folder(&[("a.json", choice(1).to_text()), ("b.json", choice(2).to_text())])
}

fn first_level(device: &Device, folder: &TempDir) -> Player {
    let mut player = launch_pack(device, folder, Start::Game);
    player.keys(&[Key::Confirm]);
    player
}

#[test]
fn a_released_save_shows_its_progress_with_stars() {
    let device = device_with("saves-1-all-games");
    device.state().files.remove("level-server.json");
    let mut player = device.home();
    player.press("Main screen");
    assert!(player.sees("3 / 99"), "Rosie's first room was won in the fewest moves");
    player.press("Levels");
    assert!(player.sees("3 of 3 stars"));

    let mut player = device_with("saves-1").start();
    player.press("Main screen");
    assert!(player.sees("0 / 450") && player.sees("3 / 150") && !player.buttons()[0].contains("Journey"));
}

#[test]
fn a_level_without_marks_gets_them_on_the_device_and_help_costs_the_third_star() {
    let level = choice(9);
    let marks = Rating::new(&level, None).step(u64::MAX).flatten().unwrap();
    let folder = folder(&[
        ("a.json", level.to_text().replace("\"grid\"", "\"stars\": [2, 8], \"grid\"")),
        ("b.json", level.to_text()),
    ]);
    let mut player = first_level(&Device::default(), &folder);
    player.press("Hint");
    player.tap(5, 0);
    assert!(player.sees("2 of 3 stars") && player.sees("8 moves to spare, unaided"));
    player.press("Play again");
    player.tap(5, 0);
    assert!(player.sees("3 of 3 stars"));
    player.press("Next level");
    assert!(player.sees(&format!("{} spare", marks.three)));
}

#[test]
fn a_loss_says_what_was_left_in_sight_of_the_board_and_offers_five_more_moves_once() {
    let (device, folder) = (Device::default(), two_levels());
    let mut player = first_level(&device, &folder);
    player.tap(0, 0);
    let at = player.square(blastbox_rules::Cell::new(7, 0));
    assert!(player.sees("1 box left!") && !player.is_dimmed(at));
    assert_eq!(player.buttons(), ["Try again", "Close", "Undo", "5 moves", "Show me"]);
    player.press("Undo");
    player.tap(0, 0);

    let mut player = launch_pack(&device, &folder, Start::Game);
    player.press("5 moves");
    assert_eq!(launch_pack(&device, &folder, Start::Game).state().moves_left(), 5);
    player.win();
    assert!(player.sees("1 of 3 stars") && player.sees("0 moves to spare (assisted)"));
}

#[test]
fn show_me_plays_that_very_deal_and_the_game_waits_as_assisted() {
    let device = Device::default();
    let mut player = device.start();
    player.press("Level 1");
    player.tap(0, 1);
    let before = player.attempt();
    player.press_all(&["Pause", "Show me"]);
    let shown = player.sight().record.unwrap();
    assert_eq!((shown.status(), shown.seed(), shown.level()), (Status::Won, before.seed(), before.level()));
    player.press_all(&["Back to my game", "Resume"]);
    assert!(player.state() == *before.state() && player.attempt().is_assisted());
    assert!(!device.state().files.contains_key("blast.progress.json"));
}

#[test]
fn every_game_can_be_shown_from_its_pause_menu() {
    for &game in GameName::ALL {
        let mut player = Device::default().launch_game(game, Start::LevelNumber(1), None);
        if player.sees("Ready?") {
            player.start_clock();
        }
        player.keys(&[Key::Escape]);
        let at = player.button("Show me");
        player.click(at);
        assert!(
            (0..3000).any(|_| {
                player.frame(0.05);
                player.buttons().ends_with(&["Hold", "Step", "Close"].map(String::from))
            }),
            "{game}"
        );
    }
}

#[test]
fn help_on_a_shared_board_outlives_a_restart_and_the_program() {
    let level = choice(5);
    let mut attempt = Attempt::<blastbox_rules::blast::Blast>::start(&level, 4, &mut ()).unwrap();
    attempt.play("5 0".parse().unwrap(), &mut ()).unwrap();
    let (device, code) = (Device::default(), Shared::Game(Box::new(attempt.record())).to_code().unwrap());
    let try_it = || {
        let mut player = device.launch(Start::Code(code.clone()), None);
        player.press("Try this board");
        player
    };
    let mut player = try_it();
    assert!(!player.attempt().is_assisted());
    player.tap(0, 0);
    player.press_all(&["Undo", "Restart", "Restart"]);
    assert!(player.attempt().is_assisted());
    player.win();
    assert!(try_it().attempt().is_assisted());
}

#[test]
fn after_three_losses_or_restarts_a_level_may_be_skipped_and_stays_without_stars() {
    let (device, folder) = (Device::default(), two_levels());
    let mut player = first_level(&device, &folder);
    // A restart before any move is no setback.
    player.press_all(&["Restart", "Hint", "Restart", "Restart"]);
    player.tap(0, 0);
    assert!(!player.buttons().contains(&"Skip".into()));
    player.press("Close");

    let mut player = first_level(&device, &folder);
    player.tap(0, 0);
    player.press("Skip");
    assert!(player.sees("Level 2"));
    player.press_all(&["Pause", "Main screen"]);
    assert!(player.sees("0 / 6") && player.buttons()[0].ends_with("Level 2"));
}

#[test]
fn redo_plays_back_what_was_undone_until_another_move_is_made_and_both_repeat_while_held() {
    let mut player = Device::default().launch_game(GameName::Rosie, Start::LevelNumber(1), None);
    let moves = |player: &mut Player| player.sight().record.unwrap().move_count();
    player.keys(&[Key::Left, Key::Right].repeat(6));
    let (made, position) = (moves(&mut player), player.game::<blastbox_rules::rosie::Rosie>());
    assert!(made >= 5 && !player.buttons().contains(&"Redo".into()));

    player.hold_key(Key::Undo, 3);
    assert_eq!(moves(&mut player), made - 4);
    let redo = player.button("Redo");
    player.touch(0, TouchPhase::Started, redo);
    player.settle();
    player.touch(0, TouchPhase::Ended, redo);
    assert_eq!((moves(&mut player), player.game()), (made, position));

    player.hold_key(Key::Undo, 3);
    player.keys(&[Key::Up, Key::Down, Key::Up, Key::Down]);
    assert!(!player.buttons().contains(&"Redo".into()));
}

#[test]
fn a_folder_plays_in_its_manifests_order_without_its_bad_files_and_apart_from_the_shipped_packs() {
    let folder = folder(&[
        ("a.json", choice(1).to_text()),
        ("b.json", choice(2).to_text()),
        ("b.txt", choice(3).to_text()),
        ("bad.json", "{".into()),
        ("ten.json", r#"{"game": "ten"}"#.into()),
        (
            "pack.manifest",
            r#"{"title": "Mine", "levels": ["b.json", "gone.json", "a.json", "b.txt", "bad.json"]}"#.into(),
        ),
    ]);
    let pack = ChosenPack::open(folder.path(), None).unwrap();
    let blamed: Vec<_> = pack.faults().iter().map(|fault| fault.split(':').next().unwrap()).collect();
    assert_eq!(
        (pack.level_count(), blamed),
        (2, vec!["pack.manifest", "pack.manifest", "b.txt", "bad.json", "ten.json"])
    );

    let device = Device::default();
    assert_eq!(launch_pack(&device, &folder, Start::LevelNumber(2)).attempt().level(), &choice(1));
    let mut player = launch_pack(&device, &folder, Start::Game);
    assert!(player.sees("gone.json"));
    player.press_all(&["Dismiss", "Mine: Level 1"]);
    player.win();

    // Moving a level shifts nobody's progress.
    fs::write(folder.path().join("pack.manifest"), r#"{"title": "Mine", "levels": ["a.json", "b.json"]}"#).unwrap();
    let mut player = launch_pack(&device, &folder, Start::Game);
    player.press_all(&["Dismiss", "Mine: Level 1"]);
    player.win();
    assert!(player.sees("You have finished Mine"));
    let mut player = device.start();
    assert!(player.sees("0 / 450") && player.sees("0 / 150"));
}

#[test]
fn a_backup_carries_the_journey() {
    let (old, new) = (Device::default(), Device::default());
    let mut player = launch_pack(&old, "journey", Start::Game);
    player.press("Play Level 1");
    player.win();
    player.press_all(&["Map", "Back", "Settings", "Backup", "Export file"]);
    new.state().file = old.state().file.clone();
    new.home().press_all(&["Settings", "Backup", "Import file"]);
    assert_eq!(new.json("journey.progress.json"), old.json("journey.progress.json"));
}
