//! Reads the lines of a tune into settings and sections.

use crate::bar::{self, Beat};
use crate::error::{Cause, TuneError, look_up};
use crate::harmony::{Chord, Key};
use crate::voice::VOICES;

const MOST_PARTS: usize = 8;
const MOST_SECTIONS: usize = 32;
const METRES: [(&str, usize); 7] =
    [("2/4", 2), ("3/4", 3), ("4/4", 4), ("5/4", 5), ("6/8", 2), ("9/8", 3), ("12/8", 4)];
const USAGES: [(&str, &str); 9] = [
    ("key", "key NOTE MODE"),
    ("metre", "metre SIGNATURE"),
    ("tempo", "tempo BEATS_A_MINUTE"),
    ("room", "room SECONDS"),
    ("volume", "volume DECIBELS"),
    ("form", "form SECTION..."),
    ("part", "part NAME VOICE OCTAVE DECIBELS"),
    ("section", "section NAME [like SECTION]"),
    ("chords", "chords BAR | BAR..."),
];

#[derive(Default)]
pub(crate) struct Sheet<'a> {
    pub key: Option<Key>,
    pub beats_per_bar: Option<usize>,
    pub tempo: Option<f32>,
    pub room: Option<f32>,
    pub volume: Option<f32>,
    /// The line of the form, and the sections that it names.
    pub form: Option<(usize, Vec<&'a str>)>,
    /// What stands before the first section. Sections start as a copy of it.
    head: Section<'a>,
    sections: Vec<Section<'a>>,
}

#[derive(Clone, Default)]
pub(crate) struct Section<'a> {
    pub name: &'a str,
    pub line: usize,
    pub chords: Staff<Chord>,
    pub parts: Vec<Part<'a>>,
}

#[derive(Clone)]
pub(crate) struct Part<'a> {
    pub name: &'a str,
    pub voice: usize,
    pub octave: i32,
    pub decibels: f32,
    pub notes: Staff<Beat>,
}

/// What a part or the chords do on each beat of a section.
#[derive(Clone)]
pub(crate) struct Staff<T> {
    pub line: usize,
    pub beats: Vec<T>,
}

impl<T> Default for Staff<T> {
    fn default() -> Self {
        Self { line: 0, beats: Vec::new() }
    }
}

impl<T> Staff<T> {
    /// A section's first line for a staff replaces what the section copied. Its later lines carry on.
    fn write(&mut self, bars: Vec<Vec<T>>, line: usize, section_line: usize) {
        if self.beats.is_empty() || self.line < section_line {
            *self = Self { line, beats: Vec::new() };
        }
        self.beats.extend(bars.into_iter().flatten());
    }
}

