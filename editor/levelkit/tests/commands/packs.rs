//! Folders with a manifest, and tuning many levels.

use std::fs;

use crate::Folder;

const LEVEL: &str = include_str!("../../../../tests/fixtures/levels/blast.json");

fn pack(manifest: &str) -> Folder {
    Folder::with(&[
        ("levels/tour/a.json", LEVEL),
        ("levels/tour/b.json", LEVEL),
        ("levels/tour/pack.manifest", manifest),
    ])
}

#[test]
fn a_folder_is_taken_in_its_manifests_order_and_the_manifest_is_no_level() {
    let run = pack(r#"{"levels": ["b.json", "a.json"]}"#).run("check levels", b"");
    assert_eq!((run.status, &*run.out), (0, "ok  blast  levels/tour/b.json\nok  blast  levels/tour/a.json\n"));
}

#[test]
fn a_manifest_that_disagrees_with_its_folder_is_reported_by_name() {
    let run = pack(r#"{"levels": ["b.json", "../../gone.json"]}"#).run("check levels/tour", b"");
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert!(
        run.errors.contains("pack.manifest: it lists \"../../gone.json\"")
            && run.errors.contains("leaves out \"a.json\"")
    );
    let run = pack("{\"levels\": 3}").run("check levels/tour", b"");
    assert!(run.status == 1 && run.errors.contains("pack.manifest: levels: found 3"), "{}", run.errors);
}

#[test]
fn tune_meets_each_levels_own_target_and_writes_its_stars_and_its_solution() {
    let folder = pack(r#"{"levels": [{"file": "a.json", "target": 90}, {"file": "b.json", "target": 40}]}"#);
    assert_eq!(folder.run("tune levels/tour --stars --write --games 1000", b"").status, 0);
    let rates = folder.run("playtest levels/tour --json", b"").json();
    for (line, target) in rates.iter().zip([0.9, 0.4]) {
        assert!((line["win_rate"].as_f64().unwrap() - target).abs() < 0.1, "{line}");
    }
    assert_eq!(folder.run("verify solutions", b"").out.lines().count(), 2);

    let stars = |file| serde_json::from_str::<serde_json::Value>(&folder.read(file)).unwrap()["stars"].clone();
    assert_ne!(stars("levels/tour/a.json"), stars("levels/tour/b.json"));
    folder.run("tune levels/tour/a.json levels/tour/b.json --win-rate 90% --write --games 1000", b"");
    assert_eq!(stars("levels/tour/a.json"), stars("levels/tour/b.json"), "marks follow a new move count");
}

#[test]
fn stars_alone_leave_the_move_count_and_without_them_a_target_is_needed() {
    let folder = Folder::with(&[("a.json", LEVEL)]);
    let run = folder.run("tune a.json --write", b"");
    assert!(run.status != 0 && run.errors.contains("--win-rate"), "{}", run.errors);
    assert_eq!(folder.run("tune a.json --stars --write", b"").status, 0);
    let others: Vec<_> =
        folder.read("a.json").lines().filter(|line| !line.contains("stars")).map(String::from).collect();
    assert!(others.iter().eq(LEVEL.lines()) && folder.read("a.json") != LEVEL);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}
