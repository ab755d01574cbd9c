//! Whether a valid level can be won at all.

use crate::{Finding, Level, Search};

/// A level with chance is searched with this many seeds before it is doubted.
const SEEDS: u64 = 3;
/// About a tenth of a second.
const WORK: u64 = 300_000;

/// What a quick look says of a level. In a game for score, any score counts as a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Winnable {
    /// A win was found.
    Yes,
    /// A short search found no win, which proves nothing.
    Unproven,
    /// No game of it can be won, for this reason.
    No(String),
}

impl Level {
    /// Why no game of it can be won, if that shows without a search.
    pub fn why_unwinnable(&self) -> Option<String> {
        let layout = self.setup.layout();
        let is_stillborn = || !layout.has_chance() && !self.has_a_move();
        layout.out_of_reach().or_else(|| is_stillborn().then(|| "it has no move that could score".into()))
    }

    /// Looks at its board, and then searches briefly.
    pub fn winnable(&self) -> Winnable {
        if let Some(why) = self.why_unwinnable() {
            return Winnable::No(why);
        }
        let has_chance = self.setup.layout().has_chance();
        // A search for a score uses all its work, and the first score comes at once.
        let work = if self.is_for_score() { WORK / 10 } else { WORK };
        for seed in 0..if has_chance { SEEDS } else { 1 } {
            match Search::within(self, seed, work).step(u64::MAX) {
                Some(Finding::Solution(_)) => return Winnable::Yes,
                Some(Finding::Impossible) if !has_chance => {
                    return Winnable::No("every line of play was tried, and none succeeds".into());
                }
                _ => {}
            }
        }
        Winnable::Unproven
    }
}
