//! A turn, and the inputs that start one.

use std::iter::once_with;

use super::board::Thing;
use super::history::Push;
use super::shove::{Cause, Shove};
use super::{Direction, Effect, Move, Refusal, Rosie, Spot};
use crate::{Sink, Status};

impl Rosie {
    pub(super) fn turn(&mut self, input: Move, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        self.obey(input, events)?;
        if self.is_alive() {
            events.next_wave();
            self.join_magnets(events);
            self.fall(events);
        }
        if self.is_alive() {
            events.next_wave();
            self.merge_goo_underfoot(events);
            self.judge();
        }
        Ok(())
    }

    fn obey(&mut self, input: Move, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        match input {
            _ if self.status != Status::Playing => Err(Refusal::Ended),
            Move::Step(_) | Move::Revert if self.steered.is_some() => Err(Refusal::Steering),
            Move::Step(direction) if direction.is_vertical() => Err(Refusal::Climbing),
            Move::Step(direction) => self.turn_and_walk(direction, events),
            Move::Revert => self.revert(events),
            Move::Action => self.take_hold_or_let_go(events),
            Move::Up => self.steer(Direction::Up, events),
            Move::Down => self.steer(Direction::Down, events),
            Move::Left => self.steer(self.facing.left(), events),
            Move::Right => self.steer(self.facing.right(), events),
        }
    }

    fn turn_and_walk(&mut self, direction: Direction, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        if self.facing == direction {
            return self.walk(events);
        }
        self.facing = direction;
        events.emit([Effect::Turned(direction)]);
        // Turning is a move in itself, even if she then cannot walk.
        self.walk(events).or(Ok(()))
    }

    fn walk(&mut self, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        let (direction, to) = (self.facing, self.player.step(self.facing));
        match self.board.at(to) {
            Thing::Wall => return Err(Refusal::Wall),
            Thing::Air | Thing::Rosie => {
                self.player = to;
                events.emit([Effect::Walked { to, is_pushing: false }]);
            }
            Thing::Block(block) => {
                self.shove(block, Shove { direction, cause: Cause::Push }, events)?;
                // She stays put if goo only merged. If it tore, the piece that she touched may have a new name.
                if let Some(block) = self.board.at(to.step(direction)).block().filter(|_| self.player == to) {
                    self.history.record(Push { block, direction });
                }
            }
        }
        Ok(())
    }

    fn revert(&mut self, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        let push = self.history.newest().ok_or(Refusal::NothingToRevert)?;
        self.shove(push.block, Shove { direction: push.direction.opposite(), cause: Cause::Revert }, events)?;
        self.history.remove_newest();
        Ok(())
    }

    fn judge(&mut self) {
        if self.player == self.goal {
            self.status = Status::Won;
        }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.status != Status::Lost
    }

    pub(super) fn die(&mut self, events: &mut impl Sink<Effect>) {
        self.status = Status::Lost;
        events.emit([Effect::Died]);
    }

    /// What is in a cell, Rosie included.
    pub(super) fn at(&self, spot: Spot) -> Thing {
        if spot == self.player { Thing::Rosie } else { self.board.at(spot) }
    }

    /// Makes one block of the blocks in two cells, if they are two.
    pub(super) fn join(&mut self, one: Spot, other: Spot, events: &mut impl Sink<Effect>) {
        if let (Thing::Block(kept), Thing::Block(gone)) = (self.board.at(one), self.board.at(other))
            && kept != gone
        {
            self.board.reassign(kept, |cube| cube.block == gone);
            self.history.rename(gone, kept);
            events.emit(once_with(|| Effect::Joined { kind: kept.kind, cells: self.board.cells(kept).collect() }));
        }
    }
}
