//! The recipe for each sound effect. Tuned sounds are in C, so that they agree when they overlap.

use crate::synth::{Envelope, Timbre, Track};

pub struct Sound {
    pub name: &'static str,
    /// Sounds that are frequent or sustained peak lower, to sit level with the rest.
    peak_db: f64,
    recipe: fn(&mut Track),
}

impl Sound {
    pub fn render(&self) -> Vec<i16> {
        let mut track = Track::default();
        (self.recipe)(&mut track);
        track.finish(self.peak_db)
    }
}

pub const ALL: &[Sound] = &[
    Sound { name: "click", peak_db: -9.0, recipe: click },
    Sound { name: "refuse", peak_db: -10.0, recipe: refuse },
    Sound { name: "pop", peak_db: -6.0, recipe: pop },
    Sound { name: "gather", peak_db: -7.0, recipe: gather },
    Sound { name: "rocket", peak_db: -6.0, recipe: rocket },
    Sound { name: "combo", peak_db: -4.0, recipe: combo },
    Sound { name: "box", peak_db: -6.0, recipe: wooden_box },
    Sound { name: "stone", peak_db: -6.0, recipe: stone },
    Sound { name: "crack", peak_db: -8.0, recipe: crack },
    Sound { name: "vase", peak_db: -7.0, recipe: vase },
    Sound { name: "land", peak_db: -20.0, recipe: land },
    Sound { name: "shuffle", peak_db: -9.0, recipe: shuffle },
    Sound { name: "undo", peak_db: -11.0, recipe: undo },
    Sound { name: "goal", peak_db: -7.0, recipe: goal },
    Sound { name: "win", peak_db: -5.0, recipe: win },
    Sound { name: "lose", peak_db: -9.0, recipe: lose },
];

const BUBBLE: Timbre = &[(1.0, 1.0), (2.0, 0.12)];
/// Rich in overtones, because a phone's speaker cannot play the fundamental of a thud.
const DRUM: Timbre = &[(1.0, 1.0), (2.0, 0.55), (3.1, 0.35), (4.3, 0.2)];
const MARIMBA: Timbre = &[(1.0, 1.0), (2.0, 0.1), (4.0, 0.28), (9.2, 0.05)];
const BELL: Timbre = &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.12), (5.4, 0.06)];
const HORN: Timbre = &[(1.0, 1.0), (2.0, 0.55), (3.0, 0.35), (4.0, 0.18), (5.0, 0.08)];
const WOOD: Timbre = &[(1.0, 1.0), (1.58, 0.6), (2.57, 0.45), (4.1, 0.2)];
const CHINA: Timbre = &[(1.0, 1.0), (1.47, 0.5), (2.32, 0.3)];

/// The pitch that is this many semitones above middle C.
fn pitch(semitones: i32) -> f64 {
    261.63 * (f64::from(semitones) / 12.0).exp2()
}

/// Strikes notes one after another, `step` seconds apart.
fn arpeggio(track: &mut Track, timbre: Timbre, start: f64, step: f64, gain: f64, semitones: &[i32]) {
    for (index, &note) in semitones.iter().enumerate() {
        track.note(Envelope::hit(start + step * index as f64, 0.3, gain), timbre, pitch(note));
    }
}

/// Small pieces falling, at these times and pitches, each quieter than the last.
fn debris(track: &mut Track, timbre: Timbre, length: f64, mut gain: f64, pieces: &[(f64, f64)]) {
    for &(start, hertz) in pieces {
        track.note(Envelope::hit(start, length, gain), timbre, hertz);
        track.noise(Envelope::hit(start, 0.02, gain * 0.7), hertz * 2.0, hertz * 1.5);
        gain *= 0.75;
    }
}

fn click(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.07, 1.0), BUBBLE, 620.0, 1050.0);
    track.noise(Envelope::hit(0.0, 0.012, 0.25), 2600.0, 2000.0);
}

