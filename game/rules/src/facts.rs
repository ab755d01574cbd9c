//! What stood out in an attempt, read from the events of its moves.

use serde::{Deserialize, Serialize};

use crate::{Events, Game};

/// The best moments of some moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// The most pieces that one move has dealt with, by [`Game::pieces_in`].
    pub biggest_move: u32,
    /// The most events in one move of which each brought about the next.
    pub longest_chain: u32,
}

impl Facts {
    /// The facts of one move.
    pub fn of<G: Game>(events: &Events<G::Effect>) -> Self {
        let mut chains: Vec<u32> = Vec::with_capacity(events.len());
        for event in events.iter() {
            chains.push(1 + event.cause.map_or(0, |cause| chains[cause]));
        }
        Self {
            biggest_move: events.effects().map(G::pieces_in).sum(),
            longest_chain: chains.into_iter().max().unwrap_or(0),
        }
    }

    /// The better of each fact. Merging the same facts again changes nothing.
    pub fn merge(self, other: Self) -> Self {
        Self {
            biggest_move: self.biggest_move.max(other.biggest_move),
            longest_chain: self.longest_chain.max(other.longest_chain),
        }
    }
}
