//! A level's goals, as they are shown over its board before they fly to the top bar.

use crate::animation::{Clock, Ease, Time};
use crate::render::{Area, Vec2};

/// The goals wait for the screen to slide in.
const DELAY: Time = 0.2;
const READING_TIME: Time = 0.95;
const FLIGHT_TIME: Time = 0.35;

#[derive(Clone, Copy, Debug)]
pub struct Briefing {
    /// The card under the goals, in the board's units.
    pub card: Area,
    appears: Time,
    leaves: Time,
}

impl Briefing {
    pub fn over(board: Vec2, now: Time) -> Self {
        let width = board.x.max(0.8 * board.y);
        let card = Area::around(Vec2::zeros(), width, 0.3 * width);
        Self { card, appears: now + DELAY, leaves: now + DELAY + READING_TIME }
    }

    pub fn ends(self) -> Time {
        self.leaves + FLIGHT_TIME
    }

    /// The player does not wait for it.
    pub fn hurry(&mut self, now: Time) {
        self.leaves = self.leaves.min(now);
    }

    /// Under reduced motion the goals are in the top bar from the start.
    pub fn is_on(self, clock: Clock) -> bool {
        clock.now < self.ends() && !clock.calm
    }

    /// Whether the card hides a point of the board, so that a tap there is not meant for a piece.
    pub fn hides(self, point: Vec2, clock: Clock) -> bool {
        self.is_on(clock) && clock.now < self.leaves && self.card.contains(point)
    }

    /// The card's size as it springs in, and how far the goals have flown. Both go from 0 to 1.
    pub fn progress(self, clock: Clock) -> (f32, f32) {
        (clock.eased(self.appears, 0.3, Ease::Spring), clock.eased(self.leaves, FLIGHT_TIME, Ease::InOut))
    }
}
