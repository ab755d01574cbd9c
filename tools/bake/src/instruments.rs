//! The timbres and figures that the recipes share.

use crate::synth::{Envelope, Timbre, Track};

pub const BUBBLE: Timbre = &[(1.0, 1.0), (2.0, 0.12)];
/// Rich in overtones, because a phone's speaker cannot play the fundamental of a thud.
pub const DRUM: Timbre = &[(1.0, 1.0), (2.0, 0.55), (3.1, 0.35), (4.3, 0.2)];
pub const MARIMBA: Timbre = &[(1.0, 1.0), (2.0, 0.1), (4.0, 0.28), (9.2, 0.05)];
pub const BELL: Timbre = &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.12), (5.4, 0.06)];
pub const HORN: Timbre = &[(1.0, 1.0), (2.0, 0.55), (3.0, 0.35), (4.0, 0.18), (5.0, 0.08)];
pub const WOOD: Timbre = &[(1.0, 1.0), (1.58, 0.6), (2.57, 0.45), (4.1, 0.2)];
pub const CHINA: Timbre = &[(1.0, 1.0), (1.47, 0.5), (2.32, 0.3)];

/// The pitch that is this many semitones above middle C.
pub fn pitch(semitones: i32) -> f64 {
    261.63 * (f64::from(semitones) / 12.0).exp2()
}

/// Strikes notes one after another, `step` seconds apart.
pub fn arpeggio(track: &mut Track, timbre: Timbre, start: f64, step: f64, gain: f64, semitones: &[i32]) {
    for (index, &note) in semitones.iter().enumerate() {
        track.note(Envelope::hit(start + step * index as f64, 0.3, gain), timbre, pitch(note));
    }
}

/// Small pieces falling, at these times and pitches, each quieter than the last.
pub fn debris(track: &mut Track, timbre: Timbre, length: f64, mut gain: f64, pieces: &[(f64, f64)]) {
    for &(start, hertz) in pieces {
        track.note(Envelope::hit(start, length, gain), timbre, hertz);
        track.noise(Envelope::hit(start, 0.02, gain * 0.7), hertz * 2.0, hertz * 1.5);
        gain *= 0.75;
    }
}
