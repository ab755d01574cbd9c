//! The time between a game's last move and what follows it.

use blastbox_rules::Status;

use crate::animation::{Clock, Time};
use crate::session::AnySession;

/// How long a board stays on screen after its end, if it has to say why it ended.
const LAST_LOOK: Time = 2.0;
/// An encore has the screen to itself until this long after the winning move, so that all is still within five seconds.
const ENCORE_TIME: Time = 2.4;
/// A clock ends a game in the middle of a gesture. The result waits until the hands have been still for this long, or
/// the next drag would land on its buttons.
const STILL_HANDS: Time = 0.7;

#[derive(Default)]
pub struct Finish {
    ended: Option<Time>,
    has_an_encore: bool,
    /// When a finger was last on the board of a game whose time had run out.
    touched: Option<Time>,
}

impl Finish {
    /// The last move took so long that there is no time for confetti.
    pub fn is_late(&self, now: Time) -> bool {
        self.ended.is_some_and(|ended| now > ended + ENCORE_TIME + 0.2)
    }

    pub fn note_touch(&mut self, now: Time) {
        self.touched = Some(now);
    }

    /// Keeps an encore going, and says whether the next screen is due.
    pub fn advance(&mut self, session: &mut dyn AnySession, last_look: bool, shows_encore: bool, clock: Clock) -> bool {
        if session.status() == Status::Playing {
            *self = Self::default();
            return false;
        }
        let ended = *self.ended.get_or_insert(clock.now);
        let has_rested = clock.now >= session.view().animation().settles + if last_look { LAST_LOOK } else { 0.1 };
        if has_rested {
            self.has_an_encore = session.status() == Status::Won && session.view_mut().celebrate(clock);
        }
        let is_due = if self.has_an_encore && shows_encore { clock.now >= ended + ENCORE_TIME } else { has_rested };
        is_due && self.touched.is_none_or(|time| clock.now >= time + STILL_HANDS)
    }
}
