//! Paper moves in trains, moves nothing but paper, and is crushed by what is heavy.

use std::iter::once_with;

use super::block::{BlockId, BlockSet};
use super::shove::Shove;
use super::{Effect, Kind, Refusal, Rosie};
use crate::Sink;

impl Rosie {
    pub(super) fn shove_paper(
        &mut self,
        paper: BlockId,
        shove: Shove,
        events: &mut impl Sink<Effect>,
    ) -> Result<(), Refusal> {
        let train = self.free_train(paper, shove, &BlockSet::default()).ok_or(Refusal::Blocked)?;
        self.slide(shove, |cube| train.contains(cube.block), events);
        Ok(())
    }

    /// The train that a paper block leads, if nothing is ahead of it but air and the heavy blocks that are moving.
    pub(super) fn free_train(&self, paper: BlockId, shove: Shove, heavy: &BlockSet) -> Option<BlockSet> {
        let train = self.chain(paper, shove, |kind| kind == Kind::Paper);
        self.has_clear_way(&train, shove, heavy).then_some(train)
    }

    pub(super) fn crush(&mut self, paper: BlockId, events: &mut impl Sink<Effect>) {
        events.emit(once_with(|| Effect::Crushed { cells: self.board.cells(paper).collect() }));
        self.board.remove(|cube| cube.block == paper);
        self.history.forget(paper);
    }
}
