//! How far a list is scrolled.

use crate::animation::{Clock, Ease, Time};

/// A finger that travels this far is scrolling, and no longer pressing a button.
const SLACK: f32 = 28.0;
const GLIDE_TIME: Time = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    /// The largest offset.
    pub range: f32,
    from: f32,
    to: f32,
    since: Time,
    grip: Option<Grip>,
}

#[derive(Clone, Copy, Debug)]
struct Grip {
    height: f32,
    time: Time,
    speed: f32,
    is_scrolling: bool,
}

impl Scroll {
    pub fn offset(&self, clock: Clock) -> f32 {
        (self.from + (self.to - self.from) * clock.eased(self.since, GLIDE_TIME, Ease::Out)).min(self.range)
    }

    pub fn is_moving(&self, now: Time) -> bool {
        self.from != self.to && now < self.since + GLIDE_TIME
    }

    pub fn jump_to(&mut self, offset: f32) {
        self.to = offset.clamp(0.0, self.range);
        self.from = self.to;
    }

    pub fn jump_by(&mut self, distance: f32) {
        self.jump_to(self.to + distance);
    }

    /// From where it is now, unless it is already on its way there.
    pub fn glide_by(&mut self, distance: f32, clock: Clock) {
        let (from, to) = (self.offset(clock), (self.offset(clock) + distance).clamp(0.0, self.range));
        if (to - self.to).abs() > 1.0 {
            self.from = from;
            self.to = to;
            self.since = clock.now;
        }
    }

    pub fn press(&mut self, height: f32, clock: Clock) {
        self.jump_to(self.offset(clock));
        self.grip = Some(Grip { height, time: clock.now, speed: 0.0, is_scrolling: false });
    }

    /// Says whether the finger is scrolling.
    pub fn drag(&mut self, height: f32, now: Time) -> bool {
        let is_pulling = |grip: &Grip| grip.is_scrolling || (grip.height - height).abs() > SLACK;
        let Some(grip) = self.grip.filter(is_pulling) else { return false };
        let distance = grip.height - height;
        self.jump_by(distance);
        let speed = (grip.speed + distance / (now - grip.time).max(0.008) as f32) / 2.0;
        self.grip = Some(Grip { height, time: now, speed, is_scrolling: true });
        true
    }

    /// A finger that is still moving flings the list on.
    pub fn release(&mut self, clock: Clock) {
        if let Some(grip) = self.grip.take().filter(|grip| clock.now < grip.time + 0.1 && !clock.calm) {
            self.to = (self.from + grip.speed * GLIDE_TIME as f32 / 3.0).clamp(0.0, self.range);
            self.since = clock.now;
        }
    }
}
