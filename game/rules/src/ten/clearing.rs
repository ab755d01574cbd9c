//! The search for a way to clear a whole puzzle.
//!
//! The search goes depth first and remembers each position that leads nowhere. An early mistake can hide a great many
//! of those,
//! so it starts again now and then in another order. What it has ruled out stays ruled out, so it is still exhaustive.

use std::collections::HashSet;

use super::board::{Board, Left};
use super::{Rectangle, Ten};
use crate::chance::Chance;
use crate::{Solver, Verdict};

/// This bounds its memory, at about 20 MB.
const MOST_DEAD_ENDS: usize = 200_000;
const FIRST_PATIENCE: u64 = 64;
/// The work of listing one position's tens.
const VISIT: u64 = 4;

/// A position on the way, and its moves. The last is the one being tried.
#[derive(Clone, Debug)]
struct Fork {
    left: Left,
    untried: Vec<Rectangle>,
}

#[derive(Clone, Debug)]
pub struct Clearer {
    /// The position at the end of the path.
    board: Board,
    path: Vec<Fork>,
    dead_ends: HashSet<Left>,
    bot_chance: Chance,
    /// The visits until it starts again.
    patience: u64,
    visits: u64,
}

impl Clearer {
    pub fn new(root: &Ten, variety: u64) -> Self {
        let (board, bot_chance) = (root.board.clone(), Chance::new(variety));
        Self { board, path: Vec::new(), dead_ends: HashSet::new(), bot_chance, patience: FIRST_PATIENCE, visits: 0 }
    }

    /// The tens of the fewest numbers come last, to be tried first: the small ones are needed for the large.
    fn fork(&mut self) -> Fork {
        let mut untried = Vec::new();
        if !self.dead_ends.contains(&self.board.left) && has_partners(&self.board) {
            self.board.find_tens(&mut untried);
        }
        untried.sort_by_cached_key(|&ten| std::cmp::Reverse(2 * self.board.count(ten) + self.bot_chance.below(4)));
        Fork { left: self.board.left, untried }
    }

    /// Looks at one more position.
    fn visit(&mut self) -> Option<Verdict<Rectangle>> {
        if self.board.is_empty() {
            return Some(Verdict::Solved(self.path.iter().filter_map(|fork| fork.untried.last().copied()).collect()));
        } else if self.dead_ends.len() >= MOST_DEAD_ENDS {
            return Some(Verdict::Unknown);
        }
        self.visits += 1;
        if self.visits > self.patience && !self.path.is_empty() {
            self.board.left = self.path[0].left;
            self.path.clear();
            self.visits = 0;
            self.patience = self.patience + self.patience / 8;
        }
        let fork = self.fork();
        self.path.push(fork);
        while let Some(Fork { left, untried }) = self.path.last() {
            self.board.left = *left;
            if let Some(&ten) = untried.last() {
                self.board.clear(ten);
                return None;
            }
            self.dead_ends.insert(*left);
            self.path.pop();
            self.path.last_mut().and_then(|before| before.untried.pop());
        }
        Some(Verdict::Impossible)
    }
}

impl Solver<Rectangle> for Clearer {
    fn step(&mut self, work: u64) -> Option<Verdict<Rectangle>> {
        (0..work.div_ceil(VISIT)).find_map(|_| self.visit())
    }
}

/// Whether enough small numbers are left. Each above five needs its own partners, that add up to the rest of ten.
fn has_partners(board: &Board) -> bool {
    let counts = board.counts();
    let mut spare = 0;
    (1..5).all(|small| {
        spare += small as i32 * (counts[small] - counts[10 - small]);
        spare >= 0
    })
}
