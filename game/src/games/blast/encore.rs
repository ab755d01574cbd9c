//! The show after a win: the spare moves become rockets, and go off.

use crate::animation::Time;

/// The rockets arrive within this long, however many they are.
pub const ARRIVAL_TIME: Time = 1.0;
/// Any rockets that are left after this many volleys stay where they are.
const MOST_VOLLEYS: u8 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Encore {
    #[default]
    NotBegun,
    Running {
        since: Time,
        /// The moves that there were to spare.
        spare: u16,
        volleys: u8,
    },
    Over,
}

impl Encore {
    /// Counts one more volley, and says whether it may be fired.
    pub fn next_volley(&mut self) -> bool {
        let Self::Running { volleys, .. } = self else { return false };
        *volleys += 1;
        *volleys <= MOST_VOLLEYS
    }

    /// The spare moves that are yet to become rockets.
    pub fn moves_waiting(self, now: Time) -> u16 {
        let Self::Running { since, spare, .. } = self else { return 0 };
        (Time::from(spare) * (1.0 - (now - since) / ARRIVAL_TIME).clamp(0.0, 1.0)) as u16
    }
}
