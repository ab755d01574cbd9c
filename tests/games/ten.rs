//! Ten by Ten on screen.

use blastbox::probe::Key::*;
use blastbox_rules::ten::{Rectangle, Ten};
use blastbox_rules::{Cell, Finding, Game, GameName, Level, Search};
use fyrox::event::{TouchPhase, WindowEvent};

use crate::support::harness::*;

fn started(device: &Device) -> Player {
    let mut player = device.play(GameName::Ten);
    player.press("Play");
    player.start_clock();
    player
}

fn small_board(device: &Device) -> Player {
    let file = r#"{"game": "ten", "grid_width": 4, "grid_height": 2, "grid": [4, 6, 9, 9, 2, 8, 9, 1]}"#;
    let mut player = device.open(Level::parse(file.as_bytes()).unwrap());
    player.start_clock();
    player
}

pub fn enclose(player: &mut Player, ten: Rectangle) {
    let [from, to] = ten.corners().map(|corner| player.square(corner));
    player.drag(to, from);
}

#[test]
fn the_clock_waits_for_the_ready_tap_and_hides_the_board_while_it_stands() {
    let device = Device::default();
    let mut player = device.play(GameName::Ten);
    player.press("Play");
    player.frame(100.0);
    assert!(player.sees("Ready?") && player.sight().figures == 0);
    player.start_clock();
    assert_eq!((player.sight().figures, player.game::<Ten>().ms_left().div_ceil(1000)), (380, 59));

    player.frame(10.0);
    assert!(device.home().sees("Paused"));
    assert_eq!(device.home().game::<Ten>().ms_left().div_ceil(1000), 49, "it is saved every second");
    player.window_event(WindowEvent::Focused(false));
    let left = player.game::<Ten>().ms_left();
    player.frame(100.0);
    assert!(player.sees("Paused") && player.sight().figures == 0);
    assert!(left > 0 && player.game::<Ten>().ms_left() == left);
}

#[test]
fn a_box_shows_its_sum_clear_of_the_finger_and_only_its_release_counts() {
    let mut player = small_board(&Device::default());
    let [four, six, nine] = [0, 1, 2].map(|x| player.square(Cell::new(x, 0)));
    player.touch(0, TouchPhase::Started, four);
    for (finger, sum, ball, count) in
        [(four, "4", "tile_below", 1), (six, "10", "tile_ten", 2), (nine, "19", "tile_above", 3)]
    {
        player.touch(0, TouchPhase::Moved, finger);
        player.frame(FRAME);
        let balls = player.sight().pieces.iter().filter(|piece| piece.sprite.as_deref() == Some(ball)).count();
        assert!(player.sight().words.contains(&sum.into()) && balls == count, "{sum}");
    }
    player.touch(0, TouchPhase::Ended, nine);
    player.frame(FRAME);
    assert!(player.heard.contains(&"refuse".into()) && player.game::<Ten>().score() == Some(0));
    player.drag(six, four);
    assert_eq!(player.game::<Ten>().score(), Some(2));
}

#[test]
fn the_keys_draw_a_box() {
    let mut player = small_board(&Device::default());
    for key in [Left, Confirm, Right, Confirm] {
        player.key(key);
    }
    assert_eq!(player.game::<Ten>().score(), Some(2));
}

#[test]
fn the_result_has_the_best_and_the_solver_replays_the_same_board() {
    let device = Device::default();
    let mut player = started(&device);
    let (opening, ten) = (player.game::<Ten>().position(), player.game::<Ten>().tens()[0]);
    enclose(&mut player, ten);
    let score = format!("{} points", player.game::<Ten>().score().unwrap());
    player.frame(60.0);
    player.frame(0.5);
    assert!(player.sees("New best!"));
    player.settle();
    assert_eq!(player.sight().words.iter().filter(|words| **words == score).count(), 2);
    assert_eq!(player.buttons()[..2], ["Play again", "Show me"]);

    player.press("Show me");
    assert!(player.sees("that you have watched ends here") && player.game::<Ten>().score() > Some(130));
    player.press("Try this board");
    assert_eq!(player.game::<Ten>().position(), opening);
    assert!(device.play(GameName::Ten).sees(&format!("Best: {score}")), "the solver's score is not the player's");
}

