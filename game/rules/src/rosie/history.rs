//! The pushes that can still be reverted.

use super::Direction;
use super::block::BlockId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Push {
    pub block: BlockId,
    pub direction: Direction,
}

/// Every entry names a block that is on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History(Vec<Push>);

impl History {
    /// Oldest first.
    pub fn entries(&self) -> &[Push] {
        &self.0
    }

    pub fn newest(&self) -> Option<Push> {
        self.0.last().copied()
    }

    pub fn record(&mut self, push: Push) {
        self.0.push(push);
    }

    pub fn remove_newest(&mut self) {
        self.0.pop();
    }

    /// Passes on the pushes recorded for a block that has become part of another.
    pub fn rename(&mut self, old: BlockId, new: BlockId) {
        for push in self.0.iter_mut().filter(|push| push.block == old) {
            push.block = new;
        }
    }

    /// Drops the pushes recorded for a block that was destroyed.
    pub fn forget(&mut self, block: BlockId) {
        self.0.retain(|push| push.block != block);
    }

    pub fn replace(&mut self, entries: impl IntoIterator<Item = Push>) {
        self.0.clear();
        self.0.extend(entries);
    }
}
