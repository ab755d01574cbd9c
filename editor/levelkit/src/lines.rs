//! Moves from standard input.

use std::io::{self, BufRead};

use blastbox_rules::{Attempt, Game, Status};

const LONGEST_WAIT: u64 = 1_000_000_000;

/// The lines that are not blank. One that is not UTF-8 is still a line, to be refused like any other nonsense.
pub fn read() -> impl Iterator<Item = io::Result<String>> {
    // Windows shells put a byte-order mark in front of what they pipe.
    let tidy = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').trim().to_owned();
    io::stdin()
        .lock()
        .split(b'\n')
        .map(move |line| line.map(tidy))
        .filter(|line| !line.as_ref().is_ok_and(String::is_empty))
}

/// Plays a line, or says why not.
pub fn obey<G: Game>(attempt: &mut Attempt<G>, line: &str, events: &mut Vec<G::Event>) -> Result<(), String> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["undo"] if attempt.state().is_out_of_time() => Err("the time has run out".into()),
        ["undo"] => attempt.undo().map(drop).ok_or_else(|| "there is no move to take back".into()),
        ["wait", ..] if G::IS_TIMED && attempt.state().status() != Status::Playing => Err("the game has ended".into()),
        ["wait", ms] if G::IS_TIMED => {
            let ms = ms.parse().ok().filter(|ms| (1..=LONGEST_WAIT).contains(ms));
            attempt.pass_time(
                ms.ok_or_else(|| format!("wait takes a whole number of milliseconds from 1 to {LONGEST_WAIT}"))?,
            );
            Ok(())
        }
        _ => line.parse().and_then(|action| attempt.play(action, events)).map_err(|why: G::Refusal| why.to_string()),
    }
}
