//! The recipes for Blast's gates, fireworks, belts, spouts, bosses and mallet. Like the rest, tuned sounds are in C.

use crate::blast_recipes::{bang, sustain};
use crate::instruments::{BELL, BUBBLE, CHINA, DRUM, WOOD, debris, pitch};
use crate::synth::{Envelope, Timbre, Track};

/// Strong up to its sixth overtone, so that a phone's speaker can play a deep voice.
const THROAT: Timbre = &[(1.0, 0.6), (2.0, 0.8), (3.0, 0.9), (4.0, 1.0), (5.0, 0.8), (6.0, 0.5), (8.0, 0.25)];

/// Two voices out of tune with each other, which beat fast enough to sound rough.
fn growl(track: &mut Track, envelope: Envelope, from: f64, to: f64) {
    sustain(track, envelope, THROAT, from, to);
    sustain(track, envelope.scaled(0.6), THROAT, from * 1.07, to * 1.09);
    track.noise(envelope.scaled(0.8), from * 6.0, to * 5.0);
}

pub fn key(track: &mut Track) {
    debris(track, CHINA, 0.07, 0.5, &[(0.0, 3300.0), (0.035, 4200.0), (0.08, 3700.0), (0.12, 4700.0)]);
    for (start, note) in [(0.02, 31), (0.09, 36), (0.16, 40)] {
        track.note(Envelope::hit(start, 0.3, 0.7), BELL, pitch(note));
    }
}

pub fn gate(track: &mut Track) {
    debris(track, CHINA, 0.04, 0.6, &[(0.0, 1500.0), (0.04, 1100.0)]);
    track.glide(Envelope::hit(0.09, 0.14, 1.0), DRUM, 220.0, 110.0);
    debris(track, CHINA, 0.16, 0.6, &[(0.09, 520.0)]);
    // The hinge sticks and slips, faster as the gate swings.
    let mut start = 0.22;
    for index in 0..28 {
        track.note(Envelope::hit(start, 0.022, 0.3), CHINA, 700.0 + 14.0 * f64::from(index));
        start += 0.017 - 0.0004 * f64::from(index);
    }
}

pub fn firework_fuse(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.06, 1.0), 1500.0, 4000.0);
    track.noise(Envelope::swell(0.02, 0.28, 0.5), 5000.0, 8000.0);
    for (start, hertz) in [(0.08, 4400.0), (0.12, 3100.0), (0.19, 5200.0), (0.23, 3800.0)] {
        track.noise(Envelope::hit(start, 0.012, 0.9), hertz, hertz * 0.8);
    }
}

pub fn firework(track: &mut Track) {
    const BURST: f64 = 0.26;
    track.glide(Envelope::hit(0.0, 0.07, 0.6), DRUM, 260.0, 120.0);
    track.glide(Envelope::swell(0.0, BURST + 0.02, 0.4), BUBBLE, 1100.0, 2900.0);
    track.noise(Envelope::swell(0.0, BURST, 0.15), 2000.0, 5000.0);
    bang(track, BURST, 0.25, 0.7);
    for (index, delay) in [0.06, 0.09, 0.1, 0.14, 0.17, 0.18, 0.22, 0.25, 0.3].into_iter().enumerate() {
        let hertz = 2400.0 + 900.0 * (index * 3 % 4) as f64;
        track.noise(Envelope::hit(BURST + delay, 0.016, 1.3 - 2.5 * delay), hertz, hertz * 0.7);
    }
}

pub fn belt(track: &mut Track) {
    track.noise(Envelope::swell(0.0, 0.18, 0.1), 300.0, 420.0);
    debris(track, WOOD, 0.025, 1.0, &[(0.0, 520.0), (0.045, 600.0), (0.09, 520.0), (0.135, 600.0)]);
}

pub fn spout(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.04, 0.5), BUBBLE, 420.0, 240.0);
    track.glide(Envelope::hit(0.025, 0.1, 1.0), BUBBLE, 280.0, 760.0);
}

pub fn boss_hit(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.16, 1.0), DRUM, 190.0, 60.0);
    track.noise(Envelope::hit(0.0, 0.06, 0.9), 1400.0, 400.0);
    growl(track, Envelope::swell(0.06, 0.22, 0.16), 165.0, 105.0);
}

pub fn boss_glare(track: &mut Track) {
    growl(track, Envelope::swell(0.0, 0.3, 0.8), 72.0, 92.0);
    growl(track, Envelope::swell(0.18, 0.36, 1.0), 92.0, 66.0);
}

pub fn boss_throw(track: &mut Track) {
    track.noise(Envelope::swell(0.0, 0.2, 0.7), 350.0, 2000.0);
    track.noise(Envelope::swell(0.1, 0.24, 1.0), 2000.0, 500.0);
    track.glide(Envelope::swell(0.03, 0.26, 0.12), BUBBLE, 420.0, 200.0);
}

pub fn boss_fall(track: &mut Track) {
    const CRASH: f64 = 0.68;
    growl(track, Envelope::swell(0.0, CRASH + 0.05, 0.2), 220.0, 70.0);
    bang(track, CRASH, 0.5, 1.0);
    debris(track, WOOD, 0.06, 0.3, &[(0.8, 420.0), (0.89, 310.0), (0.98, 540.0), (1.09, 370.0)]);
}

pub fn hammer(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.02, 0.8), 2400.0, 1200.0);
    track.glide(Envelope::hit(0.0, 0.12, 0.6), DRUM, 200.0, 80.0);
    track.glide(Envelope::hit(0.0, 0.2, 1.0), WOOD, pitch(9), pitch(4));
}

pub fn hammer_earned(track: &mut Track) {
    for (start, length, note) in [(0.0, 0.16, 19), (0.07, 0.16, 24), (0.14, 0.16, 28), (0.21, 0.3, 31)] {
        track.note(Envelope::hit(start, length, 1.0), BELL, pitch(note));
    }
}

pub fn travel(track: &mut Track) {
    // A swell's attack is brief, so the slow rise is made of several that overlap.
    for (start, gain, from, to) in
        [(0.0, 0.3, 400.0, 1100.0), (0.12, 0.6, 700.0, 2000.0), (0.25, 1.0, 1400.0, 2800.0), (0.4, 0.6, 2400.0, 800.0)]
    {
        track.noise(Envelope::swell(start, 0.4, gain), from, to);
    }
    track.glide(Envelope::swell(0.15, 0.55, 0.07), BUBBLE, pitch(12), pitch(24));
}
