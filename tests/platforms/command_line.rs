//! What the program says before it opens a window.

use std::fs;
use std::process::Command;

/// The exit status and all output, run in an empty folder with `bad.json` in it.
fn run(arguments: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("bad.json"),
        r#"{"grid_width": 1, "grid_height": 1, "move_count": 1, "grid": ["bx"]}"#,
    )
    .unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_blastbox"));
    command.args(arguments.split_whitespace()).current_dir(&folder);
    let output =
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn help_and_version_need_no_display() {
    assert_eq!(run("--version"), (0, format!("blastbox {}\n", env!("CARGO_PKG_VERSION"))));
    let (status, help) = run("--help");
    let flags = ["--game", "--level", "--seed", "--size", "--save-dir", "--replay", "--override-scene"];
    assert!(status == 0 && flags.iter().all(|flag| help.contains(flag)), "{help}");
}

#[test]
fn a_bad_level_gets_the_message_of_levelkit() {
    let (status, message) = run("--level bad.json");
    let start = "bad.json: grid[0] (column 0, row 0): unknown token \"bx\"; expected r, g, b, y, p, rand,";
    assert!(status == 1 && message.starts_with(start) && message.lines().count() == 1, "{message}");
}

#[test]
fn other_bad_arguments_name_their_cause() {
    for (arguments, status, cause) in [
        ("--level 0", 1, "expected a number from 1 to"),
        ("--level 99999999999999999999", 1, "expected a number from 1 to"),
        ("--level ../nowhere.json", 1, "nowhere.json: cannot be read"),
        ("--replay bad.json", 1, "bad.json: not a recorded game"),
        ("--level bad.json --ruleset fancy", 2, "expected classic, tnt"),
        ("--pack journey --level 151", 1, "expected a number from 1 to 150"),
        ("--level 51", 1, "expected a number from 1 to 50"),
        ("--pack journy", 1, "expected a folder, or one of arcade, blast, bubbles, journey,"),
        ("--pack .", 1, "no level that can be played\nbad.json: grid[0]"),
        ("--pack journey --game ten", 1, "its levels are of blast"),
        ("--game chess", 2, "expected blast"),
        ("--level-server example.org", 2, "starting with http://"),
        ("--code BB1-abcdefgh", 1, "--code: the code is damaged"),
        ("--size 540", 2, "such as 540x960"),
    ] {
        let found = run(arguments);
        assert!(found.0 == status && found.1.contains(cause), "{arguments}: {found:?}");
    }
}

/// Only on Linux can a program be denied its display.
#[cfg(target_os = "linux")]
#[test]
fn no_display_gives_a_plain_message() {
    assert_eq!(
        run("--save-dir saves"),
        (1, "Blastbox needs a display and cannot open one. Run it from a graphical desktop.\n".into())
    );
}
