//! The share sheet, files, the clipboard and the system's keyboard, through the real calls to Java.

use blastbox_rules::Shared;

use super::*;
use crate::support::rig::Sent;

impl App<'_> {
    /// Another app sends something while the game is out of sight.
    fn receive(&mut self, sent: Sent) {
        self.tell(Command::Leave);
        self.tell(Command::Send(sent));
        assert!(!self.java_calls("launch").is_empty(), "the game is brought to the front");
        self.tell(Command::Return);
        self.assert_no_faults();
    }
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn a_shared_code_opens_in_a_running_app_and_in_one_that_is_not() {
    let phone = Phone::default();
    let mut app = App::launch(&phone);
    app.press_all(&["Rosie", "Share", "Level 1"]);
    let code = app.java_calls("share text").remove(0);
    let Ok(Shared::Level(level)) = Shared::from_code(&code) else { panic!("{code}") };
    let message = || Sent::Text(format!("Try this 🙂 https://example.org/game/#{code}"));
    let own_level = |phone: &Phone| fs::read_to_string(phone.saves().join("rosie.my-level-1.json")).unwrap();

    app.receive(message());
    app.rig.screenshot("code-received");
    assert_eq!(own_level(&phone), level.to_text());

    let friend = Phone::default();
    let mut rig = friend.new_process();
    rig.tell(Command::Send(message()));
    let app = App::launch_in(&friend, rig);
    assert_eq!((app.java_calls("launch").len(), own_level(&friend)), (1, level.to_text()));
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn a_backup_leaves_as_a_file_and_is_opened_on_another_phone() {
    let phone = Phone::default();
    let won = r#"{"version": 1, "data": {"resets": 0, "levels": {"level_01": {"won": true}}}}"#;
    fs::write(phone.saves().join("blast.progress.json"), won).unwrap();
    let mut app = App::launch(&phone);
    app.press_all(&["Settings", "Backup", "Export file"]);
    app.rig.screenshot("backup-exported");
    let file = app.java_calls("share file").remove(0);
    app.press_all(&["OK", "Copy"]);
    assert_eq!(app.java_calls("clipboard"), [fs::read_to_string(&file).unwrap()]);

    let other = Phone::default();
    let mut app = App::launch(&other);
    app.receive(Sent::File(file.clone().into()));
    app.rig.screenshot("backup-offered");
    app.guide.device().state().inbox.push(Ok(fs::read(file).unwrap()));
    app.guide.settle();
    app.press_all(&["Import"]);
    assert_eq!(app.saved("blast.progress.json")["levels"]["level_01"]["won"], true);
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn a_level_is_named_with_the_keyboard_of_the_system() {
    let phone = Phone::default();
    let mut app = App::launch(&phone);
    app.press_all(&["Blast", "My Levels", "New level"]);
    app.guide.device().state().dialog_text = Some("かぼちゃ 🎃".into());
    app.press_all(&["Rename", "Keyboard"]);
    assert_eq!(app.java_calls("dialog").len(), 1);
    app.tell(Command::TypeInDialog("かぼちゃ 🎃".into()));
    app.rig.screenshot("name-typed");
    app.press_all(&["OK"]);
    assert!(app.saved("blast.draft.json").to_string().contains("かぼちゃ 🎃"));
}

#[test]
#[ignore = "needs the rig; scripts/test-android runs it"]
fn all_of_row_match_is_there_with_no_server() {
    let phone = Phone::default();
    assert_eq!(App::launch(&phone).saved("rows.downloads.json")["levels"].as_object().unwrap().len(), 15);
}
