//! Manifests, marks for stars, and five more moves.

use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, Game, GameName, Level, Manifest, Mismatch, Rating, Record, Remark, Shared, Status};
use serde_json::json;

use crate::sketch::tap;

const MANIFEST: &str = r#"{"title": "Tour", "worlds": [
    {"name": "One", "place": "meadow", "levels": ["b.json", {"file": "a.json", "target": 60, "hard": true, "idea": "Dig."}]},
    {"name": "Two", "levels": ["c.json"]}]}"#;

fn manifest(text: &str) -> Result<Manifest, String> {
    Manifest::read(text.as_bytes()).map_err(|error| error.to_string())
}

fn files(manifest: &Manifest) -> Vec<(&str, Option<usize>)> {
    manifest.levels.iter().map(|level| (level.file.as_str(), level.world)).collect()
}

#[test]
fn a_manifest_gives_the_order_the_worlds_and_the_targets_however_it_was_typed() {
    let clean = manifest(MANIFEST).unwrap();
    assert_eq!(files(&clean), [("b.json", Some(0)), ("a.json", Some(0)), ("c.json", Some(1))]);
    assert_eq!((clean.levels[1].target, clean.levels[1].is_hard), (Some(60), true));

    let typed =
        MANIFEST.replace("60", "\"60 %\"").replace("true", "\"TRUE\"").replace("\"title\"", "// ours\n\" Title\"");
    let typed = typed.replace("meadow", "Meadow ").replace("\"c.json\"", "\" c.json\",").replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{FEFF}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Manifest::read(&utf16[..]).unwrap().to_text().replace("  // ours\n", ""), clean.to_text());
}

