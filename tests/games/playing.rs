//! The board: moves, animations, and what a tap does while they run.

use blastbox::Start;
use blastbox::probe::Key;
use blastbox_rules::Colour;
use blastbox_rules::blast::{Blast, Move, Piece};
use blastbox_rules::{Attempt, Cell, Game, GameName, Level, Solvable, Solver, Verdict};

use crate::support::harness::*;

fn tower() -> Level {
    level(&["g g s vro", "r b s s", "r y s s", "r b s s", "r y s s", "r r s s"], 9)
}

fn towers() -> Level {
    level(&["g g s vro", "r r s s", "r s s s", "s s s s"], 9)
}

#[test]
fn the_nodes_match_the_rules_after_every_move_of_the_first_ten_levels() {
    for number in 1..=blastbox::ChosenPack::classic(GameName::Blast).level_count().min(10) {
        let mut player = Device::default().launch(Start::LevelNumber(number), None);
        // The winning move is left out, as the encore that follows it is no part of the rules' state.
        for tap in solution(&player.state()) {
            player.assert_nodes_match_rules();
            player.play(tap);
        }
        assert!(player.sees("Level won"));
    }
}

#[test]
fn the_nodes_match_the_rules_after_shuffles_and_undo() {
    let mut player = Device::default().open(level(&["s s s s s s", "y y r g b r"], 9));
    player.start_move(0, 0);
    player.frame(0.6);
    assert!(player.sees("shuffling"));
    player.settle();
    player.assert_nodes_match_rules();
    player.press("Undo");
    assert_eq!(player.state().piece(Cell::new(0, 0)), Some(Piece::cube(Colour::Yellow)));
    player.assert_nodes_match_rules();

    for opening in ["r g b y bo", "r g r b g r bo"] {
        let mut player = Device::default().open(level(&[opening], 9));
        assert!(player.heard.contains(&"shuffle".into()));
        player.assert_nodes_match_rules();
    }
}

#[test]
fn a_tap_during_a_fall_goes_to_the_piece_that_was_under_the_finger() {
    let mut player = Device::default().open(level(&["v s vro", "r s s", "r s s", "r s s"], 9));
    let halfway = player.place(Cell::new(0, 2));
    player.start_move(0, 0);
    let has_passed = |_: &u32| {
        player.frame(0.005);
        player.sight().pieces.iter().any(|piece| token(&piece.kind) == "cv" && piece.centre.y >= halfway.y)
    };
    (0..200).find(has_passed).expect("the vase falls");

    player.click(halfway);
    let wiggling = player.sight().pieces.into_iter().filter(|piece| piece.turn != 0.0);
    assert_eq!(
        wiggling.map(|piece| (token(&piece.kind), piece.cell)).collect::<Vec<_>>(),
        [("cv", Some(Cell::new(0, 0)))]
    );
}

#[test]
fn a_tap_on_a_piece_that_has_yet_to_fall_plays_it_where_it_lands() {
    let mut player = Device::default().open(level(&["g g s vro", "r r s s", "s s s s"], 9));
    let green = player.place(Cell::new(0, 2));
    player.start_move(0, 1);
    player.click(green);
    assert_eq!(player.attempt().moves().collect::<Vec<_>>(), [Move::Tap(Cell::new(0, 1)), Move::Tap(Cell::new(0, 1))]);
    player.settle();
    player.assert_nodes_match_rules();
}

#[test]
fn a_tap_on_a_piece_that_is_about_to_go_only_sets_out_the_board() {
    let mut player = Device::default().open(towers());
    let red = player.place(Cell::new(1, 2));
    player.start_move(0, 2);
    player.click(red);
    assert_eq!(player.attempt().moves().len(), 1);
    player.assert_nodes_match_rules();
}

#[test]
fn a_refused_tap_wiggles_in_the_first_frame_and_costs_nothing() {
    let mut player = Device::default().open(towers());
    player.start_move(0, 0);
    assert_eq!(player.sight().pieces.iter().filter(|piece| piece.turn != 0.0).count(), 1);
    assert_eq!((player.state().moves_left(), player.heard.last().unwrap().as_str()), (9, "refuse"));
}

