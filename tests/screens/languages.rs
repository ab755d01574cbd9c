//! Choosing a language, and typing in any script.

use blastbox::probe::Key;
use blastbox::{Launch, Start};
use blastbox_rules::GameName;
use fyrox::event::{Event, Ime, WindowEvent};

use crate::saves::formats::device_with;
use crate::support::harness::*;

pub fn launch_in(language: &str, device: &Device) -> Player {
    let mut launch = Launch::default();
    (launch.language, launch.seed) = (Some(language.into()), Some(1));
    Player::new(device.clone(), launch)
}

fn speaking(tags: &[&str]) -> Device {
    let device = Device::default();
    device.state().languages = tags.iter().map(|&tag| tag.into()).collect();
    device
}

#[test]
fn it_takes_the_first_of_the_system_s_languages_that_it_has_and_follows_a_change() {
    assert!(speaking(&["pl-PL"]).home().sees("Statistics"));
    let device = speaking(&["pl-PL", "de-AT", "fr"]);
    let mut player = device.home();
    assert!(player.buttons().contains(&"Einstellungen".into()));
    device.state().languages = vec!["ru".into()];
    player.send(Event::Resumed);
    player.settle();
    assert!(player.sees("Уровень 1"));
}

#[test]
fn the_setting_overrides_the_system_and_the_flag_overrides_both_for_one_run() {
    let device = speaking(&["de"]);
    device.home().press_all(&["Einstellungen", "Sprache", "日本語"]);
    assert!(device.home().buttons().contains(&"設定".into()));
    let mut player = launch_in("en", &device);
    assert!(player.sees("Level 1") && player.sees("Statistics"));
    assert_eq!(device.json("settings.json")["data"]["language"], "ja");
    player.press_all(&["Settings", "Language", "Device language"]);
    assert!(player.sees("Sprache") && device.home().buttons().contains(&"Einstellungen".into()));
}

#[test]
fn a_level_changes_its_language_from_the_pause_and_its_clock_stands() {
    let mut player = Device::classic().play(GameName::Ten);
    player.press("Play");
    player.start_clock();
    player.press_all(&["Pause", "Settings", "Language", "Русский"]);
    let played = player.sight().record.unwrap().elapsed_ms();
    player.keys(&[Key::Escape, Key::Escape]);
    assert!(player.sees("Пауза") && !player.sees("Ten by Ten") && player.sight().pieces.is_empty());
    assert_eq!(player.sight().record.unwrap().elapsed_ms(), played);
}

#[test]
fn a_stored_language_opens() {
    assert!(device_with("saves-4").launch(Start::Resume, None).sees("Fase 1"));
}

#[test]
fn an_input_method_composes_a_name() {
    let device = Device::default();
    let mut player = device.start();
    player.press_all(&["My Levels", "New level", "Rename"]);
    player.window_event(WindowEvent::Ime(Ime::Preedit("めいろ".into(), None)));
    player.frame(FRAME);
    assert!(player.sees("めいろ|"));
    player.window_event(WindowEvent::Ime(Ime::Commit("迷路".into())));
    player.type_text(" Łódź");
    player.press("OK");
    assert!(player.sight().words.contains(&"迷路 Łódź".into()));
}
