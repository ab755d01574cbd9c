//! Keys and chords. Pitches here are semitones above the keynote.

use crate::error::{Cause, look_up};

const LETTERS: [(&str, i32); 7] = [("C", 0), ("D", 2), ("E", 4), ("F", 5), ("G", 7), ("A", 9), ("B", 11)];
const NUMERALS: [&str; 7] = ["i", "ii", "iii", "iv", "v", "vi", "vii"];
const MODES: [(&str, [i32; 7]); 6] = [
    ("major", [0, 2, 4, 5, 7, 9, 11]),
    ("minor", [0, 2, 3, 5, 7, 8, 10]),
    ("dorian", [0, 2, 3, 5, 7, 9, 10]),
    ("phrygian", [0, 1, 3, 5, 7, 8, 10]),
    ("lydian", [0, 2, 4, 6, 7, 9, 11]),
    ("mixolydian", [0, 2, 4, 5, 7, 9, 10]),
];

#[derive(Clone, Copy)]
pub(crate) struct Key {
    /// Semitones above C.
    pub keynote: i32,
    scale: [i32; 7],
}

impl Key {
    pub fn parse(note: &str, mode: &str) -> Result<Self, Cause> {
        let (letter, sign) = note.split_at_checked(1).unwrap_or((note, ""));
        let shift = look_up(sign, &[("", 0), ("#", 1), ("b", -1)], "a sharp or a flat")?;
        Ok(Self { keynote: look_up(letter, &LETTERS, "a keynote")? + shift, scale: look_up(mode, &MODES, "a mode")? })
    }

    /// Reads a degree of the scale, such as `3` or `#4`.
    pub fn degree(&self, text: &str) -> Option<i32> {
        let (shift, digit) = accidental(text);
        let index = digit.parse::<usize>().ok()?.checked_sub(1)?;
        Some(self.scale.get(index)? + shift)
    }

    /// Reads a chord, such as `IV`, `ii7` or `I/3`.
    pub fn chord(&self, text: &str) -> Option<Chord> {
        let (name, bass) = text.split_once('/').map_or((text, None), |(name, bass)| (name, Some(bass)));
        let (shift, name) = accidental(name);
        let kind = name.trim_start_matches(['I', 'V']);
        let (third, kind) = if kind == name { (3, name.trim_start_matches(['i', 'v'])) } else { (4, kind) };
        let numeral = name.strip_suffix(kind)?.to_lowercase();
        let root = self.scale[NUMERALS.iter().position(|&known| known == numeral)?] + shift;
        // A seventh takes the place of the root, which the bass has anyway.
        let intervals = match kind {
            "" => [0, third, 7],
            "7" => [10, third, 7],
            "maj7" => [11, third, 7],
            "sus" => [0, 5, 7],
            "dim" => [0, 3, 6],
            _ => return None,
        };
        let mut upper = intervals.map(|interval| near_keynote(root + interval));
        upper.sort_unstable();
        let bass = near_keynote(bass.map_or(Some(root), |bass| self.degree(bass))?);
        Some(Chord { root, bass, fifth: near_keynote(root + intervals[2]), upper })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    root: i32,
    pub(crate) bass: i32,
    pub(crate) fifth: i32,
    /// The chord's upper notes, from low to high.
    pub(crate) upper: [i32; 3],
}

impl Chord {
    /// Whether the note so many semitones above the keynote belongs to the chord, in any octave.
    pub fn contains(&self, semitones: i32) -> bool {
        self.upper.iter().chain([&self.root, &self.bass]).any(|tone| (tone - semitones) % 12 == 0)
    }
}

fn accidental(text: &str) -> (i32, &str) {
    let sharp = text.strip_prefix('#').map(|rest| (1, rest));
    sharp.or(text.strip_prefix('b').map(|rest| (-1, rest))).unwrap_or((0, text))
}

/// Keeping every chord in the octave around the keynote holds shared notes still and moves the others by small steps.
fn near_keynote(semitones: i32) -> i32 {
    (semitones + 5).rem_euclid(12) - 5
}
