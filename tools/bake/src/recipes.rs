//! The recipe for each sound effect. Tuned sounds are in C, so that they agree when they overlap.

use crate::instruments::{BELL, BUBBLE, CHINA, DRUM, HORN, MARIMBA, WOOD, arpeggio, debris, pitch};
use crate::synth::{Envelope, Track};

pub fn click(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.07, 1.0), BUBBLE, 620.0, 1050.0);
    track.noise(Envelope::hit(0.0, 0.012, 0.25), 2600.0, 2000.0);
}

pub fn refuse(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.13, 1.0), HORN, pitch(2), pitch(-1));
    track.glide(Envelope::hit(0.1, 0.18, 1.0), HORN, pitch(-2), pitch(-6));
}

pub fn pop(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.1, 1.0), BUBBLE, 380.0, 1300.0);
    track.glide(Envelope::hit(0.035, 0.09, 0.55), BUBBLE, 600.0, 1700.0);
    track.glide(Envelope::hit(0.07, 0.08, 0.25), BUBBLE, 850.0, 2100.0);
    track.glide(Envelope::hit(0.0, 0.07, 0.35), DRUM, 220.0, 120.0);
    track.noise(Envelope::hit(0.0, 0.03, 0.3), 2400.0, 1400.0);
}

pub fn gather(track: &mut Track) {
    track.glide(Envelope::swell(0.0, 0.22, 0.3), BUBBLE, pitch(0), pitch(19));
    track.noise(Envelope::swell(0.0, 0.22, 0.15), 700.0, 3200.0);
    arpeggio(track, MARIMBA, 0.02, 0.045, 0.5, &[7, 12, 16, 19]);
    track.note(Envelope::hit(0.2, 0.35, 0.7), BELL, pitch(24));
}

pub fn rocket(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.1, 0.6), DRUM, 240.0, 110.0);
    track.noise(Envelope::swell(0.0, 0.45, 1.0), 600.0, 3600.0);
    track.noise(Envelope::hit(0.0, 0.35, 0.6), 500.0, 250.0);
    track.glide(Envelope::swell(0.02, 0.4, 0.22), BUBBLE, 520.0, 1900.0);
}

pub fn combo(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.7, 1.0), DRUM, 130.0, 38.0);
    track.glide(Envelope::hit(0.0, 0.12, 0.5), BUBBLE, 520.0, 130.0);
    track.noise(Envelope::hit(0.0, 0.8, 1.5), 1100.0, 110.0);
    track.noise(Envelope::swell(0.04, 0.55, 0.4), 700.0, 3400.0);
    arpeggio(track, BELL, 0.16, 0.06, 0.1, &[24, 28, 31, 36]);
    track.echo(0.085, 0.25);
}

pub fn wooden_box(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.12, 1.0), WOOD, 290.0, 240.0);
    track.noise(Envelope::hit(0.0, 0.1, 1.0), 1900.0, 800.0);
    debris(track, WOOD, 0.07, 0.6, &[(0.04, 470.0), (0.09, 370.0), (0.135, 590.0), (0.2, 440.0)]);
}

pub fn stone(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.2, 0.9), DRUM, 160.0, 75.0);
    track.noise(Envelope::hit(0.0, 0.36, 1.3), 1000.0, 260.0);
    debris(track, WOOD, 0.035, 0.5, &[(0.0, 1150.0), (0.07, 820.0), (0.12, 1320.0), (0.19, 940.0), (0.27, 1100.0)]);
}

pub fn crack(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.03, 0.8), 3600.0, 2400.0);
    track.note(Envelope::hit(0.0, 0.09, 0.45), BUBBLE, 620.0);
    debris(track, CHINA, 0.11, 0.7, &[(0.0, 1480.0), (0.03, 1930.0), (0.048, 1710.0)]);
}

pub fn vase(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.1, 0.7), BUBBLE, 520.0, 340.0);
    track.noise(Envelope::hit(0.0, 0.17, 0.8), 3800.0, 2200.0);
    let pieces = [(0.0, 1320.0), (0.035, 2090.0), (0.08, 1660.0), (0.13, 2640.0), (0.19, 1980.0), (0.26, 2350.0)];
    debris(track, CHINA, 0.18, 0.7, &pieces);
}

