//! The show after a win: the spare moves become rockets, and go off.

use crate::animation::Time;

/// The rockets arrive within this long, however many they are.
pub const ARRIVAL_TIME: Time = 0.6;
/// No volley begins later than this, so that the show stays short. Rockets that are left stay where they are.
const FIRING_TIME: Time = 1.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Encore {
    #[default]
    NotBegun,
    Running {
        since: Time,
        /// The moves that there were to spare.
        spare: u16,
    },
    Over,
}

impl Encore {
    pub fn may_fire(self, now: Time) -> bool {
        matches!(self, Self::Running { since, .. } if now < since + FIRING_TIME)
    }

    /// The spare moves that are yet to become rockets.
    pub fn moves_waiting(self, now: Time) -> u16 {
        let Self::Running { since, spare } = self else { return 0 };
        (Time::from(spare) * (1.0 - (now - since) / ARRIVAL_TIME).clamp(0.0, 1.0)) as u16
    }
}
