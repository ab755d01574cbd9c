//! Screens, popups and the ways between them.

use blastbox::Start;
use blastbox::probe::Key::{self, *};
use blastbox_rules::{Cell, GameName};
use fyrox::event::TouchPhase;
use serde_json::json;

use crate::support::harness::*;

fn in_level_one(device: &Device) -> Player {
    let mut player = device.start();
    player.press("Level 1");
    player
}

/// A device on which the first `count` levels are won.
fn with_wins(count: usize) -> Device {
    let device = Device::default();
    device.win_levels(GameName::Blast, count);
    device
}

#[test]
fn a_win_is_celebrated_and_leads_to_the_next_level() {
    let device = Device::default();
    let mut player = in_level_one(&device);
    let mut moves = solution(&player.state());
    let last = moves.pop().unwrap().cell().unwrap();
    for tap in moves {
        player.play(tap);
    }
    player.start_move(last.x, last.y);
    assert_eq!(
        device.json("blast.progress.json")["data"]["levels"]["level_01"]["won"],
        true,
        "saved before the celebration"
    );

    player.settle();
    assert!(["stamp", "star", "win"].iter().all(|&sound| player.heard.contains(&sound.into())));
    assert_eq!(player.buttons(), ["Continue", "Play again", "Share", "Main screen"]);
    player.press("Continue");
    assert_eq!(player.attempt().level().number(), Some(2));
    player.press_all(&["Pause", "Main screen"]);
    player.press("Levels");
    assert_eq!(player.buttons(), ["Play Level 2", "Play Level 1", "Close"]);
    assert!(device.home().sees("Level 2") && device.home().sees("Daily"), "a level with no move is not resumed");
}

#[test]
fn after_the_last_level_the_button_says_finished() {
    let count = blastbox::ChosenPack::classic(GameName::Blast).level_count();
    let mut player = with_wins(count - 1).start();
    player.press(&format!("Level {count}"));
    player.win();
    player.press_all(&["Hooray!", "Main screen"]);
    assert_eq!(player.buttons()[0], "Finished");
    player.press("Finished");
    assert!(player.sees("You have won every level"));
    player.keys(&[Confirm]);
    assert!(player.sees("Level 1") && player.sees("Moves"));
}

#[test]
fn the_list_opens_at_the_current_level_and_scrolls_by_finger_and_by_keys() {
    let mut player = with_wins(20).start();
    player.press("Levels");
    let button = player.button("Play Level 19");
    assert_eq!(player.buttons()[0], "Play Level 21");
    player.drag(button, button + Point::new(0.0, 40.0));
    player.settle();
    assert!(player.buttons().iter().all(|name| name != "Play Level 21"), "a fling plays nothing, and glides on");

    player.keys(&[[Up; 20].as_slice(), &[Down, Down]].concat());
    player.press("Play Level 2");
    assert!(player.sees("Level 2") && player.sees("Moves"));
}

#[test]
fn the_home_screen_leads_to_each_game_and_shows_its_progress() {
    let device = with_wins(6);
    device.put("last-packs.json", CLASSIC_PACKS);
    let mut player = device.home();
    assert!(player.sees("Level 7") && player.sees("No score yet"));
    for title in ["Blast", "Row Match", "Ten by Ten", "Bubbles", "Rosie"] {
        player.press_all(&[title, "How to play"]);
        assert!(player.sees(title) && player.sees("Z undoes"));
        player.press_all(&["Got it", "Home"]);
    }
}

#[test]
fn play_on_the_home_screen_goes_to_the_next_level_or_to_the_game_in_hand() {
    let device = Device::default();
    let mut player = device.home();
    player.press("Play Blast");
    assert_eq!(player.attempt().level().name(), Some("Morning Chores"));
    player.tap(3, 2);
    player.press_all(&["Pause", "Map", "Back", "Home", "Play Blast"]);
    assert_eq!(player.attempt().moves().len(), 1);
    for (&game, title) in GameName::ALL.iter().zip(["Blast", "Row Match", "Ten by Ten", "Bubbles", "Rosie"]) {
        let mut player = Device::default().home();
        player.press(&format!("Play {title}"));
        assert_eq!(player.sight().record.unwrap().level().game(), game);
    }
}

