//! Arranges the sections of a sheet into one list of timed notes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::BLOCK_SECONDS;
use crate::bar::{Sign, Step};
use crate::error::{Cause, TuneError};
use crate::harmony::Chord;
use crate::sheet::{Section, Sheet};

const LONGEST_SECONDS: usize = 600;
/// Up to C7, no overtone of any voice is too high for the sample rate.
const PITCHES: RangeInclusive<i32> = 24..=96;
/// A longer line that falls short of its section is more likely a slip than a pattern to repeat.
const LONGEST_PATTERN_BARS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    /// In the order in which they start.
    pub(crate) notes: Arc<[Note]>,
    pub(crate) room_seconds: f32,
    pub(crate) beat_seconds: f32,
    keynote: i32,
    beats_per_bar: usize,
    beats: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// The parts are counted in the order of their `part` lines.
    pub part: usize,
    /// In beats, as is the length.
    pub start: f32,
    pub length: f32,
    /// Middle C is 60, as in MIDI.
    pub pitch: i32,
    /// The chord under the note's start.
    pub chord: Chord,
    pub(crate) voice: usize,
    pub(crate) decibels: f32,
}

impl Tune {
    pub fn parse(text: &str) -> Result<Tune, TuneError> {
        let sheet = Sheet::read(text)?;
        let missing = |setting| Cause::Missing(setting).at(text.lines().count().max(1));
        let mut tune = Tune {
            keynote: sheet.key.ok_or_else(|| missing("key"))?.keynote,
            beats_per_bar: sheet.beats_per_bar.ok_or_else(|| missing("metre"))?,
            beat_seconds: 60.0 / sheet.tempo.ok_or_else(|| missing("tempo"))?,
            room_seconds: sheet.room.unwrap_or(1.5),
            notes: Arc::default(),
            beats: 0,
        };
        let (line, form) = sheet.form.as_ref().ok_or_else(|| missing("form"))?;
        let mut notes = Vec::new();
        for name in form {
            let section = sheet.section(name).map_err(|cause| cause.at(*line))?;
            let beats = section.chords.beats.len();
            if beats == 0 {
                return Err(Cause::Missing("chords").at(section.line));
            }
            if (tune.beats + beats) as f32 * tune.beat_seconds > LONGEST_SECONDS as f32 {
                return Err(Cause::TooMany(LONGEST_SECONDS, "seconds in a tune").at(*line));
            }
            for (index, part) in section.parts.iter().enumerate() {
                let played = tune.arrange(section, index, sheet.volume.unwrap_or(0.0));
                notes.extend(played.map_err(|cause| cause.at(part.notes.line))?);
            }
            tune.beats += beats;
        }
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Ok(Tune { notes: notes.into(), ..tune })
    }

    /// The length of one time round.
    pub fn seconds(&self) -> f32 {
        self.blocks() as f32 * BLOCK_SECONDS
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// In semitones above C.
    pub fn keynote(&self) -> i32 {
        self.keynote
    }

    pub fn beats_per_bar(&self) -> usize {
        self.beats_per_bar
    }

    pub(crate) fn blocks(&self) -> usize {
        self.block_at(self.beats as f32)
    }

    pub(crate) fn block_at(&self, beat: f32) -> usize {
        (beat * self.beat_seconds / BLOCK_SECONDS) as usize
    }

    /// Gives the notes of one part in a section that follows the beats arranged so far.
    fn arrange(&self, section: &Section, index: usize, volume: f32) -> Result<Vec<Note>, Cause> {
        let (part, chords) = (&section.parts[index], &section.chords.beats);
        let (found, bars) = (part.notes.beats.len() / self.beats_per_bar, chords.len() / self.beats_per_bar);
        if found != bars && found > LONGEST_PATTERN_BARS.min(bars) {
            return Err(Cause::PartLength { part: part.name.into(), found, section: section.name.into(), bars });
        }
        let mut notes: Vec<Note> = Vec::new();
        // The last step that was not a hold, and where its notes begin.
        let mut held: Option<(Step, usize)> = None;
        for (beat, (steps, &chord)) in part.notes.beats.iter().cycle().zip(chords).enumerate() {
            let length = 1.0 / steps.len() as f32;
            for (place, &(mut step)) in steps.iter().enumerate() {
                let chord_changes = place == 0 && beat > 0 && chords[beat - 1] != chord;
                if let Sign::Hold = step.sign {
                    let first;
                    (step, first) = held.ok_or_else(|| Cause::NothingToHold(part.name.into()))?;
                    // A note taken from a chord would clash with the next one, so it is struck anew.
                    if !chord_changes || matches!(step.sign, Sign::Written(_)) {
                        notes[first..].iter_mut().for_each(|note| note.length += length);
                        continue;
                    }
                }
                held = Some((step, notes.len()));
                let start = (self.beats + beat) as f32 + place as f32 * length;
                let decibels = volume + part.decibels + accent(beat % self.beats_per_bar, place);
                for tone in tones(&step.sign, &chord, chord_changes) {
                    let pitch = 12 * (part.octave + step.octaves + 1) + self.keynote + tone;
                    if !PITCHES.contains(&pitch) {
                        return Err(Cause::Pitch(part.name.into()));
                    }
                    notes.push(Note { part: index, start, length, pitch, chord, voice: part.voice, decibels });
                }
            }
        }
        Ok(notes)
    }
}

fn tones<'a>(sign: &'a Sign, chord: &'a Chord, chord_changes: bool) -> &'a [i32] {
    match sign {
        Sign::Rest | Sign::Hold => &[],
        Sign::Written(tone) => std::slice::from_ref(tone),
        // A new chord is only clear over its own bass note.
        Sign::Fifth if !chord_changes => std::slice::from_ref(&chord.fifth),
        Sign::Root | Sign::Fifth => std::slice::from_ref(&chord.bass),
        Sign::Upper(index) => &chord.upper[*index..=*index],
        Sign::WholeChord => &chord.upper,
    }
}

/// Lighter notes off the beat make the metre felt without drums.
fn accent(beat_in_bar: usize, place_in_beat: usize) -> f32 {
    match (beat_in_bar, place_in_beat) {
        (0, 0) => 0.0,
        (_, 0) => -0.7,
        _ => -2.0,
    }
}