fn refuse(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.13, 1.0), HORN, pitch(2), pitch(-1));
    track.glide(Envelope::hit(0.1, 0.18, 1.0), HORN, pitch(-2), pitch(-6));
}

fn pop(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.1, 1.0), BUBBLE, 380.0, 1300.0);
    track.glide(Envelope::hit(0.035, 0.09, 0.55), BUBBLE, 600.0, 1700.0);
    track.glide(Envelope::hit(0.07, 0.08, 0.25), BUBBLE, 850.0, 2100.0);
    track.glide(Envelope::hit(0.0, 0.07, 0.35), DRUM, 220.0, 120.0);
    track.noise(Envelope::hit(0.0, 0.03, 0.3), 2400.0, 1400.0);
}

fn gather(track: &mut Track) {
    track.glide(Envelope::swell(0.0, 0.22, 0.3), BUBBLE, pitch(0), pitch(19));
    track.noise(Envelope::swell(0.0, 0.22, 0.15), 700.0, 3200.0);
    arpeggio(track, MARIMBA, 0.02, 0.045, 0.5, &[7, 12, 16, 19]);
    track.note(Envelope::hit(0.2, 0.35, 0.7), BELL, pitch(24));
}

fn rocket(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.1, 0.6), DRUM, 240.0, 110.0);
    track.noise(Envelope::swell(0.0, 0.45, 1.0), 600.0, 3600.0);
    track.noise(Envelope::hit(0.0, 0.35, 0.6), 500.0, 250.0);
    track.glide(Envelope::swell(0.02, 0.4, 0.22), BUBBLE, 520.0, 1900.0);
}

fn combo(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.7, 1.0), DRUM, 130.0, 38.0);
    track.glide(Envelope::hit(0.0, 0.12, 0.5), BUBBLE, 520.0, 130.0);
    track.noise(Envelope::hit(0.0, 0.8, 1.5), 1100.0, 110.0);
    track.noise(Envelope::swell(0.04, 0.55, 0.4), 700.0, 3400.0);
    arpeggio(track, BELL, 0.16, 0.06, 0.1, &[24, 28, 31, 36]);
    track.echo(0.085, 0.25);
}

fn wooden_box(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.12, 1.0), WOOD, 290.0, 240.0);
    track.noise(Envelope::hit(0.0, 0.1, 1.0), 1900.0, 800.0);
    debris(track, WOOD, 0.07, 0.6, &[(0.04, 470.0), (0.09, 370.0), (0.135, 590.0), (0.2, 440.0)]);
}

fn stone(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.2, 0.9), DRUM, 160.0, 75.0);
    track.noise(Envelope::hit(0.0, 0.36, 1.3), 1000.0, 260.0);
    debris(track, WOOD, 0.035, 0.5, &[(0.0, 1150.0), (0.07, 820.0), (0.12, 1320.0), (0.19, 940.0), (0.27, 1100.0)]);
}

fn crack(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.03, 0.8), 3600.0, 2400.0);
    track.note(Envelope::hit(0.0, 0.09, 0.45), BUBBLE, 620.0);
    debris(track, CHINA, 0.11, 0.7, &[(0.0, 1480.0), (0.03, 1930.0), (0.048, 1710.0)]);
}

fn vase(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.1, 0.7), BUBBLE, 520.0, 340.0);
    track.noise(Envelope::hit(0.0, 0.17, 0.8), 3800.0, 2200.0);
    let pieces = [(0.0, 1320.0), (0.035, 2090.0), (0.08, 1660.0), (0.13, 2640.0), (0.19, 1980.0), (0.26, 2350.0)];
    debris(track, CHINA, 0.18, 0.7, &pieces);
}

fn land(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.08, 1.0), DRUM, 200.0, 120.0);
    track.noise(Envelope::hit(0.0, 0.03, 0.25), 600.0, 350.0);
}

