//! Folders and levels as designers really have them, from `tests/inputs`.

use std::path::Path;

use crate::{Folder, LEVEL, Run};

/// Runs a command that only reads.
fn run(line: &str) -> Run {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/inputs");
    let output = Folder::with(&[]).command(line).current_dir(inputs).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

#[test]
fn check_names_what_plainly_cannot_be_won() {
    let run = run("check unwinnable");
    assert_eq!((run.status, &*run.out), (1, ""));
    for cause in [
        "box-unreachable.json: it cannot be won: no blast or explosion can reach the \"bo\" in column 4, row 0",
        "bub-walled.json: it cannot be won: steel",
        "duck-on-hive.json: it cannot be won: the duck in column 2, row 4",
        "rosie-walled.json: it cannot be won: every line",
        "rows-no-row.json: it cannot be won",
        "ten-no-move.json: it cannot be won",
    ] {
        assert!(run.errors.contains(cause), "{cause} in {}", run.errors);
    }
}

#[test]
fn check_warns_where_a_short_search_finds_no_win_and_passes_every_shipped_level_in_silence() {
    let level = r#"{"grid_width": 4, "grid_height": 1, "move_count": 1, "grid": ["r", "r", "v", "s"]}"#;
    let doubted = Folder::with(&[("a.json", level)]).run("check a.json", b"");
    assert!(doubted.status == 0 && doubted.errors.contains("a short search found no win"), "{}", doubted.errors);
    let shipped = run("check ../../data/levels ../../data/online/rows");
    assert_eq!((shipped.status, &*shipped.errors), (0, ""));
}

#[test]
fn check_warns_of_a_name_that_the_game_cannot_draw() {
    let named = |name: &str| LEVEL.replacen('{', &format!("{{\"name\": \"{name}\", "), 1);
    let errors = |name| Folder::with(&[("a.json", &named(name))]).run("check a.json", b"").errors;
    assert!(errors("Hi 😀").contains("fonts lack \"😀\""));
    assert_eq!(errors("Łódź 迷宫\u{200D}"), "");
    assert_eq!(run("check traditional-name.json").errors, "");
}

#[test]
fn a_level_has_its_folders_rule_set_whether_the_folder_is_named_or_not() {
    let rates = |line| run(line).json().iter().map(|line| line["win_rate"].clone()).collect::<Vec<_>>();
    let as_tnt = rates("playtest tnt-folder --json --ruleset tnt");
    assert_eq!(rates("playtest tnt-folder --json"), as_tnt);
    assert_eq!(rates("playtest tnt-folder/level_1.json --json"), as_tnt[..1]);
    assert_ne!(rates("playtest tnt-folder/level_1.json --json --ruleset classic"), as_tnt[..1]);
    assert!(run("solve tnt-folder/level_1.json").errors.contains("\"tnt\" is assumed, as the folder's other files"));
}

#[test]
fn a_replay_may_lie_beside_its_level() {
    for (command, file) in [("check", "a.json"), ("playtest --json", "a.json"), ("verify", "a.replay")] {
        let run = run(&format!("{command} replay-beside"));
        assert!(run.status == 0 && run.out.lines().count() == 1 && run.out.contains(file), "{}", run.errors);
    }
}

#[test]
fn a_manifest_with_an_author_keeps_its_order() {
    let run = run("check manifest-author");
    assert!(run.status == 0 && run.out.starts_with("ok  blast  manifest-author/level_003.json"));
    assert!(run.errors.contains("the unknown key \"author\" is ignored"));
}

#[test]
fn tune_gives_no_marks_to_a_level_that_the_bot_never_wins() {
    let run = run("tune unwinnable/box-unreachable.json --stars");
    assert!(run.status == 1 && run.out.is_empty() && run.errors.contains("no marks"), "{}", run.errors);
}