#[test]
fn an_unknown_key_is_named_and_kept_and_the_rest_of_the_manifest_holds() {
    let text = MANIFEST.replace("\"title\"", "\"author\": \"A studio\", \"title\"").replace("\"hard\"", "\"hrad\"");
    let read = manifest(&text).unwrap();
    assert_eq!(files(&read), files(&manifest(MANIFEST).unwrap()));
    let unknown: Vec<_> = read.unknown_keys().into_iter().map(|it| (it.key, it.near)).collect();
    assert_eq!(unknown, [("author".into(), None), ("hrad".into(), Some("hard"))]);
    assert_eq!(manifest(&read.to_text()), Ok(read.clone()));
    assert_eq!(read.unknown_places(&["reef"]), ["the place \"meadow\" is unknown; expected reef"]);

    let mut titled = manifest(r#"{"title": "Tour"}"#).unwrap();
    assert_eq!(titled.reconcile(&["b.json".into(), "a.json".into()]), []);
    assert_eq!(files(&titled), [("a.json", None), ("b.json", None)]);
}

#[test]
fn a_manifests_comments_go_with_their_levels() {
    let mut read = manifest("{\"levels\": [\n// Opener\n\"a.json\",\n\"b.json\" // Finale\n]}").unwrap();
    read.levels.reverse();
    let lines = "    {\"file\": \"b.json\"}, // Finale\n    // Opener\n    {\"file\": \"a.json\"}\n";
    assert!(read.to_text().contains(lines), "{}", read.to_text());
}

#[test]
fn a_bad_manifest_is_refused_with_the_place_and_the_cause() {
    for (from, to, cause) in [
        ("60", "0.6", "worlds[0]: levels[1]: target: found 0.6; expected a percentage from 1 to 100"),
        ("c.json", "a.json", "levels: found \"a.json\" twice; expected each once"),
        ("\"name\": \"Two\", ", "", "worlds[1]: name: missing; expected text in quotes"),
    ] {
        assert_eq!(manifest(&MANIFEST.replace(from, to)), Err(cause.into()));
    }
    assert!(Manifest::read(std::io::repeat(b' ')).unwrap_err().to_string().contains("larger than 1 MiB"));
}

#[test]
fn a_missing_file_and_one_that_is_left_out_are_named_and_no_level_is_lost() {
    let mut manifest = manifest(MANIFEST).unwrap();
    let mismatches = manifest.reconcile(&["x10.json", "x9.json", "a.json", "b.json"].map(String::from));
    let unlisted = |file: &str| Mismatch::Unlisted(file.into());
    assert_eq!(mismatches, [Mismatch::Missing("c.json".into()), unlisted("x9.json"), unlisted("x10.json")]);
    assert_eq!(
        files(&manifest),
        [("b.json", Some(0)), ("a.json", Some(0)), ("x9.json", Some(1)), ("x10.json", Some(1))]
    );
}

/// Each of its pairs takes a move, and the box is beside the last.
fn pairs(moves: u16, stars: serde_json::Value) -> String {
    let grid = ["r", "r", "g", "g", "b", "b", "bo"];
    json!({"grid_width": 7, "grid_height": 1, "move_count": moves, "grid": grid, "stars": stars}).to_string()
}

fn level(text: &str) -> Level {
    Level::parse(text.as_bytes()).unwrap()
}

#[test]
fn marks_are_no_part_of_a_fingerprint_a_record_or_a_code() {
    let [with, without] = [json!(["2", 4.0]), json!(null)].map(|stars| level(&pairs(9, stars)));
    let stars = |result| with.marks().unwrap().stars(result, GameName::Blast);
    assert_eq!([0, 1, 2, 3, 4, 8].map(stars), [1, 1, 2, 2, 3, 3]);
    assert_eq!(level(&with.to_text()).marks(), with.marks());

    let traces = |level: &Level| {
        let record = Attempt::<Blast>::start(level, 0, &mut ()).unwrap().record();
        (level.fingerprint(), record.to_text(), Shared::Level(level.clone()).to_code())
    };
    assert_eq!(traces(&with), traces(&without));
}

#[test]
fn a_file_with_anything_else_under_stars_loads_as_it_always_did_and_is_remarked_on() {
    for stars in [json!(3), json!([0, 2]), json!([4, 4]), json!([5, 3]), json!([1, 2, 3]), json!([1, 1e12])] {
        let (level, remarks) =
            Level::parse_with_remarks(pairs(9, stars.clone()).as_bytes(), Default::default()).unwrap();
        assert_eq!((level.marks(), remarks), (None, vec![Remark::WrongStars(GameName::Blast)]), "{stars}");
    }
}

#[test]
fn writing_marks_changes_nothing_else_in_a_file() {
    let file = "{\r\n\t// mine\r\n\t\"grid_width\": 3, \"grid_height\": 1,\r\n\t\"Grid\": [\"r\", \"r\", \"bo\"],\r\n\t\"move_count\": 9}";
    let [first, second] = [json!([2, 4]), json!([5, 11])].map(|stars| level(&pairs(9, stars)).marks().unwrap());
    let once = Level::edit_marks(file.as_bytes(), first).unwrap();
    let twice = String::from_utf8(Level::edit_marks(&once, second).unwrap()).unwrap();
    assert_eq!(twice, file.replace("\"Grid\"", "\"stars\": [5, 11],\r\n\t\"Grid\""));
}

#[test]
fn each_game_has_its_own_yardstick() {
    let marks = |text: &str| Rating::new(&level(text), None).step(u64::MAX).flatten().map(|it| [it.two, it.three]);
    // No win has more than 8 moves to spare.
    assert_eq!(marks(include_str!("../../../../tests/inputs/third-star-impossible.json")), Some([7, 8]));
    assert_eq!(marks(include_str!("../../../../tests/inputs/unwinnable/box-unreachable.json")), None);
    assert_eq!(marks(include_str!("../../../../tests/inputs/unwinnable/bub-walled.json")), None);
    assert_eq!(marks(&pairs(2, json!(null))), None, "one spare move cannot tell three grades apart");
    assert_eq!(marks(include_str!("../../../../data/levels/rows/level_01.json")), Some([1680, 2800]));
    assert_eq!(marks(include_str!("../../../../data/levels/rosie/level_03.json")), Some([15, 10]));
    assert_eq!(marks(r#"{"game": "ten"}"#), Some([36, 72]));
}

fn lost_after_one_move() -> Attempt<Blast> {
    let mut attempt = Attempt::<Blast>::start(&level(&pairs(1, json!(null))), 3, &mut ()).unwrap();
    assert_eq!(attempt.take_extra_moves(), None);
    attempt.play(tap(0, 0), &mut ()).unwrap();
    attempt
}

#[test]
fn five_more_moves_go_on_as_if_the_level_had_had_them() {
    let mut attempt = lost_after_one_move();
    assert_eq!(attempt.take_extra_moves(), Some(5));
    let mut longer = Attempt::<Blast>::start(&attempt.level().with_move_count(6), 3, &mut ()).unwrap();
    longer.play(tap(0, 0), &mut ()).unwrap();
    assert_eq!(attempt.state(), longer.state());

    attempt.play(tap(5, 0), &mut ()).unwrap();
    assert_eq!((attempt.state().status(), attempt.result(), attempt.is_assisted()), (Status::Won, 0, true));
}

#[test]
fn five_more_moves_are_given_once() {
    let file = r#"{"ruleset": "classic", "colors": ["r", "g"], "cube_goals": [{"cube_type": "r", "count": 999}],
        "grid_width": 3, "grid_height": 1, "move_count": 1, "grid": ["r", "r", "r"]}"#;
    let (mut attempt, mut offers) = (Attempt::<Blast>::start(&level(file), 0, &mut ()).unwrap(), Vec::new());
    for _ in 0..2 {
        while attempt.play(tap(1, 0), &mut ()).is_ok() {}
        let played = attempt.moves().len();
        offers.push((played, attempt.take_extra_moves()));
    }
    assert_eq!(offers, [(1, Some(5)), (6, None)]);
}

#[test]
fn only_a_game_with_extra_moves_needs_the_newer_record_and_code() {
    let mut attempt = lost_after_one_move();
    let plain = attempt.record();
    attempt.take_extra_moves();
    for (record, format, prefix) in [(plain.clone(), 1, "BB1-"), (attempt.record(), 2, "BB2-")] {
        let shared = Shared::Game(Box::new(record.clone()));
        let code = shared.to_code().unwrap();
        assert!(record.to_json()["format"] == format && code.starts_with(prefix));
        assert_eq!(Shared::from_code(&code), Ok(shared));
        assert_eq!(Record::read(record.to_text().as_bytes()).and_then(|read| read.verify()), Ok(1));
        assert_eq!(record.level().fingerprint(), plain.level().fingerprint());
    }
}

#[test]
fn the_show_after_a_win_has_a_rocket_for_each_spare_move() {
    let mut attempt = Attempt::<Blast>::start(&level(&pairs(4, json!(null))), 0, &mut ()).unwrap();
    attempt.play(tap(5, 0), &mut ()).unwrap();
    let (mut show, cells) = attempt.state().with_spare_moves_as_rockets();
    assert_eq!((cells.len(), show.moves_left()), (3, 0));
    assert!(cells.iter().all(|&cell| show.piece(cell).and_then(|piece| piece.special()).is_some()));
    assert!((1..=3).contains(&(0..9).take_while(|_| show.set_off_a_special(&mut ())).count()));
}

#[test]
fn a_thing_to_mend_with_a_bad_or_missing_value_is_refused_by_its_place_and_key() {
    let with =
        |keys: &str| manifest(&format!(r#"{{"worlds": [{{"name": "A", "mendings": [{{{keys}}}], "levels": []}}]}}"#));
    let good = with(r#""thing": "well", "stars": "4", "name": "The well", "by": "me""#).unwrap();
    assert_eq!((good.worlds[0].mendings[0].stars, good.unknown_keys().len()), (4, 1));
    assert_eq!(manifest(&good.to_text()), Ok(good));
    for (keys, key) in
        [(r#""thing": "well", "stars": 0, "name": "W""#, "stars"), (r#""stars": 4, "name": "W""#, "thing")]
    {
        let error = with(keys).unwrap_err().to_string();
        assert!(error.contains("worlds[0]: mendings[0]") && error.contains(key), "{error}");
    }
}

#[test]
fn a_manifest_survives_its_text_and_the_shipped_ones_are_written_as_they_are() {
    let tour = manifest(&MANIFEST.replace("Dig.", r#"\"Dig\\\n"#)).unwrap();
    assert_eq!(manifest(&tour.to_text()), Ok(tour));
    for name in ["journey", "arcade", "ten-puzzles", "rosie-lessons"] {
        let file = std::fs::read_to_string(crate::shipped::data().join(format!("levels/{name}/pack.manifest")));
        assert_eq!(crate::shipped::pack(name).0.to_text(), file.unwrap());
    }
}
