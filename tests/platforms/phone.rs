//! What the screens make of a phone's share sheet, inbox and keyboard, and of a browser that forgets.

use blastbox_rules::GameName;

use crate::support::harness::*;

fn receive(player: &mut Player, arrival: Result<&[u8], &str>) {
    player.device().state().inbox.push(arrival.map(<[u8]>::to_vec).map_err(str::to_owned));
    player.settle();
}

fn backup_with_a_win() -> Vec<u8> {
    let device = Device::android();
    device.win_levels(GameName::Blast, 1);
    device.home().press_all(&["Settings", "Backup", "Export file"]);
    device.state().file.take().unwrap()
}

#[test]
fn a_code_goes_to_the_share_sheet_and_opens_over_a_game_in_hand_which_is_kept() {
    let device = Device::android();
    let mut player = device.play(GameName::Rosie);
    player.press_all(&["Share", "Level 1"]);
    let code = device.state().shared.clone().unwrap().remove(0);
    assert!(device.state().clipboard.is_empty() && !player.sees("clipboard"));

    let mut player = device.start();
    player.press("Level 1");
    let tap = solution(&player.state())[0];
    player.play(tap);
    let position = player.state();
    receive(&mut player, Ok(code.as_bytes()));
    assert!(player.sees("is among your Rosie levels"), "{:?}", player.sight().words);
    assert_eq!(device.start().state(), position);
}

#[test]
fn a_backup_from_another_app_is_only_imported_with_consent() {
    let (backup, device) = (backup_with_a_win(), Device::android());
    let mut player = device.home();
    let has_progress = || device.state().files.contains_key("blast.progress.json");
    receive(&mut player, Ok(&backup));
    player.press("Cancel");
    assert!(!has_progress());
    receive(&mut player, Ok(&backup));
    player.press("Import");
    assert!(has_progress() && player.sees("has been added"));
}

#[test]
fn what_cannot_be_opened_gets_its_reason() {
    let (backup, mut player) = (backup_with_a_win(), Device::android().home());
    for (arrival, reason) in [
        (Ok(&backup[..backup.len() / 2]), "damaged or cut short"),
        (Ok(b"a shopping list \xff"), "not a Blastbox code"),
        (Ok(b""), "not a Blastbox code"),
        (Err("the file cannot be read"), "The file cannot be read."),
    ] {
        receive(&mut player, arrival);
        assert!(player.sight().words.join(" ").contains(reason), "{:?}", player.sight().words);
        player.press("OK");
    }
    player.press_all(&["Settings", "Backup", "Import file"]);
    assert!(player.sees("Files app"));
}

#[test]
fn the_dialog_of_the_system_fills_the_field() {
    let device = Device::android();
    let mut player = device.home();
    player.press_all(&["Settings", "Level server"]);
    for (button, typed) in [("Keyboard", "Привет"), ("Level server", "二つ目")] {
        device.state().dialog_text = Some(format!("{typed}\n"));
        player.press(button);
        assert!(player.sees(&format!("{typed}|")));
    }
}

#[test]
fn a_browser_that_forgets_is_named_once_and_then_beside_the_backup() {
    let device = Device::default();
    device.state().forgets_saves = true;
    assert!(device.home().sees("seven days"));
    let mut player = device.home();
    assert!(!player.sees("seven days"));
    player.press_all(&["Settings", "Backup"]);
    assert!(player.sight().words.join(" ").contains("seven days"));
}
