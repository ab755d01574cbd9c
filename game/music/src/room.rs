//! The echo of a room: delay lines that feed one another.

use crate::SAMPLE_RATE;
use crate::oscillator::fade;

/// In samples. Primes keep the echoes from falling together.
const DELAYS: [usize; 8] = [1109, 1427, 1777, 2137, 2539, 2971, 3457, 4001];
/// A louder echo swells some pitches and cancels others, which makes a melody uneven.
const WETNESS: f32 = 0.08;
/// The share of each change that gets through a wall, so that high sounds die first.
const BRIGHTNESS: f32 = 0.45;
/// An offset far below hearing keeps a dying echo from becoming denormal, which is slow.
const FLOOR: f32 = 1e-12;

pub(crate) struct Room {
    lines: [Line; DELAYS.len()],
}

struct Line {
    samples: Vec<f32>,
    place: usize,
    feedback: f32,
    muffled: f32,
}

impl Room {
    /// Makes a room whose echo fades by 60 dB in this time.
    pub fn new(seconds: f32) -> Self {
        let feedback = |delay| if seconds < 0.1 { 0.0 } else { fade(delay as f32 / SAMPLE_RATE as f32, seconds) };
        let line = |delay| Line { samples: vec![FLOOR; delay], place: 0, feedback: feedback(delay), muffled: 0.0 };
        Self { lines: DELAYS.map(line) }
    }

    /// Gives the sample with the echo of those before it.
    pub fn echo(&mut self, dry: f32) -> f32 {
        let mut sum = 0.0;
        for line in &mut self.lines {
            line.muffled += BRIGHTNESS * (line.samples[line.place] * line.feedback - line.muffled);
            sum += line.muffled;
        }
        // This mix, a Householder reflection, spreads each echo over all the lines and adds no energy.
        let shared = dry + FLOOR - sum * (2.0 / DELAYS.len() as f32);
        for line in &mut self.lines {
            line.samples[line.place] = line.muffled + shared;
            line.place = if line.place + 1 == line.samples.len() { 0 } else { line.place + 1 };
        }
        dry + WETNESS * sum
    }
}