#[test]
fn a_loss_offers_to_try_again_with_a_fresh_seed() {
    let mut player = Device::default().open(level(&["r r s vro"], 1));
    let first_seed = player.attempt().seed();
    player.tap(0, 0);
    assert!(player.sees("1 stone left!"));
    assert_eq!(player.buttons(), ["Try again", "Close", "Undo", "5 moves", "Show me"]);
    player.press("Try again");
    assert_eq!(player.state().moves_left(), 1);
    assert_ne!(player.attempt().seed(), first_seed);
    player.assert_nodes_match_rules();
    player.tap(0, 0);
    player.press("Close");
    assert_eq!(player.buttons()[0], "The Journey: Level 1");
}

#[test]
fn a_loss_with_moves_left_says_why() {
    let mut player = Device::default().open(level(&["s s s", "r r g"], 9));
    player.tap(0, 0);
    assert!(player.sees("No two cubes are side by side"));
}

#[test]
fn a_fixed_seed_holds_for_every_attempt() {
    let mut player = Device::default().launch(Start::LevelNumber(4), Some(77));
    let opening = player.state();
    player.press("Restart");
    assert_eq!((player.attempt().seed(), player.state()), (77, opening));
}

#[test]
fn restart_asks_once_a_move_has_been_made() {
    let mut player = in_level_one(&Device::default());
    player.keys(&[Restart]);
    assert!(!player.sees("Restart?"));
    player.tap(0, 1);
    player.keys(&[Restart]);
    player.press("Keep playing");
    assert_eq!(player.attempt().moves().len(), 1);
    player.keys(&[Restart, Confirm]);
    assert_eq!(player.attempt().moves().len(), 0);
}

#[test]
fn a_popup_swallows_taps_and_the_tap_that_resumes_is_no_move() {
    let mut player = in_level_one(&Device::default());
    let pair = player.place(Cell::new(0, 1));
    player.press("Pause");
    player.click(pair);
    player.press("Resume");
    assert_eq!(player.attempt().moves().len(), 0);
}

#[test]
fn choosing_another_level_asks_before_it_drops_the_one_in_hand() {
    let mut player = with_wins(1).start();
    player.press("Levels");
    player.press("Play Level 1");
    player.tap(0, 1);
    player.keys(&[Escape]);
    player.press("Main screen");
    player.press("Level 2");
    player.press("Continue Level 1");
    assert_eq!(player.attempt().moves().len(), 1);
}

#[test]
fn the_keyboard_alone_plays_a_level() {
    let mut player = Device::classic().home();
    player.keys(&[Confirm, Left]);
    let mut cursor = Cell::new(3, 3);
    for tap in solution(&player.state()) {
        let steps = |key: Key, from: u8, to: u8| vec![key; usize::from(to.saturating_sub(from))];
        let (from, to) = (cursor, tap.cell().unwrap());
        let ways =
            [steps(Right, from.x, to.x), steps(Left, to.x, from.x), steps(Up, from.y, to.y), steps(Down, to.y, from.y)];
        player.keys(&ways.concat());
        player.keys(&[Confirm]);
        cursor = to;
    }
    player.keys(&[Escape]);
    assert_eq!(player.buttons()[0], "Level 2");
    player.keys(&[Down, Down, Down, Down, Right, Right, Right, Confirm]);
    assert!(player.sees("Reduced motion"));
}

#[test]
fn the_keyboard_is_back_on_its_button_after_a_popup() {
    let mut player = Device::default().start();
    player.keys(&[Down, Down, Down, Right, Confirm]);
    assert!(player.sees("New level"));
    player.keys(&[Escape, Confirm]);
    assert!(player.sees("New level"));
}

#[test]
fn a_touch_presses_a_button_unless_it_is_cancelled_or_slides_off() {
    let mut player = Device::default().start();
    let (on, off) = (player.button("Level 1"), Point::new(5.0, 5.0));
    let failures = [
        vec![(0, TouchPhase::Started, on), (0, TouchPhase::Cancelled, on)],
        vec![(0, TouchPhase::Started, on), (0, TouchPhase::Moved, off), (0, TouchPhase::Ended, off)],
        vec![
            (0, TouchPhase::Started, on),
            (1, TouchPhase::Started, off),
            (0, TouchPhase::Ended, on),
            (1, TouchPhase::Ended, on),
        ],
    ];
    for (id, phase, at) in failures.concat() {
        player.touch(id, phase, at);
        assert!(player.sight().record.is_none());
    }
    player.touch(2, TouchPhase::Started, on);
    player.touch(2, TouchPhase::Ended, on);
    assert!(player.sight().record.is_some());
}

