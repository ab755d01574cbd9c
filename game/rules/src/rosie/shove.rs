//! Moving a block one cell: what all the kinds share. Each tests the board first, and changes it only if it can move.

use super::block::{BlockId, BlockSet, Cube};
use super::board::Thing;
use super::{Direction, Effect, Kind, Refusal, Rosie, Spot};
use crate::Sink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Push,
    Revert,
    Steer,
}

/// Which way a block is to move, and why.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shove {
    pub direction: Direction,
    pub cause: Cause,
}

impl Rosie {
    pub(super) fn shove(
        &mut self,
        block: BlockId,
        shove: Shove,
        events: &mut impl Sink<Effect>,
    ) -> Result<(), Refusal> {
        match (block.kind, shove.cause) {
            (Kind::Temple, Cause::Push) => Err(Refusal::Unpushable),
            (Kind::Standard | Kind::Magnet | Kind::Temple, _) => self.shove_heavy(block, shove, events),
            (Kind::Paper, _) => self.shove_paper(block, shove, events),
            (Kind::Goo, Cause::Push) => self.push_goo(block, shove, events),
            (Kind::Goo, _) => self.revert_goo(block, shove, events),
        }
    }

    /// What is ahead of a cell. When she pushes, the cell that she leaves counts as air.
    pub(super) fn ahead(&self, spot: Spot, shove: Shove) -> Thing {
        let next = spot.step(shove.direction);
        if shove.cause == Cause::Push { self.board.at(next) } else { self.at(next) }
    }

    /// The cells ahead of some blocks that are not their own, with what is there.
    pub(super) fn front(&self, blocks: &BlockSet, shove: Shove) -> impl Iterator<Item = (Spot, Thing)> {
        let cells = self.board.cells_where(|cube| blocks.contains(cube.block));
        let ahead = cells.map(move |spot| (spot.step(shove.direction), self.ahead(spot, shove)));
        ahead.filter(|(_, thing)| thing.block().is_none_or(|block| !blocks.contains(block)))
    }

    /// Whether nothing is ahead of some blocks but air and the heavy blocks that are moving.
    pub(super) fn has_clear_way(&self, blocks: &BlockSet, shove: Shove, heavy: &BlockSet) -> bool {
        let is_leaving = |thing: Thing| thing.block().is_some_and(|block| heavy.contains(block));
        self.front(blocks, shove).all(|(_, thing)| thing == Thing::Air || is_leaving(thing))
    }

    /// A block, the blocks ahead of it that link up, those ahead of them, and so on.
    pub(super) fn chain(&self, first: BlockId, shove: Shove, links_up: impl Fn(Kind) -> bool) -> BlockSet {
        let mut chain = BlockSet::of(first);
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for cube in self.board.cubes() {
                if chain.contains(cube.block)
                    && let Thing::Block(next) = self.ahead(cube.spot, shove)
                    && links_up(next.kind)
                {
                    has_grown |= chain.insert(next);
                }
            }
        }
        chain
    }

    /// Moves cubes whose way is clear. If she is pushing, she follows.
    pub(super) fn slide(&mut self, shove: Shove, is_moving: impl Fn(Cube) -> bool, events: &mut impl Sink<Effect>) {
        let direction = shove.direction;
        events.emit(self.board.blocks().filter_map(|block| {
            let cells: Vec<_> = self.board.cells_where(|cube| cube.block == block && is_moving(cube)).collect();
            (!cells.is_empty()).then_some(Effect::Moved { cells, direction })
        }));
        self.board.shift(direction, is_moving);
        if shove.cause == Cause::Push {
            self.player = self.player.step(direction);
            events.emit([Effect::Walked { to: self.player, is_pushing: true }]);
        }
    }
}
