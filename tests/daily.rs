//! Daily puzzles and the streak.

use blastbox::internal::Key;
use blastbox_rules::{Daily, GameName};

use crate::harness::*;

/// The day that the device's calendar starts on: 25 December 2026.
const TODAY: i32 = 20_812;

fn win_blast(player: &mut Player) {
    player.press("Daily Blast");
    player.win();
}

#[test]
fn each_game_has_the_puzzle_of_the_date_and_comes_back_to_it() {
    for (&game, title) in GameName::ALL.iter().zip(["Blast", "Row Match", "Ten by Ten", "Bubbles", "Rosie"]) {
        let (device, daily) = (Device::default(), Daily { game, day: TODAY });
        let mut player = device.home();
        assert!(player.sees("Daily puzzles, 25 Dec"));
        player.press(&format!("Daily {title}"));
        let record = player.sight().record.unwrap();
        assert_eq!((record.level(), record.seed()), (&daily.generator().step(u64::MAX).unwrap(), daily.seed()));
        assert_eq!(device.home().sight().record.unwrap().level(), record.level());
    }
}

#[test]
fn any_puzzle_keeps_the_streak_and_a_missed_day_ends_it() {
    let device = Device::default();
    let mut player = device.home();
    win_blast(&mut player);
    assert!(player.sight().words.join("|").contains("Streak|1 day"));

    device.state().days_later = 1;
    player.press("Home");
    assert!(player.sees("26 Dec") && player.sees("1 day"));
    player.press("Daily Bubbles");
    player.start_clock();
    crate::bubbles::win(&mut player);
    assert!(device.home().sees("2 days") && !device.state().files.keys().any(|name| name.contains("progress")));

    device.state().days_later = 3;
    assert!(device.home().sees("No streak yet"));
}

#[test]
fn a_puzzle_counts_for_the_day_on_which_it_was_begun() {
    let device = Device::default();
    device.home().press_all(&["Daily Blast", "Hint"]);
    device.state().days_later = 1;
    let mut player = device.home();
    assert!(player.sees("Daily puzzle, 25 Dec"));
    player.keys(&[Key::Confirm]);
    player.press_all(&["Pause", "Home", "Daily Blast", "Finish it"]);
    player.win();
    player.press("Home");
    win_blast(&mut player);
    assert!(device.home().sees("2 days"));
}

#[test]
fn a_puzzle_does_not_displace_the_game_in_hand() {
    let device = Device::default();
    let mut player = device.start();
    player.press("Level 1");
    player.tap(0, 1);
    let in_hand = player.state();
    player.press_all(&["Pause", "Main screen", "Home"]);
    win_blast(&mut player);
    assert_eq!(device.start().state(), in_hand);
}
