//! Moves from standard input.

use std::io::{self, BufRead, BufReader, Read, StdinLock};

use blastbox_rules::{Attempt, Game, Status, decode_text};

use crate::Failure;

const LONGEST_WAIT: u64 = 1_000_000_000;
const LONGEST_LINE: usize = 64 << 10;
/// Stands for a line that could not be decoded.
const NOT_TEXT: &str = "\u{FFFD}";

/// The lines that are not blank. One that is not text is still a line, to be refused like any other nonsense.
pub struct Lines(BufReader<StdinLock<'static>>);

impl Lines {
    pub fn new() -> Self {
        Self(BufReader::with_capacity(LONGEST_LINE, io::stdin().lock()))
    }

    /// Whether the next line has already arrived, so that nobody can be waiting for the answer to the last.
    pub fn has_one_ready(&self) -> bool {
        let is_whole_and_not_blank = |line: &[u8]| line.ends_with(b"\n") && line.iter().any(u8::is_ascii_graphic);
        self.0.buffer().split_inclusive(|&byte| byte == b'\n').any(is_whole_and_not_blank)
    }

    fn read_line(&mut self) -> Result<Option<String>, Failure> {
        let mut bytes = Vec::new();
        match self.0.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? {
            0 => Ok(None),
            1..=LONGEST_LINE => Ok(Some(decode_text(&bytes).map_or(NOT_TEXT.into(), |line| line.trim().to_owned()))),
            _ => {
                Err(Failure::Message("standard input has a line of more than 64 KiB; expected one move a line".into()))
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Result<String, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.read_line().transpose()).find(|line| !line.as_ref().is_ok_and(String::is_empty))
    }
}

/// Plays a line, or says why not.
pub fn obey<G: Game>(attempt: &mut Attempt<G>, line: &str, events: &mut Vec<G::Effect>) -> Result<(), String> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [NOT_TEXT] => Err("the line is not UTF-8 text".into()),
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
