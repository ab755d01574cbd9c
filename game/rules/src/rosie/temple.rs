//! Temple blocks are steered from where she stands. They move as heavy blocks do, and never fall.

use super::block::BlockId;
use super::shove::{Cause, Shove};
use super::{Direction, Effect, Kind, Refusal, Rosie};
use crate::Sink;

impl Rosie {
    pub(super) fn faced_temple(&self) -> Option<BlockId> {
        self.board.at(self.player.step(self.facing)).block_of(Kind::Temple)
    }

    pub(super) fn take_hold_or_let_go(&mut self, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        if self.steered.is_some() {
            self.let_go(events);
        } else {
            self.steered = Some(self.faced_temple().ok_or(Refusal::NoTemple)?);
            events.emit([Effect::Steering(true)]);
        }
        Ok(())
    }

    pub(super) fn steer(&mut self, direction: Direction, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        let temple = self.steered.ok_or(Refusal::NotSteering)?;
        self.shove(temple, Shove { direction, cause: Cause::Steer }, events)
    }

    /// Stops the steering, if there is any.
    pub(super) fn let_go(&mut self, events: &mut impl Sink<Effect>) {
        events.emit(self.steered.take().map(|_| Effect::Steering(false)));
    }
}
