//! The levels that come with the game.

use std::fs::File;

use blastbox_rules::bubbles::Move;
use blastbox_rules::{Game, Level, Status};

use super::{after, solution, start};

fn shipped(number: u64) -> Level {
    let path = format!("{}/../../data/levels/bubbles/level_{number:02}.json", env!("CARGO_MANIFEST_DIR"));
    Level::read(File::open(path).unwrap()).unwrap()
}

#[test]
fn every_level_is_won_on_twenty_seeds() {
    for number in 1..=30 {
        let level = shipped(number);
        for seed in 0..20 {
            assert!(solution(start(&level, seed).state()).is_some(), "level {number}, seed {seed}");
        }
    }
}

#[test]
fn the_specials_come_in_one_at_a_time() {
    let first_with = |special| (1..=30).find(|&number| shipped(number).tokens().any(|(_, token)| token == special));
    assert_eq!(["#", "L", "O", "*"].map(first_with), [6, 8, 11, 14].map(Some));
}

#[test]
fn the_swing_falls_to_two_rebounds_and_to_no_straight_shot() {
    let game = start(&shipped(4), 0).state().clone();
    assert_eq!(after(&game, &[Move::Shoot(-290), Move::Shoot(290)]).status(), Status::Won);
    for angle in (-800..=800).filter(|&angle| game.flight(angle).points.len() == 2) {
        assert_eq!(after(&game, &[Move::Shoot(angle)]).stats().hits, 0, "{angle}");
    }
}