impl<'a> Sheet<'a> {
    pub fn read(text: &'a str) -> Result<Self, TuneError> {
        let mut sheet = Self::default();
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let words: Vec<_> = text.split_whitespace().collect();
            if words.first().is_some_and(|word| !word.starts_with('#')) {
                sheet.read_line(&words, line).map_err(|cause| cause.at(line))?;
            }
        }
        Ok(sheet)
    }

    pub fn section(&self, name: &str) -> Result<&Section<'a>, Cause> {
        let section = self.sections.iter().find(|section| section.name == name);
        section.ok_or_else(|| Cause::Unknown(name.into(), "a section"))
    }

    fn read_line(&mut self, words: &[&'a str], line: usize) -> Result<(), Cause> {
        let name = words[0];
        match *words {
            ["key", note, mode] => set(&mut self.key, name, Key::parse(note, mode)?),
            ["metre", metre] => set(&mut self.beats_per_bar, name, look_up(metre, &METRES, "a metre")?),
            ["tempo", tempo] => set(&mut self.tempo, name, number(tempo, "the tempo", 30, 240)?),
            ["room", seconds] => set(&mut self.room, name, number(seconds, "the room's seconds", 0, 8)?),
            ["volume", decibels] => set(&mut self.volume, name, number(decibels, "decibels", -40, 12)?),
            ["form", _, ..] => set(&mut self.form, name, (line, words[1..].to_vec())),
            ["part", part, voice, octave, decibels] => self.set_part(part, voice, octave, decibels),
            ["section", section] => self.add_section(section, line, self.head.clone()),
            ["section", section, "like", model] => self.add_section(section, line, self.section(model)?.clone()),
            ["chords", _, ..] => self.add_bars(name, &words[1..].join(" "), line),
            _ => match look_up(name, &USAGES, "a setting") {
                Ok(usage) => Err(Cause::Usage(usage)),
                Err(_) => self.add_bars(name, &words[1..].join(" "), line),
            },
        }
    }

    fn open_section(&mut self) -> &mut Section<'a> {
        self.sections.last_mut().unwrap_or(&mut self.head)
    }

    fn add_section(&mut self, name: &'a str, line: usize, model: Section<'a>) -> Result<(), Cause> {
        if self.section(name).is_ok() {
            return Err(Cause::Taken(name.into()));
        }
        if self.sections.len() == MOST_SECTIONS {
            return Err(Cause::TooMany(MOST_SECTIONS, "sections"));
        }
        self.sections.push(Section { name, line, ..model });
        Ok(())
    }

    /// A part that exists keeps its notes, so that a section can hand a melody to another voice.
    fn set_part(&mut self, name: &'a str, voice: &str, octave: &str, decibels: &str) -> Result<(), Cause> {
        if USAGES.iter().any(|&(word, _)| word == name) {
            return Err(Cause::Taken(name.into()));
        }
        let known = VOICES.iter().position(|known| known.name == voice);
        let voice = known.ok_or_else(|| Cause::Unknown(voice.into(), "a voice"))?;
        let octave = look_up(octave, &[("2", 2), ("3", 3), ("4", 4), ("5", 5), ("6", 6)], "an octave from 2 to 6")?;
        let decibels = number(decibels, "decibels", -40, 12)?;
        let parts = &mut self.open_section().parts;
        if let Some(part) = parts.iter_mut().find(|part| part.name == name) {
            (part.voice, part.octave, part.decibels) = (voice, octave, decibels);
        } else if parts.len() < MOST_PARTS {
            parts.push(Part { name, voice, octave, decibels, notes: Staff::default() });
        } else {
            return Err(Cause::TooMany(MOST_PARTS, "parts"));
        }
        Ok(())
    }

    fn add_bars(&mut self, name: &str, text: &str, line: usize) -> Result<(), Cause> {
        let settings = self.key.zip(self.beats_per_bar).ok_or(Cause::TooEarly);
        let section = self.open_section();
        let bars = text.split_terminator('|');
        if name == "chords" {
            let (key, beats) = settings?;
            let bars = bars.map(|bar| bar::chords(bar, key, beats)).collect::<Result<_, _>>()?;
            section.chords.write(bars, line, section.line);
        } else {
            let part = section.parts.iter_mut().find(|part| part.name == name);
            let part = part.ok_or_else(|| Cause::Unknown(name.into(), "a setting or a part"))?;
            let (key, beats) = settings?;
            let bars = bars.map(|bar| bar::notes(bar, key, beats)).collect::<Result<_, _>>()?;
            part.notes.write(bars, line, section.line);
        }
        Ok(())
    }
}

fn set<T>(setting: &mut Option<T>, name: &str, value: T) -> Result<(), Cause> {
    setting.replace(value).map_or(Ok(()), |_| Err(Cause::Twice(name.into())))
}

fn number(text: &str, what: &'static str, least: i32, most: i32) -> Result<f32, Cause> {
    let number = text.parse().ok().filter(|number| (least as f32..=most as f32).contains(number));
    number.ok_or_else(|| Cause::Range { what, least, most, found: text.into() })
}
