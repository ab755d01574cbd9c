//! Reads one bar of notes or of chords.

use crate::error::Cause;
use crate::harmony::{Chord, Key};

const MOST_STEPS: usize = 8;

#[derive(Clone, Copy)]
pub(crate) enum Sign {
    Rest,
    Hold,
    /// Semitones above the keynote.
    Written(i32),
    Root,
    Fifth,
    /// One of the chord's upper notes, counted from the lowest.
    Upper(usize),
    WholeChord,
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub sign: Sign,
    pub octaves: i32,
}

/// The steps that share a beat equally.
pub(crate) type Beat = Vec<Step>;

pub(crate) fn notes(bar: &str, key: Key, beats: usize) -> Result<Vec<Beat>, Cause> {
    if bar.split_whitespace().count() != beats {
        return Err(Cause::BarLength { bar: bar.trim().into(), beats });
    }
    bar.split_whitespace().map(|word| beat(word, key)).collect()
}

/// Gives the chord of each beat.
pub(crate) fn chords(bar: &str, key: Key, beats: usize) -> Result<Vec<Chord>, Cause> {
    let words: Vec<_> = bar.split_whitespace().collect();
    if !beats.is_multiple_of(words.len()) {
        return Err(Cause::BarLength { bar: bar.trim().into(), beats });
    }
    let chord = |word: &str| key.chord(word).ok_or_else(|| Cause::Unknown(word.into(), "a chord"));
    (0..beats).map(|beat| chord(words[beat * words.len() / beats])).collect()
}

fn beat(word: &str, key: Key) -> Result<Beat, Cause> {
    let (mut steps, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        if steps.len() == MOST_STEPS {
            return Err(Cause::TooMany(MOST_STEPS, "steps in a beat"));
        }
        let (step, after) = step(rest, key).ok_or_else(|| Cause::Unknown(word.into(), "a beat of notes"))?;
        steps.push(step);
        rest = after;
    }
    Ok(steps)
}

/// Reads the first step, and gives the text after it.
fn step(text: &str, key: Key) -> Option<(Step, &str)> {
    let (name, rest) = text.split_at_checked(if text.starts_with(['#', 'b']) { 2 } else { 1 })?;
    let sign = match name {
        "." => Sign::Rest,
        "-" => Sign::Hold,
        "R" => Sign::Root,
        "F" => Sign::Fifth,
        "L" => Sign::Upper(0),
        "M" => Sign::Upper(1),
        "H" => Sign::Upper(2),
        "X" => Sign::WholeChord,
        degree => Sign::Written(key.degree(degree)?),
    };
    let marks = [("''", 2), ("'", 1), (",,", -2), (",", -1), ("", 0)];
    marks.into_iter().find_map(|(mark, octaves)| Some((Step { sign, octaves }, rest.strip_prefix(mark)?)))
}
