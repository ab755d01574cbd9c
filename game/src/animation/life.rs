//! The clock of idle motion. It runs for a while after each input, and then slows to a halt, so that the screen can rest.

use super::{Clock, Ease, Time};
use crate::render::Vec2;

/// From the last input to the halt.
const AWAKE: Time = 20.0;
const SLOWING: Time = 2.0;
const WAKING: f32 = 0.4;
const PULSE_TIME: Time = 0.9;
const PULSE_GROWTH: f32 = 0.16;
/// A longer gap between a frame and the next input was spent at rest.
const LONGEST_FRAME: Time = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub struct Life {
    /// The seconds that it has run.
    pub seconds: Time,
    /// The part of those since the last frame.
    pub step: f32,
    /// The seconds that it has still to run, if no input comes.
    pub left: f32,
    /// From 0 at rest to 1 when awake.
    pub strength: f32,
    last_frame: Time,
}

impl Life {
    pub fn starting(now: Time) -> Self {
        Self { last_frame: now, ..Self::default() }
    }

    pub fn advance(&mut self, clock: Clock, last_input: Time) {
        let began = std::mem::replace(&mut self.last_frame, clock.now);
        let began = if last_input - began > LONGEST_FRAME { last_input } else { began };
        let left_at = |time: Time| if clock.calm { 0.0 } else { left_after(time - last_input) };
        let step = (left_at(began) - left_at(clock.now)).max(0.0);
        let speed = if clock.calm { 0.0 } else { ((last_input + AWAKE - clock.now) / SLOWING).clamp(0.0, 1.0) };
        self.seconds += step;
        self.step = step as f32;
        self.left = left_at(clock.now) as f32;
        self.strength = (self.strength + self.step / WAKING).min(speed as f32);
    }

    pub fn is_awake(&self) -> bool {
        self.left > 0.0
    }

    /// The size of what pulses to draw the eye. At rest it is 1.
    pub fn pulse(&self) -> f32 {
        1.0 + PULSE_GROWTH * self.strength * Ease::Pulse.at((self.seconds / PULSE_TIME).fract() as f32).powi(2)
    }

    /// The share of a loop by which something at this point is ahead. It has no jumps, as a piece keeps moving.
    pub fn phase(point: Vec2) -> Time {
        (0.37 * point.x + 0.13 * point.y).into()
    }
}

fn left_after(quiet: Time) -> Time {
    let slowing = (AWAKE - quiet).clamp(0.0, SLOWING);
    (AWAKE - SLOWING - quiet).max(0.0) + slowing * slowing / (2.0 * SLOWING)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn life_runs_as_far_at_any_frame_rate_and_not_at_all_while_the_screen_rests() {
        for frames in [1, 7, 1800] {
            let mut life = Life::starting(100.0);
            for frame in 1..=frames {
                life.advance(Clock { now: 100.0 + 30.0 * f64::from(frame) / f64::from(frames), calm: false }, 100.0);
            }
            assert!((life.seconds - 19.0).abs() < 1e-9 && life.strength == 0.0 && !life.is_awake());
            life.advance(Clock { now: 501.0, calm: false }, 500.0);
            assert!((life.seconds - 20.0).abs() < 1e-9 && life.strength == 1.0);
            life.advance(Clock { now: 502.0, calm: true }, 500.0);
            assert!((life.seconds - 20.0).abs() < 1e-9 && life.strength == 0.0 && !life.is_awake());
        }
    }
}