pub fn land(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.08, 1.0), DRUM, 200.0, 120.0);
    track.noise(Envelope::hit(0.0, 0.03, 0.25), 600.0, 350.0);
}

pub fn shuffle(track: &mut Track) {
    track.noise(Envelope::swell(0.0, 0.28, 0.3), 600.0, 2200.0);
    track.noise(Envelope::swell(0.24, 0.3, 0.3), 2200.0, 700.0);
    for (index, note) in [7, 14, 9, 16, 12, 19, 14, 21, 19, 24].into_iter().enumerate() {
        track.note(Envelope::hit(0.048 * index as f64, 0.1, 0.7), MARIMBA, pitch(note));
    }
}

pub fn undo(track: &mut Track) {
    track.glide(Envelope::swell(0.0, 0.14, 0.7), BUBBLE, pitch(21), pitch(7));
    track.noise(Envelope::swell(0.0, 0.14, 0.2), 2400.0, 700.0);
    track.note(Envelope::hit(0.11, 0.13, 0.8), MARIMBA, pitch(7));
}

pub fn goal(track: &mut Track) {
    arpeggio(track, BELL, 0.0, 0.07, 0.7, &[19, 24]);
    track.note(Envelope::hit(0.14, 0.45, 0.8), BELL, pitch(28));
    track.note(Envelope::hit(0.14, 0.45, 0.3), BELL, pitch(31));
    track.echo(0.09, 0.22);
}

pub fn win(track: &mut Track) {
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

pub fn lose(track: &mut Track) {
    for (start, note) in [(0.0, 7), (0.2, 5), (0.4, 3)] {
        track.glide(Envelope::swell(start, 0.22, 0.6), HORN, pitch(note), pitch(note) * 0.98);
        track.note(Envelope::hit(start, 0.3, 0.5), MARIMBA, pitch(note));
    }
    track.glide(Envelope::swell(0.62, 0.6, 0.7), HORN, pitch(2), pitch(-1));
    track.note(Envelope::hit(0.62, 0.5, 0.4), MARIMBA, pitch(-5));
    track.echo(0.1, 0.18);
}

pub fn swap(track: &mut Track) {
    track.noise(Envelope::swell(0.0, 0.12, 0.3), 900.0, 2400.0);
    track.glide(Envelope::hit(0.0, 0.08, 0.8), BUBBLE, pitch(7), pitch(14));
    track.glide(Envelope::hit(0.06, 0.09, 0.8), BUBBLE, pitch(19), pitch(12));
}

pub fn row(track: &mut Track) {
    arpeggio(track, BELL, 0.0, 0.045, 0.6, &[16, 19, 24, 28]);
    track.note(Envelope::hit(0.18, 0.3, 0.8), BELL, pitch(31));
    track.noise(Envelope::swell(0.0, 0.25, 0.06), 2500.0, 6000.0);
}

pub fn ten(track: &mut Track) {
    track.note(Envelope::hit(0.0, 0.16, 0.7), HORN, pitch(12));
    track.note(Envelope::hit(0.045, 0.24, 1.0), MARIMBA, pitch(19));
    track.glide(Envelope::hit(0.0, 0.05, 0.4), BUBBLE, 300.0, 700.0);
    track.noise(Envelope::hit(0.0, 0.012, 0.25), 3200.0, 2400.0);
}

pub fn tick(track: &mut Track) {
    track.note(Envelope::hit(0.0, 0.06, 1.0), WOOD, pitch(24));
    track.noise(Envelope::hit(0.0, 0.01, 0.4), 3400.0, 2800.0);
}

pub fn unlock(track: &mut Track) {
    debris(track, WOOD, 0.04, 0.7, &[(0.0, 760.0), (0.055, 1080.0)]);
    arpeggio(track, BELL, 0.11, 0.06, 0.6, &[24, 31]);
}

pub fn shoot(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.08, 0.8), DRUM, 230.0, 120.0);
    track.glide(Envelope::hit(0.0, 0.14, 0.8), BUBBLE, 320.0, 980.0);
    track.noise(Envelope::hit(0.0, 0.15, 0.4), 900.0, 2600.0);
}

