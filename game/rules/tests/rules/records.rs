//! Recorded games.

use blastbox_rules::blast::Blast;
use blastbox_rules::rosie::Rosie;
use blastbox_rules::{Attempt, Level, Record, RecordError};
use serde_json::{Value, json};

use crate::sketch::{attempt, tap};

fn played() -> Attempt<Blast> {
    let mut attempt = attempt("????? rrgg| SSSSS", 9, u64::MAX);
    attempt.pass_time(1500);
    attempt.play(tap(4, 1), &mut ()).unwrap();
    attempt.undo();
    attempt.pass_time(500);
    attempt.play(tap(0, 1), &mut ()).unwrap();
    attempt.pass_time(250);
    attempt
}

fn with(key: &str, value: Value) -> Result<usize, RecordError> {
    let mut json = played().record().to_json();
    json[key] = value;
    Record::from_json(json)?.verify()
}

#[test]
fn a_record_resumes_to_the_same_state_and_history() {
    let record = Record::read(played().record().to_text().as_bytes()).unwrap();
    let mut resumed = Attempt::<Blast>::resume(&record).unwrap();
    assert_eq!((resumed.state(), resumed.record()), (played().state(), played().record()));
    assert_eq!(resumed.undo(), Some(tap(0, 1)));
}

#[test]
fn undo_marks_the_record_assisted_and_leaves_the_clock() {
    let json = played().record().to_json();
    assert_eq!([&json["assisted"], &json["undos"], &json["elapsed_ms"]], [&json!(true), &json!(1), &json!(2250)]);
    assert_eq!(json["moves"], json!([["0 1", 2000]]));
}

#[test]
fn a_refused_move_is_named() {
    let error = with("moves", json!([["0 0", 0]])).unwrap_err();
    assert_eq!(error.to_string(), "does not replay: move 1 is refused: an obstacle cannot be tapped");
}

#[test]
fn another_final_position_is_noticed_even_while_playing() {
    let error = with("seed", json!("1")).unwrap_err();
    assert_eq!(error.to_string(), "does not replay: the final position is not the recorded one");
}

#[test]
fn a_false_claim_to_a_win_is_noticed() {
    let error = with("outcome", json!({"status": "won", "position": ""})).unwrap_err();
    assert_eq!(error.to_string(), "does not replay: the game is playing, but was recorded as won");
}

#[test]
fn a_newer_format_or_newer_rules_are_told_from_damage() {
    assert_eq!(with("format", json!(3)), Err(RecordError::Newer));
    assert_eq!(with("rules", json!(4)), Err(RecordError::Newer));
    assert!(matches!(with("moves", json!("many")), Err(RecordError::Unreadable(_))));
}

#[test]
fn newer_rules_are_those_of_the_level_s_game_however_its_key_is_spelt() {
    let read = |rules, row| {
        let record = json!({
            "format": 1, "rules": rules, "level": {"Game": "rosie", "layers": [[row]]}, "seed": "0", "moves": [],
            "elapsed_ms": 0, "undos": 0, "hints": 0, "assisted": false, "outcome": {"status": "playing", "position": ""}
        });
        Record::from_json(record).map(|record| record.level().game().as_str())
    };
    assert_eq!([read(1, "@.*"), read(2, "@.*")], [Ok("rosie"), Err(RecordError::Newer)]);
    assert!(matches!([read(1, "@?*"), read(2, "@?*")], [Err(RecordError::Level(_)), Err(RecordError::Newer)]));
}

#[test]
fn a_long_game_of_rosie_replays_in_little_memory() {
    let file =
        br#"{"game": "rosie", "blocks": {"A": "standard"}, "layers": [["*.....", "......", ".@A...", "......"]]}"#;
    let mut attempt = Attempt::<Rosie>::start(&Level::parse(file).unwrap(), 0, &mut ()).unwrap();
    for line in "e n e e s w n w w s".split(' ').cycle().take(20_000) {
        attempt.play(line.parse().unwrap(), &mut ()).unwrap();
    }
    let record = attempt.record();
    let memory = allocation_counter::measure(|| assert_eq!(record.verify(), Ok(20_000)));
    assert!(attempt.state().history_len() == 4000 && memory.bytes_max < 4 << 20, "{memory:?}");
}
