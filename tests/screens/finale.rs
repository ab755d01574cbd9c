//! From the winning move of Blast to the next level's first.

use blastbox_rules::{Cell, Level};

use crate::support::harness::*;

const MIDDLE: Point = Point::new(270.0, 500.0);
const CUBES: &str = "r g b y r g b";

/// A level that a tap on its first cell wins.
fn easy(moves: u32) -> Level {
    level(&[CUBES, "g b y r g b y", CUBES, "g b y r g b y", "r r bo y r g b"], moves)
}

/// Runs frames until these words are seen, and gives the seconds that took.
fn seconds_until(player: &mut Player, words: &str) -> f64 {
    let is_seen = |_: &u32| {
        player.frame(0.05);
        player.sees(words)
    };
    0.05 * f64::from((1..400).find(is_seen).unwrap_or_else(|| panic!("{words} is never seen")))
}

fn count(player: &Player, sound: &str) -> usize {
    player.heard.iter().filter(|heard| *heard == sound).count()
}

#[test]
fn the_card_waits_for_the_stamp_every_rocket_and_all_three_stars() {
    let mut player = Device::default().open(easy(21));
    player.start_move(0, 0);
    assert_eq!(count(&player, "star"), 0);
    seconds_until(&mut player, "Cleared!");
    let seconds = seconds_until(&mut player, "Level won");
    assert!((2.5..6.0).contains(&seconds), "{seconds}");
    let specials = player.sight().pieces.into_iter().filter(|piece| piece.kind.contains("rocket"));
    assert_eq!((specials.count(), count(&player, "star")), (0, 3));
}

#[test]
fn a_stray_tap_skips_nothing_and_a_later_one_skips_all_with_the_same_score() {
    let finale = |tap_after: Option<f64>| {
        let mut player = Device::default().open(easy(9));
        player.start_move(0, 0);
        if let Some(seconds) = tap_after {
            player.frame(seconds);
            player.click(MIDDLE);
        }
        let seconds = seconds_until(&mut player, "Level won");
        assert!(player.sees("8 moves to spare"));
        seconds
    };
    assert!(finale(None) > 2.0 && finale(Some(0.2)) > 2.0 && finale(Some(0.7)) < 0.3);
}

#[test]
fn tapping_on_and_on_does_not_hold_off_the_card() {
    let mut player = Device::default().open(easy(9));
    player.start_move(0, 0);
    player.frame(0.7);
    let brings_the_card = |_| {
        player.click(MIDDLE);
        player.sees("Level won")
    };
    assert!((0..20).any(brings_the_card));
}

#[test]
fn a_win_with_the_last_move_has_its_own_word() {
    let mut player = Device::default().open(easy(1));
    player.start_move(0, 0);
    assert!(seconds_until(&mut player, "Just in time!") < 1.5);
}

#[test]
fn a_tap_on_the_goals_as_they_fly_in_is_no_move_and_one_beside_them_is() {
    for (cell, moves) in [(Cell::new(0, 2), 0), (Cell::new(0, 0), 1)] {
        let mut player = Device::default()
            .open(level(&[CUBES, "g b y r g b y", "y y b y r g b", "g b y r g b y", "r r s y r g b"], 9));
        let (restart, at) = (player.button("Restart"), player.square(cell));
        player.click(restart);
        player.frame(0.7);
        player.click(at);
        assert_eq!(player.attempt().moves().len(), moves);
    }
}
