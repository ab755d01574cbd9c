//! Playing an adventure, its measures, and `improve`.

use serde_json::json;

use super::Folder;

const ADVENTURE: &str = include_str!("../../../../tests/fixtures/levels/blast-adventure.json");

/// Two rows of boxes that are soon gone, and a long quota.
fn padded() -> String {
    let grid = [vec!["bo"; 14], vec!["rand"; 35]].concat();
    let keys = json!({"ruleset": "journey", "grid_width": 7, "grid_height": 7, "move_count": 50, "stars": [2, 5], "author": "me",
                      "cube_goals": [{"cube_type": "g", "count": 100}], "grid": grid});
    format!("// Mine\n{keys}")
}

#[test]
fn play_reports_the_hammers_and_the_board_in_play() {
    let level = json!({"grid_width": 3, "grid_height": 1, "move_count": 1, "grid": ["r", "r", "s"], "hammers": 2,
                       "chambers": [{"grid_width": 1, "grid_height": 3, "grid": ["v", "g", "g"]}]});
    let states = Folder::with(&[("a.json", &level.to_string())])
        .run("play a.json --json", b"hammer 2 0\n0 1\n0 1\ngive up\n")
        .json();
    let keys = ["hammers", "chamber", "grid_width", "grid_height", "status", "accepted"];
    let states: Vec<_> = states.iter().map(|state| json!(keys.map(|key| &state[key]))).collect();
    let expected = json!([
        [2, 0, 3, 1, "playing", true],
        [1, 1, 1, 3, "playing", true],
        [1, 1, 1, 3, "playing", true],
        [1, 1, 1, 3, "playing", false],
        [1, 1, 1, 3, "lost", true]
    ]);
    assert_eq!(json!(states), expected);
}

#[test]
fn the_measures_are_in_the_text_the_json_the_page_and_the_table() {
    let folder = Folder::with(&[("a.json", &padded()), ("b.json", ADVENTURE)]);
    let line = folder.run("playtest a.json --games 100 --json", b"").json().remove(0);
    assert_eq!((line["cover"].as_f64(), &line["move_count"]), (Some(14.0 / 49.0), &json!(50)));
    assert!(
        ["chores", "dry", "close", "luck", "skill", "best_moves"].iter().all(|key| line[key].as_f64() > Some(0.0)),
        "{line}"
    );
    let remark = line["remarks"][0].as_str().unwrap();
    assert!(remark.starts_with("Collecting green cubes on a bare board takes"));

    let run = folder.run("playtest a.json b.json --games 100 --html report.html --csv table.csv", b"");
    assert!(run.out.contains(remark) && run.out.contains("cover 29%"));
    assert!(folder.read("report.html").contains(remark) && folder.read("report.html").contains("Board 2"));
    assert!(folder.read("table.csv").contains(",Verdict,Cover %,Chores %,Dry %,Close %,Luck,Skill,Best moves"));
}

#[test]
fn improve_lists_edits_and_only_writes_the_one_that_is_asked_for() {
    let folder = Folder::with(&[("levels/mine/a.json", &padded())]);
    let [one, two] =
        [1, 2].map(|threads| folder.run(&format!("improve levels/mine/a.json --json --threads {threads}"), b"").json());
    let (before, best) = (&one[0]["before"], &one[0]["edits"][0]);
    assert!(one == two && best["edit"].as_str().unwrap().starts_with("shrink the quota of g"));
    assert!(best["after"]["chores"].as_f64() < before["chores"].as_f64());
    let refused = folder.run("improve levels/mine/a.json --write 9", b"");
    assert!(refused.status == 1 && refused.errors.contains("no edit 9"));
    assert_eq!(folder.read("levels/mine/a.json"), padded());

    assert_eq!(folder.run("improve levels/mine/a.json --write", b"").status, 0);
    let text = folder.read("levels/mine/a.json");
    assert!(
        text.starts_with("// Mine")
            && text.contains("\"author\": \"me\"")
            && !text.contains("100")
            && !text.contains("[2,5]")
    );
    assert!(text.contains(&format!("\"move_count\": {},", best["after"]["move_count"])));
    assert_eq!(folder.run("verify solutions/mine/a.replay", b"").status, 0);
}

#[test]
fn improve_names_the_game_that_it_is_not_for() {
    let run = Folder::with(&[("a.json", r#"{"game": "rosie", "layers": [["@.*"]]}"#)]).run("improve a.json", b"");
    assert!(run.status == 1 && run.errors.contains("improve is for blast, not for rosie"), "{}", run.errors);
}
