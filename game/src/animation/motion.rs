//! Motions, which are built from tweens and from each other: one after another, side by side, or after a delay.

use super::{Ease, Time};
use crate::items::{ItemKind, Pose};
use crate::render::Vec2;

/// What a tween does to a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    MoveTo(Vec2),
    MoveBy(Vec2),
    Scale(f32),
    Stretch(Vec2),
    Turn(f32),
    FadeOut,
    Layer(f32),
    /// Makes a piece show another item, or another pose.
    Become(ItemKind, Pose),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tween {
    pub start: Time,
    pub seconds: Time,
    pub ease: Ease,
    pub change: Change,
}

/// Some tweens, timed from 0. They apply in the order in which they are written, each to the result of those before.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Motion {
    pub(super) tweens: Vec<Tween>,
    seconds: Time,
}

impl Motion {
    /// When its last part ends.
    pub fn seconds(&self) -> Time {
        self.seconds
    }

    /// The same motion, begun later.
    pub fn after(mut self, delay: Time) -> Self {
        self.tweens.iter_mut().for_each(|tween| tween.start += delay);
        self.seconds += delay;
        self
    }

    /// Another motion begins together with this one.
    pub fn with(mut self, other: Self) -> Self {
        self.tweens.extend(other.tweens);
        self.seconds = self.seconds.max(other.seconds);
        self
    }

    /// Another motion begins when this one has ended.
    pub fn then(self, next: Self) -> Self {
        let delay = self.seconds;
        self.with(next.after(delay))
    }
}

pub fn tween(seconds: Time, ease: Ease, change: Change) -> Motion {
    Motion { tweens: vec![Tween { start: 0.0, seconds, ease, change }], seconds }
}

/// A change that takes no time.
pub fn set(change: Change) -> Motion {
    tween(0.0, Ease::Linear, change)
}

pub fn fade_out(seconds: Time) -> Motion {
    tween(seconds, Ease::Linear, Change::FadeOut)
}

/// A shake from side to side, by up to this angle.
pub fn wiggle(seconds: Time, angle: f32) -> Motion {
    tween(seconds, Ease::Wiggle, Change::Turn(angle))
}

/// Swells to this size, and shrinks back.
pub fn pulse(seconds: Time, size: f32) -> Motion {
    tween(seconds, Ease::Pulse, Change::Scale(size))
}

pub fn together(motions: impl IntoIterator<Item = Motion>) -> Motion {
    motions.into_iter().fold(Motion::default(), Motion::with)
}

pub fn in_turn(motions: impl IntoIterator<Item = Motion>) -> Motion {
    motions.into_iter().fold(Motion::default(), Motion::then)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_starts_when_the_longest_of_those_before_it_has_ended() {
        let side_by_side = together([fade_out(1.0), fade_out(2.0).after(0.5)]);
        let motion = in_turn([fade_out(4.0), side_by_side, fade_out(0.25)]).after(10.0);
        assert_eq!(motion.tweens.iter().map(|tween| tween.start).collect::<Vec<_>>(), [10.0, 14.0, 14.5, 16.5]);
        assert_eq!(motion.seconds(), 16.75);
    }
}
