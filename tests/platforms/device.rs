//! What the game tells its platform, and what it makes of a rival's writes.

use blastbox::probe::Key;
use blastbox_rules::Cell;
use serde_json::json;

use crate::support::harness::*;

fn take_vibrations(device: &Device) -> Vec<u128> {
    device.state().vibrations.replace(Vec::new()).unwrap().iter().map(|time| time.as_millis()).collect()
}

#[test]
fn blasts_and_wins_vibrate_even_in_silence_until_that_is_turned_off() {
    let device = Device::default();
    let mut player = device.home();
    player.press("Settings");
    assert!(!player.sees("Vibration"));

    device.state().vibrations = Some(Vec::new());
    player.press_all(&["Sound", "Done", "Blast", "Level 1"]);
    assert_eq!(take_vibrations(&device), [0; 0]);
    player.win();
    let felt = take_vibrations(&device);
    assert!(felt[0] == 10 && felt.contains(&120), "{felt:?}");

    player.keys(&[Key::Back, Key::Back]);
    take_vibrations(&device);
    player.press_all(&["Settings", "Vibration", "Done", "Blast", "Level 2"]);
    player.win();
    assert_eq!(take_vibrations(&device), [0; 0]);
}

#[test]
fn the_platform_knows_where_the_board_is_and_whether_back_would_leave() {
    let device = Device::default();
    let mut player = device.home();
    let told = || {
        let state = device.state();
        (state.board_area, state.can_go_back)
    };
    assert_eq!(told(), (None, false));
    player.press_all(&["Blast", "Level 1"]);
    let [left, top, right, bottom] = told().0.unwrap();
    let (width, height) = player.sight().record.unwrap().level().size();
    let (low, high) = (player.square(Cell::new(0, 0)), player.square(Cell::new(width - 1, height - 1)));
    let side = (high.x - low.x) / f32::from(width - 1);
    for margin in [low.x - left, right - high.x, bottom - low.y, high.y - top] {
        assert!((0.49..1.5).contains(&(margin / side)), "{margin} beside cells of {side}");
    }
    player.keys(&[Key::Back]);
    assert_eq!(told(), (None, true));
    player.keys(&[Key::Back, Key::Back]);
    assert_eq!(told(), (None, false));
}

#[test]
fn a_win_that_a_rival_wrote_over_comes_back_but_not_after_a_reset() {
    for (resets, comes_back) in [(0, true), (1, false)] {
        let device = Device::default();
        let mut player = device.start();
        player.press("Level 1");
        player.win();
        let rival = json!({"version": 1, "data": {"resets": resets, "levels": {"level_09": {"won": true}}}});
        device.put("blast.progress.json", rival);
        device.state().has_rival_write = true;
        player.frame(FRAME);
        let levels = &device.json("blast.progress.json")["data"]["levels"];
        assert_eq!([&levels["level_01"]["won"], &levels["level_09"]["won"]].map(|it| it == true), [comes_back, true]);
    }
}

#[test]
fn the_systems_reduced_motion_holds_until_the_player_switches_it_off() {
    let device = Device::default();
    device.state().prefers_reduced_motion = true;
    let is_reduced =
        |player: &mut Player| player.sight().widgets.iter().any(|it| it.0 == "Reduced motion" && it.2.is_on);
    for expected in [true, false, true] {
        let mut player = device.home();
        player.press("Settings");
        assert_eq!(is_reduced(&mut player), expected);
        player.press("Reduced motion");
    }
}

#[test]
fn how_to_play_lists_keys_on_a_phone_only_once_one_has_been_pressed() {
    let device = Device::default();
    device.state().is_a_phone = true;
    let mut player = device.start();
    player.press("How to play");
    assert!(!player.sees("Keys:"));
    player.keys(&[blastbox::probe::Key::Next]);
    assert!(player.sees("Keys:"));
}
