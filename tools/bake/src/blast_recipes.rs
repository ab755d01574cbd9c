//! The recipes for Blast's further specials and obstacles. Like the rest, tuned sounds are in C.

use crate::instruments::{BELL, BUBBLE, CHINA, DRUM, HORN, MARIMBA, WOOD, arpeggio, debris, pitch};
use crate::synth::{Envelope, Timbre, Track};

const GLASS: Timbre = &[(1.0, 1.0), (1.19, 0.5), (2.76, 0.35)];
/// Loudest well above its fundamental, which makes it nasal.
const REED: Timbre = &[(1.0, 0.25), (2.0, 0.4), (3.0, 0.9), (4.0, 1.3), (5.0, 1.2), (6.0, 0.6), (8.0, 0.7), (9.0, 0.6)];
const WINGS: Timbre = &[(1.0, 0.7), (2.0, 0.8), (3.0, 0.7), (4.0, 0.6), (5.0, 0.5), (6.0, 0.5), (7.0, 0.4), (9.0, 0.4)];

/// A crack, a thud and a rumble that lasts `length` seconds.
pub fn bang(track: &mut Track, start: f64, length: f64, gain: f64) {
    track.noise(Envelope::hit(start, 0.06, gain * 0.9), 3200.0, 1200.0);
    track.glide(Envelope::hit(start, length * 0.8, gain), DRUM, 115.0, 32.0);
    track.noise(Envelope::hit(start, length, gain * 1.5), 750.0, 80.0);
    track.noise(Envelope::swell(start + 0.03, length, gain * 0.45), 260.0, 70.0);
}

/// Two tones just out of tune with each other, so that they shimmer as they rise an octave to the note.
fn beam(track: &mut Track, start: f64, length: f64, gain: f64, note: i32) {
    for detune in [1.0, 1.012] {
        track.glide(Envelope::swell(start, length, gain), BUBBLE, pitch(note - 12) * detune, pitch(note) * detune);
    }
}

/// A glide whose overtones last as long as its fundamental, as in a voice or a buzz.
pub fn sustain(track: &mut Track, envelope: Envelope, timbre: Timbre, from: f64, to: f64) {
    for &(multiple, gain) in timbre {
        track.glide(envelope.scaled(gain), &[(1.0, 1.0)], from * multiple, to * multiple);
    }
}

pub fn fuse(track: &mut Track) {
    track.noise(Envelope::swell(0.0, 0.35, 0.6), 4200.0, 6800.0);
    track.noise(Envelope::swell(0.12, 0.23, 0.35), 5200.0, 7600.0);
    for (start, hertz) in [(0.0, 2200.0), (0.06, 3400.0), (0.1, 2600.0), (0.17, 3900.0), (0.21, 2900.0), (0.28, 4400.0)]
    {
        track.noise(Envelope::hit(start, 0.014, 0.9), hertz, hertz * 0.8);
    }
}

pub fn tnt(track: &mut Track) {
    bang(track, 0.0, 0.65, 1.0);
    debris(track, WOOD, 0.05, 0.14, &[(0.2, 520.0), (0.29, 390.0), (0.37, 640.0), (0.48, 450.0)]);
}

pub fn big_bang(track: &mut Track) {
    bang(track, 0.0, 0.5, 0.8);
    bang(track, 0.11, 1.2, 1.0);
    bang(track, 0.34, 0.7, 0.35);
    debris(track, WOOD, 0.06, 0.16, &[(0.45, 480.0), (0.56, 350.0), (0.64, 610.0), (0.78, 410.0), (0.93, 540.0)]);
    track.echo(0.12, 0.28);
}

pub fn prism(track: &mut Track) {
    for (index, note) in [24, 28, 31, 36, 40].into_iter().enumerate() {
        let start = 0.07 * index as f64;
        beam(track, start, 0.24, 0.16, note);
        track.note(Envelope::hit(start + 0.16, 0.35, 0.45), BELL, pitch(note));
    }
    track.noise(Envelope::swell(0.0, 0.6, 0.06), 3500.0, 8000.0);
    track.echo(0.075, 0.3);
}

pub fn prism_storm(track: &mut Track) {
    const BURST: f64 = 0.5;
    for (index, note) in [12, 19, 24, 28, 31, 36].into_iter().enumerate() {
        let start = 0.065 * index as f64;
        beam(track, start, BURST + 0.05 - start, 0.1 + 0.02 * index as f64, note);
    }
    track.noise(Envelope::swell(0.15, 0.4, 0.3), 600.0, 6000.0);
    bang(track, BURST, 1.0, 0.9);
    for note in [0, 7, 12, 16, 19, 24] {
        track.note(Envelope::swell(BURST, 1.05, 0.15), HORN, pitch(note));
    }
    arpeggio(track, BELL, BURST + 0.1, 0.07, 0.24, &[43, 40, 36, 40, 36, 31, 36, 31, 28, 36]);
    track.echo(0.11, 0.28);
}

pub fn balloon(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.035, 1.3), 2600.0, 1300.0);
    track.glide(Envelope::hit(0.0, 0.05, 1.0), DRUM, 560.0, 170.0);
    track.noise(Envelope::hit(0.01, 0.14, 0.35), 1100.0, 500.0);
    track.glide(Envelope::hit(0.03, 0.1, 0.1), HORN, 1500.0, 800.0);
}

