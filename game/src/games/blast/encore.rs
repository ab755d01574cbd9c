//! The show after a win: the spare moves become rockets, and go off.

use crate::animation::Time;

/// The rockets arrive within this long, however many they are.
pub const ARRIVAL_TIME: Time = 0.6;
/// No volley begins later than this after the winning move. Rockets that are left stay where they are.
const FIRING_TIME: Time = 2.3;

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
    pub fn may_begin(self, won: Time, now: Time) -> bool {
        self == Self::NotBegun && now + ARRIVAL_TIME < won + FIRING_TIME
    }

    pub fn may_fire(self, won: Time, now: Time) -> bool {
        matches!(self, Self::Running { .. }) && now < won + FIRING_TIME
    }

    /// The spare moves that are yet to become rockets.
    pub fn moves_waiting(self, now: Time) -> u16 {
        let Self::Running { since, spare } = self else { return 0 };
        (Time::from(spare) * (1.0 - (now - since) / ARRIVAL_TIME).clamp(0.0, 1.0)) as u16
    }
}