#[test]
fn a_tip_is_shown_once_and_stops_moving() {
    let device = Device::default();
    let mut player = device.start();
    let button = player.button("Level 1");
    player.click(button);
    assert!(player.settle() <= 5.0);
    assert!(player.sees("beside a box"));
    player.tap(0, 1);
    assert!(!player.sees("beside a box"));
    assert!(!device.launch(Start::LevelNumber(1), None).sees("beside a box"));
}

#[test]
fn settings_persist_and_turn_the_sound_off() {
    let device = Device::default();
    let mut player = device.start();
    player.press_all(&["Settings", "Sound", "Reduced motion"]);
    assert_eq!(
        device.json("settings.json")["data"],
        json!({"sound": false, "music": true, "vibration": true, "reduced_motion": true, "tips_seen": []})
    );
    let mut player = in_level_one(&device);
    player.tap(0, 1);
    assert!(player.heard.is_empty());
}

#[test]
fn buttons_and_pieces_stay_in_the_safe_area_of_any_window() {
    let device = Device::default();
    device.state().insets = [10.0, 90.0, 30.0, 60.0];
    let mut player = device.open(level(&["rand rand rand rand rand rand rand bo"; 16], 9));
    for screen in [
        "Pause",
        "How to play",
        "Got it",
        "Main screen",
        "Levels",
        "Close",
        "My Levels",
        "New level",
        "Size",
        "Done",
        "Back",
        "Home",
        "Settings",
        "Level server",
        "Cancel",
        "Backup",
        "Copy",
        "OK",
    ] {
        for (width, height) in [(1080, 1920), (1080, 2640), (1536, 2048), (1920, 1080)] {
            player.resize(width, height);
            player.settle();
            let (sight, safe) = (player.sight(), Point::new(width as f32 - 40.0, height as f32 - 150.0));
            let scale = (safe.x / 1080.0).min(safe.y / 1920.0);
            assert!(sight.buttons.iter().all(|button| button.2.y >= 129.9 * scale));
            let pieces = sight.pieces.iter().map(|piece| (piece.centre, Point::zeros()));
            for (centre, size) in sight.buttons.iter().map(|button| (button.1, button.2)).chain(pieces) {
                let (low, high) =
                    (centre - size / 2.0 - Point::new(10.0, 90.0), centre + size / 2.0 - Point::new(10.0, 90.0));
                assert!(low.min() > 0.0 && (safe - high).min() > 0.0, "{centre} in {width}x{height}");
            }
        }
        player.press(screen);
    }
}

#[test]
fn a_window_of_no_size_does_no_harm() {
    let mut player = in_level_one(&Device::default());
    for (width, height) in [(0, 0), (4000, 1), (540, 960)] {
        player.resize(width, height);
        player.settle();
    }
    player.tap(0, 1);
    player.assert_nodes_match_rules();
}

#[test]
fn a_double_tap_before_the_games_have_loaded_opens_one_screen_once_they_have() {
    let mut player = Player::at_first_screen(Device::default(), Default::default());
    player.frame(1.0);
    let card = player.button("Rosie");
    player.click(card);
    player.click(card);
    assert!(player.sees("Row Match"));
    player.settle();

    let mut unhurried = Player::new(Device::default(), Default::default());
    unhurried.press("Rosie");
    assert!(!player.sees("Row Match"));
    assert_eq!(player.buttons(), unhurried.buttons());
}

#[test]
fn a_game_in_hand_is_the_first_screen() {
    let device = Device::default();
    in_level_one(&device).tap(0, 1);
    assert!(Player::at_first_screen(device, Default::default()).sees("Paused"));
}

#[test]
fn back_pauses_then_goes_back_then_leaves_but_escape_never_leaves() {
    let mut player = in_level_one(&Device::default());
    player.keys(&[Back]);
    assert!(player.sees("Paused"));
    player.keys(&[Back]);
    assert!(player.sees("Levels"));
    player.keys(&[Back, Escape]);
    assert!(player.sees("Row Match") && player.is_running());
    player.keys(&[Back]);
    assert!(!player.is_running());
}
