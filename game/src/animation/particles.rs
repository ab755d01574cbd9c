//! Sparks and confetti that belong to no item: flourishes on a timeline like any other.

use std::f32::consts::TAU;

use super::{Change, Ease, Time, Timeline, together, tween};
use crate::render::{Figure, vec2};

/// Random numbers for the variety of effects, apart from the game's own chance.
#[derive(Clone, Debug, Default)]
pub struct EffectRng(u32);

impl EffectRng {
    pub fn seeded(seed: u32) -> Self {
        Self(seed)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mixed = (self.0 ^ (self.0 >> 15)).wrapping_mul(0x2C1B_3C6D);
        low + (high - low) * (mixed >> 8) as f32 / (1 << 24) as f32
    }
}

/// Copies of a figure that fly apart from its centre, in its own units.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub figure: Figure,
    pub count: u32,
    pub speed: f32,
    /// Added to each one's upward speed.
    pub lift: f32,
    pub gravity: f32,
    pub seconds: Time,
}

impl Burst {
    pub fn add_to(self, timeline: &mut Timeline, start: Time, scatter: &mut EffectRng) {
        for index in 0..self.count {
            let angle = (index as f32 + scatter.between(0.0, 1.0)) * TAU / self.count as f32;
            let velocity =
                vec2(angle.cos(), angle.sin()) * self.speed * scatter.between(0.35, 1.0) - vec2(0.0, self.lift);
            let life = self.seconds as f32 * scatter.between(0.7, 1.0);
            let figure = self.figure.sized(self.figure.size * scatter.between(0.65, 1.15)).turned(angle);
            let seconds = Time::from(life);
            let flight = together([
                tween(seconds, Ease::Linear, Change::MoveBy(velocity * life)),
                tween(seconds, Ease::In, Change::MoveBy(vec2(0.0, self.gravity * life * life / 2.0))),
                tween(seconds, Ease::Linear, Change::Turn(scatter.between(-9.0, 9.0) * life)),
                tween(seconds / 2.0, Ease::In, Change::Scale(0.0)).after(seconds / 2.0),
            ]);
            timeline.flourish(figure, start, flight);
        }
    }
}
