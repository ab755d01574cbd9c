//! How Rosie, or a cube of goo, gets out of the block that took its cell.

use std::iter::successors;

use super::board::Thing;
use super::{Direction, Effect, Rosie, Spot};
use crate::Sink;

impl Rosie {
    /// The place to emerge in from the block in a cell, which came there moving this way.
    pub(super) fn way_out(&self, from: Spot, movement: Direction) -> Option<Spot> {
        let block = self.board.at(from).block()?;
        let forward = if movement.is_vertical() { self.facing } else { movement.opposite() };
        let first_beyond = |direction| {
            let mut line = successors(Some(from), |spot| Some(spot.step(direction)));
            line.find(|&spot| self.board.at(spot) != Thing::Block(block))
        };
        let ways = [Direction::Up, forward.opposite(), forward, forward.left(), forward.right()];
        ways.into_iter().filter_map(first_beyond).find(|&spot| self.at(spot) == Thing::Air)
    }

    /// Frees Rosie from goo that entered her cell moving this way, or ends the game if there is no way out.
    pub(super) fn emerge_or_die(&mut self, movement: Direction, events: &mut impl Sink<Effect>) {
        let Some(to) = self.way_out(self.player, movement) else { return self.die(events) };
        self.player = to;
        events.emit([Effect::Emerged { to }]);
        self.let_go(events);
    }
}
