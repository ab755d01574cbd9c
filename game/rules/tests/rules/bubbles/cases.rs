//! The rules by example: each case is a level, some lines of `levelkit play`, and the keys that must result.

use blastbox_rules::bubbles::{Bubbles, Effect};
use blastbox_rules::{Attempt, Game, Level, Status};
use serde_json::Value;

use super::start;

fn accepts(attempt: &mut Attempt<Bubbles>, line: &str, events: &mut Vec<Effect>) -> bool {
    if let Some(ms) = line.strip_prefix("wait ") {
        attempt.pass_time(ms.parse().unwrap());
        attempt.state().status() == Status::Playing
    } else if line == "undo" {
        attempt.undo().is_some()
    } else {
        line.parse().and_then(|action| attempt.play(action, events)).is_ok()
    }
}

fn outcome(level: &Level, seed: u64, lines: &[Value]) -> Value {
    let (mut attempt, mut events, mut accepted) = (start(level, seed), Vec::new(), true);
    for line in lines {
        events.clear();
        accepted = accepts(&mut attempt, line.as_str().unwrap(), &mut events);
    }
    let mut state = Value::from(attempt.state().report(&events));
    state["accepted"] = accepted.into();
    state["status"] = attempt.state().status().to_string().into();
    state
}

#[test]
fn every_case_holds() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("cases.json")).unwrap() {
        let (name, level) = (&case["name"], Level::parse(case["level"].to_string().as_bytes()));
        assert_eq!(level.is_err(), case["refused"] == true, "{name}");
        let Ok(level) = level else { continue };
        for seed in 0..3 {
            let state = outcome(&level, seed, case["moves"].as_array().unwrap());
            for (key, expected) in case["expect"].as_object().unwrap() {
                assert_eq!(&state[key], expected, "{key} of {name}");
            }
        }
    }
}
