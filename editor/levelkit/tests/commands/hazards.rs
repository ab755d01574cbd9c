//! Awkward inputs, and outputs that would do harm.

use std::fs::{self, File};
use std::path::Path;

use crate::{Folder, LEVEL};

#[test]
fn each_awkward_input_gives_the_right_result_or_names_the_cause() {
    for (command, file, status, expected) in [
        ("solve --time 30", "first-shot-loses.json", 0, "impossible: no line of play wins"),
        ("open", "full-stop.code", 0, "\"grid_width\": 3"),
        ("check", "grid-as-rows.json", 1, "found a list of rows; expected one flat list"),
        ("check", "misspelt-keys.json", 0, r#""gird" is ignored; did you mean "grid"?"#),
        ("play", "misspelt-keys.json", 0, r#""second" is ignored; did you mean "seconds"?"#),
        ("verify", "newer.replay", 1, "recorded by a newer version"),
        ("check", "no-game-key.json", 1, r#"read as blast; for bubbles, add "game": "bubbles""#),
        ("check", "null-name.json", 0, "ok  blast"),
        ("check", "number-name.json", 0, "ok  blast"),
        ("open", "unknown-field.code", 1, "from a newer version"),
        ("check", "windows-1252.json", 1, "line 1: not text in a known encoding; save it as UTF-8"),
    ] {
        let folder = Folder::with(&[]);
        fs::write(folder.0.path().join(file), input(file)).unwrap();
        let run = match command {
            "open" => folder.run(command, &input(file)),
            _ => folder.run(&format!("{command} {file}"), b""),
        };
        let said = run.out + &run.errors;
        assert!(run.status == status && said.contains(expected), "{file}: {said}");
    }
}

fn input(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/inputs").join(name)).unwrap()
}

#[test]
fn a_name_comes_through_whole() {
    for (file, name) in [
        ("number-name.json", "2048"),
        ("other-alphabets.json", "Café Şeker ğı Łódź Čech"),
        ("slashes-in-name.txt", "AC//DC http://x"),
    ] {
        let folder = Folder::with(&[("level", str::from_utf8(&input(file)).unwrap())]);
        let level = folder.run("open", folder.run("share level", b"").out.as_bytes()).out;
        assert!(level.contains(&format!("\"name\": \"{name}\"")), "{level}");
    }
}

#[test]
fn an_output_replaces_only_its_own_kind() {
    let newer = String::from_utf8(input("newer.replay")).unwrap();
    let folder = Folder::with(&[("a.json", LEVEL), ("b.json", LEVEL), ("newer.replay", &newer)]);
    for line in [
        "playtest --html b.json a.json",
        "solve a.json --record b.json",
        "play a.json --record b.json",
        "solve a.json --record newer.replay",
    ] {
        let run = folder.run(line, b"");
        assert!(run.status == 1 && run.out.is_empty() && run.errors.contains("so it is not replaced"), "{line}");
        assert_eq!((folder.read("b.json").as_str(), &folder.read("newer.replay")), (LEVEL, &newer));
    }
    for line in ["playtest --html out.html a.json", "solve a.json --record out.replay"].repeat(2) {
        assert_eq!(folder.run(line, b"").status, 0, "{line}");
    }
    assert_eq!(folder.run("solve a.json --record out.html", b"").status, 1);
}

#[test]
fn a_read_only_level_keeps_its_solution() {
    let folder = Folder::with(&[("a.json", &LEVEL.replace("\"move_count\": 2", "\"move_count\": 9"))]);
    folder.run("solve a.json --record a.replay", b"");
    let (level, solution) = (folder.0.path().join("a.json"), folder.read("a.replay"));
    let mut permissions = fs::metadata(&level).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(level, permissions).unwrap();
    let run = folder.run("tune a.json --win-rate 0.5 --write", b"");
    assert!(
        run.status == 1 && run.errors.contains("a.json: cannot be written: the file is read-only"),
        "{}",
        run.errors
    );
    assert_eq!(folder.read("a.replay"), solution);
}

#[cfg(target_os = "linux")]
#[test]
fn devices_are_no_danger() {
    let folder = Folder::with(&[("a.json", LEVEL)]);
    let endless = folder.command("play a.json").stdin(File::open("/dev/zero").unwrap()).output().unwrap();
    assert_eq!(endless.status.code(), Some(1));
    assert!(str::from_utf8(&endless.stderr).unwrap().contains("more than 64 KiB"));

    let full = File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(folder.command("check missing.json").stderr(full).status().unwrap().code(), Some(1));

    let played = folder.run("play a.json --record /dev/stdout", b"0 0\n").out;
    assert_eq!(played.matches("\"format\": 1").count(), 1);
}
