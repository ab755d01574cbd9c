//! The figures of the report, read from its table.

use std::collections::HashMap;

use super::*;

fn table(folder: &Folder) -> Vec<HashMap<String, String>> {
    let text = folder.read("t.csv");
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn rate_with(moves: u32) -> f64 {
    let folder = Folder::with(&[("a.json", &open_level(moves))]);
    folder.run("playtest a.json --json", b"").json()[0]["win_rate"].as_f64().unwrap()
}

#[test]
fn the_figures_agree_with_runs_at_other_move_counts() {
    let folder = Folder::with(&[("a.json", &open_level(9)), ("b.json", &LEVEL.replace(": 2,", ": 7,"))]);
    assert_eq!(folder.run("playtest a.json b.json --csv t.csv", b"").status, 0);
    let (rows, rate) = (table(&folder), rate_with(9));
    assert_eq!(rows[0]["Win rate %"], format!("{:.1}", 100.0 * rate));
    assert_eq!(rows[0]["Expected attempts"], format!("{:.2}", 1.0 / rate));
    assert_eq!(rows[0]["Win rate with five more %"], format!("{:.1}", 100.0 * rate_with(14)));
    assert_eq!(rows[0]["Near misses %"], format!("{:.1}", 100.0 * (rate_with(11) - rate) / (1.0 - rate)));
    let [random, casual, expert] = ["Random", "Casual", "Expert"].map(|bot| rows[0][bot].parse::<f64>().unwrap());
    assert!(random < casual && casual < expert, "{random} {casual} {expert}");

    let always_won = &folder.run("playtest b.json --json", b"").json()[0];
    let used = always_won["moves_played"].as_f64().unwrap() / 1000.0;
    assert_eq!((&always_won["wins"], &rows[1]["Moves left on wins"]), (&json!(1000), &format!("{:.1}", 7.0 - used)));
    assert_eq!(rows[1]["Near misses %"], "");
}

#[test]
fn levels_are_held_against_their_targets_and_pieces_are_traced() {
    let listed = ["a", "b", "c"].map(|name| json!({"file": format!("{name}.json"), "target": 50}));
    let (manifest, hard, even) = (json!({"levels": listed}).to_string(), open_level(3), open_level(9));
    let manifest = manifest.replacen("50", &format!("{:.0}", 100.0 * rate_with(9)), 1);
    let folder =
        Folder::with(&[("l/a.json", &even), ("l/b.json", &hard), ("l/c.json", LEVEL), ("l/pack.manifest", &manifest)]);
    let run = folder.run("playtest l --csv t.csv --html page.html", b"");
    assert_eq!(run.status, 0, "{}", run.errors);
    let verdicts: Vec<_> = table(&folder).iter().map(|row| row["Verdict"].clone()).collect();
    assert_eq!(verdicts, ["", "too hard", "too easy"]);
    let page = folder.read("page.html");
    assert!(page.contains(r##"<b>box</b> 1. <a href="#level-1">"##) && page.contains("<b>vase</b> 3. "));
    assert_eq!(page.matches("<b>box</b>").count(), 1);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let risky = ["=1+1", "+1", "-2", "@SUM(A1)", "007", "1-2", "TRUE", "March 5"];
    let plain = ["Level 5", "Łódź, \"old\"", "May Day"];
    let names = risky.iter().map(|it| (*it, format!("'{it}"))).chain(plain.map(|it| (it, it.into())));
    for (name, cell) in names.chain([("a;=1", "a; =1".into())]) {
        let folder = Folder::with(&[("=a", &LEVEL.replacen('{', &format!("{{\"name\": {},", json!(name)), 1))]);
        assert_eq!(folder.run("playtest =a --games 5 --csv t.csv", b"").status, 0, "{name}");
        let row = &table(&folder)[0];
        assert_eq!((&row["Name"], row["File"].as_str()), (&cell, "'=a"));
        assert!(folder.read("t.csv").starts_with('\u{FEFF}'));
    }
}

#[test]
fn the_table_replaces_only_a_table() {
    let folder = one_level();
    assert!(folder.run("playtest a.json --csv a.json", b"").errors.contains("not a playtest table"));
    assert!(folder.run("playtest a.json --csv t --html t", b"").errors.contains("need a file each"));
    assert_eq!([(); 2].map(|()| folder.run("playtest a.json --csv t.csv", b"").status), [0, 0]);
    assert_eq!(folder.read("a.json"), LEVEL);
}

#[test]
fn an_earlier_run_is_compared_however_it_was_saved() {
    let folder = Folder::with(&[("old/a.json", &open_level(7)), ("new/a.json", &open_level(9)), ("new/b.json", LEVEL)]);
    let (earlier, change) = (folder.run("playtest old --json", b"").out, 100.0 * (rate_with(9) - rate_with(7)));
    let from_powershell = format!("\u{FEFF}{}", earlier.replace('\n', "\r\n").replace('/', r"\\"));
    for bytes in [earlier.into_bytes(), from_powershell.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(folder.0.path().join("run"), bytes).unwrap();
        let out = folder.run("playtest new --compare run --csv t.csv", b"").out;
        assert!(out.contains(&format!("a.json  {change:+.1} from")) && out.contains("b.json  not in the"), "{out}");
        assert_eq!(table(&folder)[0]["Change"], format!("{change:.1}"));
    }
    let lines = folder.run("playtest new --compare run --json", b"").json();
    assert_eq!((&lines[0]["earlier"], &lines[1]["earlier"]), (&json!(rate_with(7)), &Value::Null));
}

#[test]
fn what_is_no_earlier_run_is_refused_before_any_game() {
    for text in ["", "win rate 50%", LEVEL, r#"{"file": "a.json"}"#, r#"{"file": "a.json", "win_rate": 50}"#] {
        let run = Folder::with(&[("a.json", LEVEL), ("run", text)]).run("playtest a.json --compare run", b"");
        assert!(run.status == 1 && run.out.is_empty(), "{text}");
        assert!(run.errors.starts_with("run: this is not the output of playtest --json"), "{}", run.errors);
    }
}
