//! The time between a game's last move and what follows it.

use blastbox_rules::Status;

use crate::animation::{Clock, Time};
use crate::session::AnySession;

/// How long a board stays on screen after its end, if it has to say why it ended.
const LAST_LOOK: Time = 2.0;
/// A clock ends a game in the middle of a gesture. The result waits until the hands have been still for this long, or
/// the next drag would land on its buttons.
const STILL_HANDS: Time = 0.7;

#[derive(Default)]
pub struct Finish {
    /// The winning move has settled, and its show has begun.
    pub is_celebrating: bool,
    /// When a finger was last on the board of a game whose time had run out.
    touched: Option<Time>,
}

impl Finish {
    pub fn note_touch(&mut self, now: Time) {
        self.touched = Some(now);
    }

    /// Starts the show after a win, and says whether the next screen is due.
    pub fn advance(&mut self, session: &mut dyn AnySession, last_look: bool, clock: Clock) -> bool {
        if session.status() == Status::Playing {
            *self = Self::default();
            return false;
        }
        if session.status() == Status::Won && !self.is_celebrating && clock.now >= session.view().animation().settles {
            self.is_celebrating = true;
            session.view_mut().celebrate(clock);
        }
        let has_rested = clock.now >= session.view().animation().settles + if last_look { LAST_LOOK } else { 0.1 };
        has_rested && self.touched.is_none_or(|time| clock.now >= time + STILL_HANDS)
    }
}
