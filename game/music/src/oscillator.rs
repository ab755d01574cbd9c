//! Sounds one layer of one note from a table of its wave.

use std::f32::consts::TAU;

use crate::tune::Note;
use crate::voice::{Layer, Voice};
use crate::{BLOCK, BLOCK_SECONDS, SAMPLE_RATE};

const WAVE_BITS: u32 = 9;
const WAVE_LENGTH: usize = 1 << WAVE_BITS;
/// The top bits of a phase pick a point of the wave, and these lie between two points.
const FRACTION_BITS: u32 = u32::BITS - WAVE_BITS;
/// The level of a note at 0 dB, which leaves room for a band of them under the game's effects.
const FULL_LEVEL: f32 = 0.06;
/// An oscillator stops at this level, long before its numbers become denormal.
const SILENCE: f32 = 1e-4;
const VIBRATO_HERTZ: f32 = 5.0;
const VIBRATO_ONSET_SECONDS: f32 = 0.6;

/// One cycle, as points and the rise from each to the next.
pub(crate) type Wave = [(f32, f32); WAVE_LENGTH];

pub(crate) fn wave(layer: &Layer) -> Wave {
    let point = |index: usize| -> f32 {
        let angle = TAU * index as f32 / WAVE_LENGTH as f32;
        (1..).zip(layer.harmonics).map(|(number, level)| level * (number as f32 * angle).sin()).sum()
    };
    std::array::from_fn(|index| (point(index), point(index + 1) - point(index)))
}

/// What is left after `step` seconds of a sound that fades by 60 dB in `seconds`.
pub(crate) fn fade(step: f32, seconds: f32) -> f32 {
    0.001_f32.powf(step / seconds)
}

pub(crate) struct Oscillator {
    voice: &'static Voice,
    pub wave: usize,
    /// A whole cycle is the whole range of the integer, so the phase wraps by itself.
    phase: u32,
    speed: f32,
    age: f32,
    seconds: f32,
    decay: f32,
    release: f32,
    /// How loud the oscillator would be without its attack.
    pub strength: f32,
    level: f32,
}

impl Oscillator {
    pub fn new(note: &Note, seconds: f32, voice: &'static Voice, layer: &Layer, wave: usize) -> Self {
        let hertz = 440.0 * ((note.pitch - 69) as f32 / 12.0).exp2();
        // The ear favours high notes, so they are played more softly.
        let softening = (440.0 / hertz).min(1.0).sqrt();
        Self {
            voice,
            wave,
            phase: 0,
            speed: hertz * layer.ratio / SAMPLE_RATE as f32 * u32::MAX as f32,
            age: 0.0,
            seconds,
            decay: fade(BLOCK_SECONDS, layer.decay),
            release: fade(BLOCK_SECONDS, voice.release.min(layer.decay)),
            strength: FULL_LEVEL * softening * 10_f32.powf(note.decibels / 20.0),
            level: 0.0,
        }
    }

    /// Adds the next block of sound, and tells whether there is more to come.
    pub fn add_to(&mut self, block: &mut [f32; BLOCK], wave: &Wave) -> bool {
        self.age += BLOCK_SECONDS;
        self.strength *= if self.age < self.seconds { self.decay } else { self.release };
        let swell = (self.age / self.voice.attack).min(1.0);
        let target = self.strength * swell * swell * (3.0 - 2.0 * swell);
        let slope = (target - self.level) / BLOCK as f32;
        let speed = (self.speed * (1.0 + self.vibrato())) as u32;
        for sample in block {
            let (point, rise) = wave[(self.phase >> FRACTION_BITS) as usize];
            let fraction = (self.phase % (1 << FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
            *sample += self.level * (point + rise * fraction);
            self.level += slope;
            self.phase = self.phase.wrapping_add(speed);
        }
        self.strength > SILENCE
    }

    /// Only long notes waver, as they do on a real flute.
    fn vibrato(&self) -> f32 {
        let triangle = 4.0 * ((self.age * VIBRATO_HERTZ).fract() - 0.5).abs() - 1.0;
        self.voice.vibrato * triangle * (self.age / VIBRATO_ONSET_SECONDS).min(1.0)
    }
}