#[test]
fn a_rocket_breaks_things_as_it_reaches_them() {
    let mut player = Device::default().open(level(&["s s s s s s s s vro", "hro bo bo bo bo bo bo bo bo"], 9));
    player.start_move(0, 0);
    let mut counts = Vec::new();
    for _ in 0..40 {
        let mut boxes: Vec<_> = player
            .sight()
            .pieces
            .iter()
            .filter(|piece| token(&piece.kind) == "bo")
            .map(|piece| piece.cell.unwrap().x)
            .collect();
        boxes.sort_unstable();
        assert!(boxes.iter().copied().eq(9 - boxes.len() as u8..9), "{boxes:?}");
        counts.push(boxes.len());
        player.frame(FRAME);
    }
    counts.dedup();
    assert_eq!(counts, [8, 7, 6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn a_rocket_flies_on_and_its_boxes_are_heard_under_a_quick_second_tap() {
    let mut player =
        Device::default().open(level(&["r r s s s s s s vro", "s s s s s s s s s", "hro bo bo bo bo bo bo bo bo"], 9));
    let halves = |player: &mut Player| player.sight().pieces.iter().filter(|piece| token(&piece.kind) == "hro").count();
    player.start_move(0, 0);
    player.frame(0.1);
    player.start_move(0, 2);
    assert_eq!((player.attempt().moves().len(), halves(&mut player)), (2, 2));
    player.frame(0.12);
    player.heard.clear();
    player.settle();
    assert!(player.heard.iter().any(|sound| sound.contains("box")), "{:?}", player.heard);
    player.assert_nodes_match_rules();
}

#[test]
fn a_moment_looks_the_same_at_any_frame_rate() {
    let after_frames = |frames: u32| {
        let mut player = Device::default().open(tower());
        player.start_move(0, 0);
        for _ in 0..frames {
            player.frame(0.375 / f64::from(frames));
        }
        player.sight().pieces.iter().map(|piece| (token(&piece.kind), piece.centre.map(f32::round))).collect::<Vec<_>>()
    };
    assert_eq!(after_frames(2), after_frames(96));
}

#[test]
fn nodes_are_reused() {
    let mut player = Device::default().launch(Start::LevelNumber(5), Some(1));
    let mut counts = Vec::new();
    for _ in 0..6 {
        player.tap(4, 2);
        player.press("Restart");
        player.press("Restart");
        counts.push(player.sight().nodes);
    }
    assert!(counts[5] <= counts[0] + counts[0] / 10, "{counts:?}");
}

#[test]
fn reduced_motion_drops_the_debris_and_keeps_the_timing() {
    let run = |is_reduced: bool| {
        let device = Device::default();
        device.put(
            "settings.json",
            format!(r#"{{"version":1,"data":{{"sound":true,"reduced_motion":{is_reduced},"tips_seen":[]}}}}"#),
        );
        let mut player = device.open(towers());
        player.start_move(0, 2);
        player.frame(0.1);
        let sight = player.sight();
        let frames = (0..200).find(|_| {
            player.frame(FRAME);
            player.heard.contains(&"land".into())
        });
        (sight.figures - sight.pieces.len(), frames.expect("the pieces land"))
    };
    let (full, reduced) = (run(false), run(true));
    assert!(full.0 > 0 && reduced.0 == 0);
    assert_eq!(full.1, reduced.1);
}

#[test]
fn an_attempt_has_three_undos() {
    let mut player = Device::default().open(towers());
    for _ in 0..3 {
        player.tap(0, 2);
        player.press("Undo");
        assert_eq!(player.state().moves_left(), 9);
    }
    player.tap(0, 2);
    player.keys(&[Key::Undo]);
    assert_eq!(player.state().moves_left(), 8);
    assert_eq!(player.buttons(), ["Pause", "Hint", "Restart"]);
}

#[test]
fn there_is_no_undo_after_a_win() {
    let mut player = Device::default().open(level(&["r r bo"], 1));
    let undo = (player.button("Pause") * 2.0 + player.button("Hint")) / 3.0;
    player.start_move(0, 0);
    player.click(undo);
    player.keys(&[Key::Undo]);
    assert!(player.sees("Level won") && player.attempt().moves().len() == 1);
}

#[test]
fn a_replay_plays_itself_and_ignores_taps() {
    let record = read_record("data/solutions/blast/level_04.replay");
    let mut player = Device::default().launch(Start::Replay(Box::new(record.clone())), None);
    assert!(
        player.sees("that you have watched was won") && !player.sees("stars") && !player.heard.contains(&"win".into())
    );
    let again = player.button("Watch again");
    player.click(again);
    player.frame(0.55);
    let cells: Vec<_> = player.sight().pieces.iter().map(|piece| piece.centre).collect();
    for centre in cells {
        player.click(centre);
    }
    player.settle();
    let expected = Attempt::<Blast>::resume(&record).unwrap();
    assert_eq!(player.state().position(), expected.state().position());
}

#[test]
fn a_level_file_is_followed_and_its_faults_are_shown() {
    let device = Device::default();
    let mut player = device.open(towers());
    device.state().changed_level = Some(Err("mine.json: grid: missing".into()));
    player.settle();
    assert!(player.sees("mine.json: grid: missing"));
    assert_eq!(player.attempt().level(), &towers());

    device.state().changed_level = Some(Ok(tower()));
    player.settle();
    assert!(!player.sees("mine.json"));
    assert_eq!(player.attempt().level(), &tower());
    player.assert_nodes_match_rules();
}

#[test]
fn a_hint_is_the_experts_move_and_is_spread_over_a_few_frames() {
    let mut player = Device::default().launch(Start::LevelNumber(4), None);
    let button = player.button("Hint");
    player.click(button);
    assert!(!player.sees("Try tapping here"), "the search is not done in one frame");
    for _ in 0..2 {
        player.frame(FRAME);
    }
    assert!(player.sees("Try tapping here"));
    assert!(player.settle() <= 5.0);

    // The hint takes the keyboard's cursor with it, once there is one.
    player.keys(&[Key::Restart, Key::Confirm, Key::Left]);
    let expert = player.state().adviser().step(u64::MAX);
    player.keys(&[Key::Hint, Key::Confirm]);
    assert_eq!(Some(Verdict::Best(player.attempt().moves().collect())), expert);
    assert!(!player.sees("Try tapping here"));
}

#[test]
fn an_attempt_has_three_hints_which_a_resume_does_not_give_back() {
    let device = Device::default();
    let mut player = device.launch(Start::LevelNumber(10), None);
    player.keys(&[Key::Left]);
    for used in 1..=3 {
        player.keys(&[Key::Hint, Key::Hint]);
        assert_eq!((player.attempt().hints(), player.attempt().is_assisted()), (used, true));
        player.keys(&[Key::Confirm]);
    }
    let mut player = device.launch(Start::LevelNumber(10), None);
    player.keys(&[Key::Escape, Key::Hint]);
    assert_eq!(player.buttons(), ["Pause", "Undo", "Restart"]);
    assert_eq!(player.attempt().hints(), 3);
}

#[test]
fn a_move_made_while_a_hint_is_sought_drops_it_at_no_cost() {
    let mut player = Device::default().launch(Start::LevelNumber(2), None);
    let button = player.button("Hint");
    player.click(button);
    player.tap(1, 4);
    assert!(!player.sees("Try tapping here") && !player.attempt().is_assisted());
}

#[test]
fn after_a_hint_the_keyboard_starts_on_it_and_the_bar_says_what_the_third_star_takes() {
    let mut player = Device::default().open(level(&["b g y b g", "y b g y b", "r r bo g y"], 9));
    assert!(!player.sees("No help"));
    player.keys(&[Key::Hint, Key::Confirm]);
    assert!(player.sees("No help"));
    player.key(Key::Confirm);
    assert_eq!(player.state().moves_left(), 8);
}
