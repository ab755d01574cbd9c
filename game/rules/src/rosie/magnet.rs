//! Magnets move as heavy blocks do, and join when they touch.

use super::block::Cube;
use super::{Direction, Effect, Kind, Rosie};
use crate::Sink;

impl Rosie {
    pub(super) fn join_magnets(&mut self, events: &mut impl Sink<Effect>) {
        // Joining leaves every cube in its place in the list.
        for index in 0..self.board.cubes().len() {
            let Cube { spot, block } = self.board.cubes()[index];
            if block.kind != Kind::Magnet {
                continue;
            }
            // The other three faces are seen from the other side.
            for touching in [Direction::East, Direction::North, Direction::Up].map(|direction| spot.step(direction)) {
                if self.board.at(touching).block_of(Kind::Magnet).is_some() {
                    self.join(spot, touching, events);
                }
            }
        }
    }
}
