//! Exporting and importing a backup.

use std::fs;

use blastbox_rules::GameName;
use serde_json::Value;

use crate::saves::formats::device_with;
use crate::support::harness::*;

fn in_backup(device: &Device) -> Player {
    let mut player = device.home();
    if player.sees("Paused") {
        player.press_all(&["Main screen", "Home"]);
    }
    player.press_all(&["Settings", "Backup"]);
    player
}

fn veteran() -> Device {
    let device = device_with("saves-1-all-games");
    device.state().files.remove("level-server.json");
    device
}

fn exported(device: &Device) -> String {
    in_backup(device).press("Export file");
    String::from_utf8(device.state().file.clone().unwrap()).unwrap()
}

fn import(device: &Device, bytes: impl Into<Vec<u8>>) -> Player {
    device.state().file = Some(bytes.into());
    let mut player = in_backup(device);
    player.press("Import file");
    player
}

#[track_caller]
fn assert_has_the_veterans_progress(mut player: Player) {
    player.press_all(&["OK", "Done", "Done"]);
    assert!(player.sees("1 day"));
    player.press_all(&["Rosie", "Levels"]);
    assert!(player.sees("Best: 7 moves"));
    player.press_all(&["Close", "Home", "Bubbles", "My Levels"]);
    assert!(player.buttons().contains(&"Play Arch".into()));
}

#[test]
fn a_file_or_the_clipboard_moves_a_player_to_another_device() {
    let (old, new) = (veteran(), Device::default());
    assert_has_the_veterans_progress(import(&new, exported(&old)));
    assert!(import(&new, exported(&old)).sees("You already have all"));
    assert_eq!(exported(&new), exported(&old));

    let phone = Device::default();
    in_backup(&old).press("Copy");
    phone.state().clipboard = old.state().clipboard.clone();
    let mut player = in_backup(&phone);
    player.press("Paste");
    assert_has_the_veterans_progress(player);
}

/// This file was written by version 1 of the format. It must open in every release, so it never changes.
#[test]
fn a_backup_of_format_one_opens_whole_however_it_was_saved() {
    let text = fs::read_to_string(repository().join("tests/fixtures/backup-1.json")).unwrap();
    let laid_out = serde_json::to_string_pretty(&text.parse::<Value>().unwrap()).unwrap().replace('\n', "\r\n");
    let utf_16: Vec<_> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), laid_out.into_bytes(), utf_16] {
        assert_has_the_veterans_progress(import(&Device::default(), bytes));
    }
}

#[test]
fn an_import_keeps_the_better_of_each_score() {
    let with_best = |best: u32| {
        let device = veteran();
        let mut file = device.json("rosie.progress.json");
        file["data"]["levels"]["level_01"]["best"] = best.into();
        device.put("rosie.progress.json", file);
        device
    };
    for (ours, theirs) in [(9, 11), (11, 9)] {
        let device = with_best(ours);
        device.win_levels(GameName::Blast, 3);
        import(&device, exported(&with_best(theirs)));
        assert_eq!(device.json("rosie.progress.json")["data"]["levels"]["level_01"]["best"], 9);
        assert_eq!(device.start().buttons()[0], "Level 4");
    }
}

#[test]
fn a_damaged_oversized_or_newer_backup_changes_nothing_and_says_why() {
    let good = exported(&veteran());
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "damaged or cut short"),
        (good.replace("\"best\":7", "\"best\":1"), "damaged"),
        (good.replace("\"blastbox_backup\":2", "\"blastbox_backup\":3"), "newer version"),
        (good.clone() + &" ".repeat(64 << 20), "too large"),
        ("{}".into(), "not a Blastbox backup"),
        (String::new(), "not a Blastbox backup"),
    ] {
        let device = Device::default();
        device.win_levels(GameName::Blast, 2);
        drop(device.home());
        let before = device.state().files.clone();
        let mut player = import(&device, text);
        assert!(player.sees(cause) && player.sees("Nothing was changed"), "{cause}");
        assert_eq!(device.state().files, before);
    }
}

#[test]
fn a_backup_is_never_made_without_what_cannot_be_read() {
    let device = veteran();
    device.state().unreadable = vec!["rosie.progress.json".into(), "rosie.progress.json.bak".into()];
    let mut player = in_backup(&device);
    player.press("Export file");
    assert!(player.sees("Not exported") && device.state().file.is_none());
}