#[test]
fn a_low_unaided_score_is_no_new_best_and_both_bests_show_by_name() {
    let device = Device::default();
    let board = read_record("data/solutions/ten/level_01.replay").level().fingerprint();
    let standing = serde_json::json!({"won": true, "board": board, "best_assisted": 182});
    device.put("ten.progress.json", serde_json::json!({"version": 1, "data": {"levels": {"level_01": standing}}}));
    let mut player = started(&device);
    assert!(player.sees("Assisted best"));
    let ten = player.game::<Ten>().tens()[0];
    enclose(&mut player, ten);
    let score = player.game::<Ten>().score().unwrap();
    player.frame(60.0);
    player.frame(0.5);
    assert!(player.sight().words.join("|").contains(&format!("Best|{score} points|Assisted best|182 points")));
    assert!(device.home().sees(&format!("Best: {score} points • assisted: 182")));
}

#[test]
fn a_finger_anywhere_on_a_number_takes_it_in() {
    let mut player = small_board(&Device::default());
    let [four, six] = [0, 1].map(|x| player.square(Cell::new(x, 0)));
    player.drag(four.lerp(&six, 0.47), four.lerp(&six, 0.53));
    assert_eq!(player.game::<Ten>().score(), Some(2));
}

#[test]
fn in_a_wide_window_the_board_lies_on_its_side_and_plays_the_same() {
    let mut player = started(&Device::default());
    player.resize(1600, 900);
    player.frame(FRAME);
    let on_its_side = |player: &mut Player, Cell { x, y }| {
        player.sight().stage.outward(Point::new(f32::from(y) - 9.0, f32::from(x) - 4.5))
    };
    for cell in [Cell::new(0, 0), Cell::new(2, 18)] {
        let at = on_its_side(&mut player, cell);
        let piece = player.sight().pieces.into_iter().find(|piece| (piece.centre - at).norm() < 0.1).unwrap();
        assert!(piece.turn == 0.0 && token(&piece.kind).parse().ok() == player.game::<Ten>().number(cell));
    }
    let ten = player.game::<Ten>().tens()[0];
    let numbers = player.game::<Ten>().inside(ten).count() as u32;
    let [from, to] = ten.corners().map(|corner| on_its_side(&mut player, corner));
    player.drag(from, to);
    assert_eq!(player.game::<Ten>().score(), Some(numbers));
}

#[test]
fn a_round_is_rated_against_the_solver_on_its_deal_and_the_last_ones_are_plotted() {
    let device = Device::default();
    let mut player = started(&device);
    for round in 0..2 {
        let ten = player.game::<Ten>().tens()[0];
        enclose(&mut player, ten);
        player.frame(60.0);
        player.settle();
        let record = player.sight().record.unwrap();
        let Some(Finding::Solution(best)) = Search::new(record.level(), record.seed()).step(u64::MAX) else { panic!() };
        let (score, solver) = (record.score().unwrap(), best.score().unwrap());
        assert!(player.sees(&format!("{:.0}% of the solver's {solver} points", 100.0 * score as f32 / solver as f32)));
        let stored = device.json("ten.rounds.json")["data"]["rounds"].take();
        assert!(player.sees("Your last rounds") && stored[round]["solver"] == solver && stored[round + 1].is_null());
        player.press("Play again");
        player.start_clock();
    }
}

/// The 8 needs the 2 beside it, and each 9 a 1. The numbers at both ends are no trouble.
fn puzzle(device: &Device) -> Player {
    let grid = [5, 2, 3, 1, 1, 8, 2, 9, 9, 5, 5];
    let file =
        serde_json::json!({"game": "ten", "ruleset": "puzzle", "grid_width": 11, "grid_height": 1, "grid": grid});
    device.open(Level::parse(file.to_string().as_bytes()).unwrap())
}

fn boxes(player: &mut Player, lines: &[&str]) {
    for line in lines {
        enclose(player, line.parse().unwrap());
        assert!(player.settle() <= 5.0);
    }
}

#[test]
fn a_dead_end_offers_the_undo_to_the_last_position_that_can_be_cleared() {
    let device = Device::default();
    let mut player = puzzle(&device);
    boxes(&mut player, &["0 0 2 0"]);
    let clearable = player.game::<Ten>().position();
    boxes(&mut player, &["3 0 5 0", "9 0 10 0"]);
    assert!(player.sees("Dead end") && player.sees("3 numbers are left"));

    let mut player = puzzle(&device);
    player.press("Undo 2 moves");
    assert_eq!(player.game::<Ten>().position(), clearable);
}
