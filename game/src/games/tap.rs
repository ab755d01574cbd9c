//! Telling a tap from a swipe, and from the second half of a double tap.

use crate::animation::Time;
use crate::render::Vec2;

/// A finger that strays this many cells is swiping.
const SLOP: f32 = 0.45;
/// A second tap in one place within this time is taken for a slip. It would play whatever the first one has left there.
const DOUBLE_TAP_TIME: Time = 0.4;

/// `T` is what a finger can go down on.
#[derive(Clone, Debug)]
pub struct Taps<T> {
    pressed: Option<(T, Vec2)>,
    last_move: Option<(Vec2, Time)>,
}

impl<T> Default for Taps<T> {
    fn default() -> Self {
        Self { pressed: None, last_move: None }
    }
}

impl<T: Copy> Taps<T> {
    pub fn is_a_slip(&self, point: Vec2, now: Time) -> bool {
        self.last_move.is_some_and(|(place, time)| now < time + DOUBLE_TAP_TIME && (point - place).norm() < SLOP)
    }

    pub fn press(&mut self, target: Option<T>, point: Vec2) {
        self.pressed = target.map(|target| (target, point));
    }

    /// What the finger is on, while that may still become a tap.
    pub fn pressed(&self) -> Option<T> {
        self.pressed.map(|(target, _)| target)
    }

    pub fn drag(&mut self, point: Vec2) {
        self.pressed = self.pressed.filter(|&(_, start)| (point - start).norm() < SLOP);
    }

    pub fn release(&mut self, point: Vec2, now: Time) -> Option<T> {
        self.drag(point);
        let (target, _) = self.pressed.take()?;
        self.last_move = Some((point, now));
        Some(target)
    }

    pub fn cancel(&mut self) {
        self.pressed = None;
    }
}