pub fn duck(track: &mut Track) {
    for (start, length, hertz, gain) in [(0.0, 0.13, 350.0, 1.0), (0.15, 0.2, 320.0, 0.9)] {
        sustain(track, Envelope::swell(start, length, gain), REED, hertz, hertz * 0.74);
        track.noise(Envelope::swell(start, length, gain * 0.7), 1700.0, 1100.0);
    }
}

pub fn ice(track: &mut Track) {
    for (start, hertz) in [(0.0, 5200.0), (0.014, 3400.0), (0.036, 6200.0)] {
        track.noise(Envelope::hit(start, 0.018, 1.0), hertz, hertz * 0.7);
    }
    track.glide(Envelope::hit(0.0, 0.07, 0.4), BUBBLE, 2600.0, 700.0);
    track.noise(Envelope::hit(0.03, 0.22, 0.3), 7000.0, 4500.0);
    debris(track, GLASS, 0.16, 0.45, &[(0.04, 3140.0), (0.09, 4190.0), (0.13, 3520.0), (0.2, 4700.0), (0.25, 3950.0)]);
}

pub fn grass(track: &mut Track) {
    for start in [0.0, 0.085] {
        track.noise(Envelope::swell(start, 0.06, 0.7), 2400.0, 5600.0);
        track.noise(Envelope::hit(start + 0.045, 0.014, 1.0), 4200.0, 3000.0);
    }
    track.noise(Envelope::swell(0.04, 0.24, 0.28), 3600.0, 1700.0);
}

pub fn slime(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.16, 1.3), 2800.0, 450.0);
    track.glide(Envelope::hit(0.0, 0.12, 0.9), DRUM, 380.0, 90.0);
    for (start, hertz, gain) in [(0.06, 1100.0, 0.4), (0.11, 760.0, 0.35), (0.15, 1350.0, 0.22), (0.21, 900.0, 0.15)] {
        track.glide(Envelope::hit(start, 0.05, gain), BUBBLE, hertz, hertz * 0.5);
        track.noise(Envelope::hit(start, 0.03, gain), hertz * 2.5, hertz);
    }
}

pub fn slime_spread(track: &mut Track) {
    track.glide(Envelope::swell(0.0, 0.2, 0.6), HORN, 260.0, 105.0);
    track.noise(Envelope::swell(0.0, 0.3, 0.18), 350.0, 900.0);
    track.glide(Envelope::swell(0.15, 0.17, 0.9), HORN, 120.0, 460.0);
    track.glide(Envelope::hit(0.31, 0.09, 0.6), BUBBLE, 300.0, 820.0);
}

pub fn hive(track: &mut Track) {
    // Two bees beat against each other, and a third flies off.
    for (start, length, from, to) in [(0.0, 0.3, 185.0, 240.0), (0.02, 0.3, 196.0, 251.0), (0.2, 0.27, 250.0, 190.0)] {
        sustain(track, Envelope::swell(start, length, 0.5), WINGS, from, to);
    }
    track.glide(Envelope::hit(0.0, 0.06, 1.2), WOOD, 330.0, 270.0);
}

pub fn chalice(track: &mut Track) {
    track.note(Envelope::hit(0.0, 0.05, 0.4), CHINA, pitch(38));
    track.note(Envelope::hit(0.0, 0.6, 1.0), BELL, pitch(31));
    track.note(Envelope::hit(0.0, 0.6, 0.4), BELL, pitch(31) * 1.006);
    track.note(Envelope::hit(0.06, 0.5, 0.5), BELL, pitch(36));
}

pub fn chalice_box(track: &mut Track) {
    debris(track, CHINA, 0.04, 0.5, &[(0.0, 1250.0), (0.035, 940.0)]);
    // A creak is a run of tiny knocks that speeds up.
    let mut start = 0.06;
    for index in 0..18 {
        track.note(Envelope::hit(start, 0.02, 0.35), WOOD, 520.0 + 16.0 * f64::from(index));
        start += 0.018 - 0.0006 * f64::from(index);
    }
    debris(track, WOOD, 0.13, 1.0, &[(0.3, 210.0), (0.37, 250.0)]);
    arpeggio(track, MARIMBA, 0.4, 0.05, 0.25, &[19, 24, 28]);
}

pub fn collect(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.06, 1.0), BUBBLE, pitch(24), pitch(28));
    track.note(Envelope::hit(0.02, 0.07, 0.3), BUBBLE, pitch(31));
}

pub fn stamp(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.03, 0.6), 2600.0, 900.0);
    track.glide(Envelope::hit(0.0, 0.2, 1.3), DRUM, 170.0, 52.0);
    track.noise(Envelope::hit(0.0, 0.12, 0.8), 600.0, 120.0);
    // The chord is strummed just after the thump, so that their peaks do not add up.
    for (index, note) in [12, 16, 19, 24].into_iter().enumerate() {
        let start = 0.02 + 0.006 * index as f64;
        track.note(Envelope::hit(start, 0.3, 0.24), HORN, pitch(note));
        track.note(Envelope::hit(start, 0.38, 0.16), BELL, pitch(note + 12));
    }
}

pub fn star(track: &mut Track) {
    track.note(Envelope::hit(0.0, 0.03, 0.3), CHINA, pitch(43));
    track.note(Envelope::hit(0.0, 0.5, 1.0), BELL, pitch(24));
    track.note(Envelope::hit(0.0, 0.5, 0.3), BELL, pitch(24) * 1.005);
    track.note(Envelope::hit(0.025, 0.45, 0.45), BELL, pitch(31));
    track.note(Envelope::hit(0.05, 0.45, 0.4), BUBBLE, pitch(36));
}
