//! Share codes in the game.

use blastbox::Start;
use blastbox_rules::{GameName, Level, Shared};

use crate::support::harness::*;

fn with_clipboard(text: &str) -> Device {
    let device = Device::default();
    device.state().clipboard = text.into();
    device
}

fn opening(text: &str) -> (Device, Player) {
    let device = with_clipboard(text);
    let mut player = device.home();
    let button = player.button("Open code");
    player.click(button);
    (device, player)
}

#[test]
fn a_shared_level_joins_my_levels_once() {
    let device = Device::classic();
    let mut player = device.play(GameName::Rosie);
    player.press_all(&["Share", "Level 1"]);
    assert!(player.sees("on the clipboard"));
    let code = device.state().clipboard.clone();

    let (friend, _) = opening(&format!("  {}\r\n {}\n", &code[..20], &code[20..]));
    let mut player = friend.launch(Start::Code(format!("https://example.org/game/#{code}")), None);
    assert_eq!(player.buttons().iter().filter(|name| *name == "Play Side Pocket").count(), 1);
    player.press("Play Side Pocket");
    assert_eq!(player.sight().record.unwrap().level().size(), (3, 5));
}

#[test]
fn a_shared_game_plays_back_with_hold_and_step_and_offers_its_board() {
    let device = Device::default();
    let mut player = device.start();
    player.press("Level 1");
    let (board, moves) = (player.state(), solution(&player.state()).len());
    player.win();
    let mut player = device.start();
    player.press_all(&["Share", "My last game"]);

    let (friend, mut player) = opening(&device.state().clipboard.clone());
    player.frame(0.35);
    player.press("Hold");
    player.frame(60.0);
    assert_eq!(player.state(), board);
    player.press("Step");
    assert_eq!(player.attempt().moves().len(), 1);
    player.press("Go on");
    assert_eq!(player.attempt().moves().len(), moves);
    player.press("Try this board");
    assert_eq!(player.state(), board);
    player.win();
    assert!(!friend.state().files.contains_key("blast.progress.json"));
}

#[test]
fn a_bad_code_says_what_is_wrong() {
    let long = format!("BB1-{}", "A".repeat(1 << 20));
    for (text, cause) in [
        ("hello", "not a Blastbox code"),
        ("BB1-abcdefgh", "damaged"),
        ("BB3-abc", "newer version"),
        (&long, "too large"),
    ] {
        assert!(opening(text).1.sees(cause), "{cause}");
    }
}

#[test]
fn long_and_equal_names_leave_every_level_within_reach() {
    let device = Device::default();
    let open = |seconds: u32| {
        let file = serde_json::json!({"game": "ten", "seconds": seconds, "name": "W ".repeat(45_000)});
        device.launch(
            Start::Code(Shared::Level(Level::parse(file.to_string().as_bytes()).unwrap()).to_code().unwrap()),
            None,
        )
    };
    open(5);
    let mut player = open(6);
    let edits: Vec<_> = player.sight().buttons.into_iter().filter(|button| button.0.starts_with("Edit")).collect();
    assert!(edits.len() == 2 && player.sight().smallest_text >= 28.0);
    player.click(edits[1].1);
    player.settle();
    assert_eq!(device.json("ten.draft.json")["data"]["number"], 2);
    assert!(player.sight().smallest_text >= 28.0);
    player.press("Rename");
    assert!(player.sight().words.iter().all(|words| words.len() < 100));
}

#[test]
fn a_shared_game_that_had_help_says_so() {
    let device = Device::default();
    let mut player = device.launch(Start::LevelNumber(1), None);
    player.press("Hint");
    player.win();
    player.press_all(&["Share", "This game"]);
    let code = device.state().clipboard.clone();
    assert!(Device::default().launch(Start::Code(code), None).sees("(assisted)"));
}

#[test]
fn a_shared_game_and_its_board_come_back_after_a_restart() {
    let record = read_record("data/solutions/blast/level_04.replay");
    let code = Shared::Game(Box::new(record.clone())).to_code().unwrap();
    let (device, mut player) = opening(&format!("Look (https://example.org/#{code})."));
    player.frame(0.35);
    player.press("Step");

    let mut player = device.home();
    assert!(player.sees("Shared game") && player.attempt().moves().len() == 1);
    let resume = player.button("Resume");
    player.click(resume);
    player.frame(0.35);
    player.press("Try it");
    let tap = solution(&player.state())[0];
    player.play(tap);
    let position = player.state();
    assert_eq!(device.home().state(), position);

    device.start().press("Level 1");
    let mut player = device.home();
    player.press_all(&["Blast", "Continue shared board"]);
    assert_eq!(player.state(), position);
}

#[test]
fn a_refusal_to_copy_is_not_called_a_success() {
    let device = Device::default();
    device.state().refuses_to_copy = true;
    let mut player = device.start();
    player.press_all(&["Share", "Level 1"]);
    assert!(player.sees("It was refused.") && !player.sees("on the clipboard"));
}
