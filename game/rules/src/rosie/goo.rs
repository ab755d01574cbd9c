//! Goo moves in slices, tears, is squeezed out, and merges with other goo.

use super::block::{BlockId, BlockSet, Cube};
use super::board::Thing;
use super::shove::Shove;
use super::space::Size;
use super::{Direction, Effect, Kind, Refusal, Rosie, Spot};
use crate::Sink;

impl Rosie {
    pub(super) fn push_goo(
        &mut self,
        goo: BlockId,
        shove: Shove,
        events: &mut impl Sink<Effect>,
    ) -> Result<(), Refusal> {
        let touched = self.player.step(shove.direction);
        let is_goo = |(spot, thing): (Spot, Thing)| thing.block_of(Kind::Goo).map(|_| spot);
        let other_goo: Vec<_> = self.front(&BlockSet::of(goo), shove).filter_map(is_goo).collect();
        if !other_goo.is_empty() {
            for other in other_goo {
                self.join(touched, other, events);
            }
            return Ok(());
        }

        let slice = |spot: Spot| usize::from(if shove.direction.offset()[0] == 0 { spot.x } else { spot.y });
        let mut is_free = [false; Size::MAX_SIDE as usize];
        let mut trains = BlockSet::default();
        for spot in self.board.cells(goo) {
            if !is_free[slice(spot)]
                && let Some(driven) = self.way_for_goo(goo, shove, |other| slice(other) == slice(spot))
            {
                is_free[slice(spot)] = true;
                trains.insert_all(&driven);
            }
        }
        if !is_free[slice(touched)] {
            return Err(Refusal::Blocked);
        }
        let is_torn = self.board.cells(goo).any(|spot| !is_free[slice(spot)]);
        let is_moving = |cube: Cube| trains.contains(cube.block) || (cube.block == goo && is_free[slice(cube.spot)]);
        self.slide(shove, is_moving, events);
        if is_torn {
            self.split(goo, events);
        }
        Ok(())
    }

    pub(super) fn revert_goo(
        &mut self,
        goo: BlockId,
        shove: Shove,
        events: &mut impl Sink<Effect>,
    ) -> Result<(), Refusal> {
        let trains = self.way_for_goo(goo, shove, |_| true).ok_or(Refusal::Blocked)?;
        self.slide(shove, |cube| cube.block == goo || trains.contains(cube.block), events);
        if self.board.at(self.player) == Thing::Block(goo) {
            self.emerge_or_die(shove.direction, events);
        }
        Ok(())
    }

    /// If a part of the goo is free to move, the paper that it drives before it.
    fn way_for_goo(&self, goo: BlockId, shove: Shove, is_in_part: impl Fn(Spot) -> bool) -> Option<BlockSet> {
        let mut trains = BlockSet::default();
        for spot in self.board.cells(goo).filter(|&spot| is_in_part(spot)) {
            match self.ahead(spot, shove) {
                Thing::Air | Thing::Rosie => {}
                Thing::Block(block) if block == goo => {}
                other => {
                    trains.insert_all(&self.free_train(other.block_of(Kind::Paper)?, shove, &BlockSet::default())?)
                }
            }
        }
        Some(trains)
    }

    /// Finds new places for cubes of goo that heavy blocks, moving this way, have replaced.
    pub(super) fn squeeze_out(&mut self, squeezed: &[Cube], direction: Direction, events: &mut impl Sink<Effect>) {
        for &Cube { spot: from, block } in squeezed {
            let to = self.way_out(from, direction);
            if let Some(spot) = to {
                self.board.add(Cube { spot, block });
            }
            events.emit([Effect::Squeezed { from, to }]);
        }
        // Destroyed goo goes first, as a new piece may be given its number.
        for cube in squeezed.iter().filter(|cube| self.board.cells(cube.block).next().is_none()) {
            self.history.forget(cube.block);
        }
        for cube in squeezed.iter() {
            self.split(cube.block, events);
        }
    }

    /// Makes each connected piece a block. The largest keeps the name, and so the history.
    fn split(&mut self, goo: BlockId, events: &mut impl Sink<Effect>) {
        let pieces = self.board.pieces(goo);
        if pieces.len() > 1 {
            for piece in &pieces[1..] {
                self.board.reassign(self.board.spare_id(Kind::Goo), |cube| piece.binary_search(&cube.spot).is_ok());
            }
            events.emit([Effect::Split { pieces }]);
        }
    }

    /// Merges goo that has just dropped with the goo under it that did not.
    pub(super) fn merge_landed_goo(&mut self, held: &BlockSet, events: &mut impl Sink<Effect>) {
        let has_landed = |cube: Cube| {
            let under = self.board.at(cube.spot.step(Direction::Down)).block_of(Kind::Goo);
            cube.block.kind == Kind::Goo && !held.contains(cube.block) && under.is_some_and(|goo| held.contains(goo))
        };
        // All are found first, as after a merge there is no telling which part dropped.
        let landed: Vec<_> = self.board.cells_where(has_landed).collect();
        for spot in landed {
            self.join(spot.step(Direction::Down), spot, events);
        }
    }

    pub(super) fn merge_goo_underfoot(&mut self, events: &mut impl Sink<Effect>) {
        let top = self.player.step(Direction::Down);
        let mut spot = top;
        while self.board.at(spot).block_of(Kind::Goo).is_some() {
            self.join(top, spot, events);
            spot = spot.step(Direction::Down);
        }
    }
}
