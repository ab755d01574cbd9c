//! What is not held drops, a cell at a time.

use std::iter::once_with;

use super::block::{BlockSet, Cube};
use super::board::Thing;
use super::{Direction, Effect, Kind, Rosie, Spot};
use crate::Sink;

impl Rosie {
    pub(super) fn fall(&mut self, events: &mut impl Sink<Effect>) {
        let mut held = BlockSet::default();
        while !self.find_held(&mut held) {
            self.drop_all_but(&held, events);
            match self.board.at(self.player).block() {
                Some(block) if block.kind == Kind::Goo => self.emerge_or_die(Direction::Down, events),
                Some(_) => self.die(events),
                None => {}
            }
            if !self.is_alive() {
                return;
            }
            self.merge_landed_goo(&held, events);
            self.join_magnets(events);
            held = BlockSet::default();
        }
    }

    /// Adds the held blocks to the set, and says whether everything is held, Rosie too.
    fn find_held(&self, held: &mut BlockSet) -> bool {
        loop {
            // Cubes come lowest first, so one pass is mostly enough.
            let (mut has_grown, mut has_loose) = (false, false);
            for &cube in self.board.cubes() {
                if self.is_held_at(cube, held) {
                    has_grown |= held.insert(cube.block);
                } else {
                    has_loose |= !held.contains(cube.block);
                }
            }
            if !(has_loose && has_grown) {
                return !has_loose && self.is_on_firm_ground(self.player, held);
            }
        }
    }

    fn is_held_at(&self, Cube { spot, block }: Cube, held: &BlockSet) -> bool {
        let is_carried = block.kind == Kind::Paper && spot.step(Direction::Down) == self.player;
        block.kind == Kind::Temple || self.is_on_firm_ground(if is_carried { self.player } else { spot }, held)
    }

    fn is_on_firm_ground(&self, spot: Spot, held: &BlockSet) -> bool {
        match self.board.at(spot.step(Direction::Down)) {
            Thing::Wall => true,
            Thing::Block(block) => held.contains(block),
            Thing::Air | Thing::Rosie => false,
        }
    }

    fn drop_all_but(&mut self, held: &BlockSet, events: &mut impl Sink<Effect>) {
        let is_falling = |cube: Cube| !held.contains(cube.block);
        let with_rosie = !self.is_on_firm_ground(self.player, held);
        events.next_wave();
        events.emit(once_with(|| Effect::Fell { cells: self.board.cells_where(is_falling).collect(), with_rosie }));
        self.board.shift(Direction::Down, is_falling);
        if with_rosie {
            self.player = self.player.step(Direction::Down);
            self.let_go(events);
        }
    }
}