fn shuffle(track: &mut Track) {
    track.noise(Envelope::swell(0.0, 0.28, 0.3), 600.0, 2200.0);
    track.noise(Envelope::swell(0.24, 0.3, 0.3), 2200.0, 700.0);
    for (index, note) in [7, 14, 9, 16, 12, 19, 14, 21, 19, 24].into_iter().enumerate() {
        track.note(Envelope::hit(0.048 * index as f64, 0.1, 0.7), MARIMBA, pitch(note));
    }
}

fn undo(track: &mut Track) {
    track.glide(Envelope::swell(0.0, 0.14, 0.7), BUBBLE, pitch(21), pitch(7));
    track.noise(Envelope::swell(0.0, 0.14, 0.2), 2400.0, 700.0);
    track.note(Envelope::hit(0.11, 0.13, 0.8), MARIMBA, pitch(7));
}

fn goal(track: &mut Track) {
    arpeggio(track, BELL, 0.0, 0.07, 0.7, &[19, 24]);
    track.note(Envelope::hit(0.14, 0.45, 0.8), BELL, pitch(28));
    track.note(Envelope::hit(0.14, 0.45, 0.3), BELL, pitch(31));
    track.echo(0.09, 0.22);
}

fn win(track: &mut Track) {
    for (start, length, note) in
        [(0.0, 0.12, 7), (0.11, 0.12, 12), (0.22, 0.12, 16), (0.33, 0.22, 19), (0.55, 0.12, 21)]
    {
        track.note(Envelope::swell(start, length, 0.5), HORN, pitch(note));
        track.note(Envelope::hit(start, 0.28, 0.6), MARIMBA, pitch(note));
    }
    track.note(Envelope::hit(0.33, 0.3, 0.4), MARIMBA, pitch(-5));
    for (note, gain) in [(0, 0.3), (12, 0.2), (16, 0.22), (19, 0.22), (24, 0.35)] {
        track.note(Envelope::swell(0.68, 0.9, gain), HORN, pitch(note));
    }
    track.note(Envelope::hit(0.68, 0.6, 0.6), MARIMBA, pitch(24));
    track.glide(Envelope::hit(0.68, 0.25, 0.45), DRUM, 140.0, 65.0);
    arpeggio(track, BELL, 0.82, 0.075, 0.16, &[28, 31, 36, 31, 36, 40]);
    track.echo(0.11, 0.2);
}

fn lose(track: &mut Track) {
    for (start, note) in [(0.0, 7), (0.2, 5), (0.4, 3)] {
        track.glide(Envelope::swell(start, 0.22, 0.6), HORN, pitch(note), pitch(note) * 0.98);
        track.note(Envelope::hit(start, 0.3, 0.5), MARIMBA, pitch(note));
    }
    track.glide(Envelope::swell(0.62, 0.6, 0.7), HORN, pitch(2), pitch(-1));
    track.note(Envelope::hit(0.62, 0.5, 0.4), MARIMBA, pitch(-5));
    track.echo(0.1, 0.18);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::SAMPLE_RATE;

    #[test]
    fn sounds_are_audible_and_do_not_clip() {
        for sound in ALL {
            let peak = sound.render().iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
            assert!((2_000..24_000).contains(&peak), "{} peaks at {peak}", sound.name);
        }
    }

    #[test]
    fn sounds_are_short_and_start_and_end_in_silence() {
        for sound in ALL {
            let samples = sound.render();
            assert!(samples.len() < 2 * SAMPLE_RATE as usize, "{} is too long", sound.name);
            let mut ends = samples[..2].iter().chain(&samples[samples.len() - 2..]);
            assert!(ends.all(|sample| sample.abs() < 32), "{} clicks", sound.name);
        }
    }

    #[test]
    fn noise_is_the_same_on_every_run() {
        assert!(ALL.iter().all(|sound| sound.render() == sound.render()));
    }
}
