//! Row Match on screen.

use blastbox::probe::Key::*;
use blastbox_rules::rows::{Rows, Swap};
use blastbox_rules::{Cell, Game, GameName};
use fyrox::event::TouchPhase;

use crate::support::harness::*;

fn in_level_one(device: &Device) -> Player {
    let mut player = device.play(GameName::Rows);
    player.press("Level 1");
    player
}

pub fn swipe(player: &mut Player, Swap(one, other): Swap) {
    let (from, to) = (player.place(one), player.place(other));
    player.drag(from, to);
}

fn swap(line: &str) -> Swap {
    line.parse().unwrap()
}

/// Completes the red row, and then wastes moves until the end. The last move is left running.
fn score_four_hundred(player: &mut Player) {
    swipe(player, swap("1 1 1 0"));
    while player.game::<Rows>().swaps_to_a_row() <= Some(player.game::<Rows>().moves_left()) {
        player.settle();
        swipe(player, swap("0 2 1 2"));
    }
}

#[test]
fn a_swipe_swaps_and_a_completed_row_locks() {
    let mut player = in_level_one(&Device::default());
    swipe(&mut player, swap("1 1 1 0"));
    player.settle();
    assert!(player.sees("400") && player.heard.contains(&"row".into()));
    let state = player.game::<Rows>();
    let shown: Vec<_> =
        player.sight().pieces.into_iter().map(|piece| (piece.cell.unwrap(), token(&piece.kind))).collect();
    assert!(shown.len() == 16 && shown.iter().all(|(cell, token)| state.item(*cell).unwrap().token() == *token));

    swipe(&mut player, swap("0 1 0 0"));
    assert!(player.heard.contains(&"refuse".into()));
    assert_eq!(player.game::<Rows>(), state);
}

#[test]
fn two_taps_or_the_keys_swap_too_and_a_second_finger_cancels() {
    let mut player = in_level_one(&Device::default());
    let [one, other] = [0, 1].map(|x| player.place(Cell::new(x, 3)));
    player.touch(0, TouchPhase::Started, one);
    player.touch(1, TouchPhase::Started, one);
    player.touch(0, TouchPhase::Moved, other);
    player.touch(0, TouchPhase::Ended, other);
    player.click(one);
    assert_eq!(player.game::<Rows>().moves_left(), 7);
    for at in [one, other, other, one, other] {
        player.click(at);
    }
    player.keys(&[Left, Left, Down, Confirm, Down]);
    assert_eq!((player.game::<Rows>().moves_left(), player.game::<Rows>().score()), (5, Some(400)));
}

#[test]
fn a_new_best_is_celebrated_and_the_next_level_is_seen_to_unlock() {
    let device = Device::default();
    let mut player = in_level_one(&device);
    score_four_hundred(&mut player);
    player.frame(1.0);
    assert!(player.sees("No more rows are within reach") && !player.sees("Too few"), "an early end says why");
    player.frame(2.0);
    assert!(player.sees("New best!") && player.sees("Row Match"));
    let plays = |player: &mut Player| player.sight().words.iter().filter(|words| *words == "Play").count();
    player.frame(2.4);
    assert!(player.sees("You scored 400 points. Two stars: 1,680 points."));
    assert!(player.sees("Best: 400 points") && plays(&mut player) == 1);
    player.frame(1.0);
    assert!(plays(&mut player) == 2 && player.heard.contains(&"unlock".into()));

    player.press("Play Level 1");
    assert!(player.sees("400"), "the top bar has the highest score");
    score_four_hundred(&mut player);
    player.frame(3.0);
    assert!(!player.sees("New best!") && plays(&mut player) == 2);
    assert!(device.home().sees("Level 2"));
}

#[test]
fn no_score_unlocks_nothing() {
    let mut player = in_level_one(&Device::default());
    while player.sight().record.is_some() {
        swipe(&mut player, swap("2 0 3 0"));
        player.settle();
    }
    assert!(player.sees("0 points."));
    assert_eq!(player.buttons(), ["Play Level 1", "Close"]);
}

#[test]
fn each_game_keeps_its_own_game_in_hand_and_the_last_one_comes_back() {
    let device = Device::default();
    let mut player = device.start();
    player.press("Level 1");
    player.tap(0, 1);
    let blast = player.state();
    player.press_all(&["Pause", "Main screen", "Home", "Row Match", "Level 1"]);
    swipe(&mut player, swap("1 1 1 0"));

    let mut player = device.home();
    assert!(player.sees("Paused") && player.game::<Rows>().score() == Some(400));
    player.press_all(&["Resume", "Undo", "Use help", "Hint"]);
    assert!(player.sees("Try swapping") && player.game::<Rows>().score() == Some(0));
    assert_eq!(device.start().state(), blast);
}

#[test]
fn the_top_bar_has_the_next_stars_mark_and_what_a_row_of_each_colour_is_worth() {
    let mut player = in_level_one(&Device::default());
    let words = player.sight().words.join("|");
    assert!(words.contains("Next star|1|") && words.contains("400|600|800|1,000"), "{words}");
    swipe(&mut player, swap("1 1 1 0"));
    player.settle();
    assert!(player.sight().words.join("|").contains("Next star|1,680"));
}