pub fn bounce(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.09, 1.0), MARIMBA, pitch(9), pitch(16));
    track.glide(Envelope::hit(0.0, 0.04, 0.3), DRUM, 260.0, 190.0);
}

pub fn zap(track: &mut Track) {
    for (start, hertz) in [(0.0, 2400.0), (0.04, 1900.0), (0.075, 2700.0), (0.12, 1700.0)] {
        track.glide(Envelope::hit(start, 0.12, 0.6), HORN, hertz, hertz / 7.0);
        track.noise(Envelope::hit(start, 0.04, 0.5), 5200.0, 3000.0);
    }
    track.noise(Envelope::hit(0.03, 0.27, 0.4), 3600.0, 1200.0);
}

pub fn boom(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.38, 1.0), DRUM, 150.0, 45.0);
    track.glide(Envelope::hit(0.0, 0.08, 0.5), BUBBLE, 480.0, 140.0);
    track.noise(Envelope::hit(0.0, 0.42, 1.5), 1300.0, 140.0);
}

pub fn shine(track: &mut Track) {
    for (index, note) in [24, 31, 28, 36, 33, 40].into_iter().enumerate() {
        track.note(Envelope::hit(0.032 * index as f64, 0.18, 0.6), BELL, pitch(note));
    }
    track.noise(Envelope::swell(0.0, 0.28, 0.06), 4000.0, 7000.0);
}

pub fn step(track: &mut Track) {
    track.glide(Envelope::hit(0.0, 0.05, 1.0), BUBBLE, 400.0, 270.0);
    track.noise(Envelope::hit(0.0, 0.035, 0.4), 1100.0, 600.0);
}

pub fn push(track: &mut Track) {
    track.noise(Envelope::swell(0.0, 0.21, 1.0), 420.0, 680.0);
    track.glide(Envelope::hit(0.0, 0.08, 0.5), DRUM, 170.0, 120.0);
    debris(track, WOOD, 0.035, 0.35, &[(0.03, 240.0), (0.065, 275.0), (0.1, 250.0), (0.14, 290.0)]);
}

pub fn crush(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.24, 0.45), 1500.0, 800.0);
    for (start, hertz, gain) in [
        (0.0, 2600.0, 1.0),
        (0.028, 4200.0, 0.7),
        (0.07, 2000.0, 0.9),
        (0.095, 3600.0, 0.7),
        (0.145, 2900.0, 0.5),
        (0.2, 4400.0, 0.3),
    ] {
        track.noise(Envelope::hit(start, 0.035, gain), hertz, hertz * 0.7);
    }
}

pub fn magnet(track: &mut Track) {
    track.glide(Envelope::swell(0.0, 0.05, 0.15), HORN, 240.0, 620.0);
    track.glide(Envelope::hit(0.04, 0.05, 0.7), WOOD, 640.0, 560.0);
    debris(track, CHINA, 0.09, 0.7, &[(0.04, 1570.0), (0.062, 2090.0)]);
}

pub fn goo(track: &mut Track) {
    track.glide(Envelope::swell(0.0, 0.1, 0.7), HORN, 340.0, 140.0);
    track.noise(Envelope::swell(0.0, 0.13, 0.35), 1900.0, 450.0);
    for (start, hertz, gain) in [(0.07, 190.0, 1.0), (0.13, 290.0, 0.6), (0.18, 410.0, 0.35)] {
        track.glide(Envelope::hit(start, 0.09, gain), BUBBLE, hertz, hertz * 3.0);
    }
}

pub fn revert(track: &mut Track) {
    track.noise(Envelope::hit(0.0, 0.32, 0.7), 3400.0, 450.0);
    track.glide(Envelope::hit(0.0, 0.3, 0.6), BELL, pitch(19), pitch(7));
    track.note(Envelope::hit(0.0, 0.2, 0.3), BELL, pitch(24));
    track.reverse();
}
