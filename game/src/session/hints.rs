//! The search for a hint, and the last win that it found.

use blastbox_rules::{Attempt, Solvable, Solver, Verdict};

use super::Tip;
use crate::animation::Time;

#[derive(Clone, Debug)]
pub enum Hint<G: Solvable> {
    None,
    /// A search is under way. Its hint is already paid for if it was on show when the game was left.
    Thinking {
        adviser: G::Adviser,
        is_paid: bool,
    },
    /// A hint on show, with the time since which it is shown.
    Shown(Tip, Time),
    /// There is no win from here, and the search is in the position of so many moves ago.
    GoingBack {
        adviser: G::Adviser,
        moves: usize,
    },
    /// No win was found, and the player is yet to be told. So many moves ago there was one.
    Hopeless {
        moves: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Hints<G: Solvable> {
    pub current: Hint<G>,
    /// The moves of the last win that was found, from the level's start.
    pub known_win: Vec<G::Move>,
}

impl<G: Solvable> Hints<G> {
    pub fn new() -> Self {
        Self { current: Hint::None, known_win: Vec::new() }
    }

    /// Does some of the search that is under way. At its end it gives the moves to advise, which may be none.
    pub fn think(&mut self, attempt: &Attempt<G>, work: u64) -> Option<Vec<G::Move>> {
        let is_on_a_known_way = self.moves_astray(attempt) == 0 && !self.known_win.is_empty();
        let Hint::Thinking { adviser, .. } = &mut self.current else { return None };
        if is_on_a_known_way {
            return Some(self.known_win[attempt.moves().len()..].to_vec());
        }
        Some(match adviser.step(work)? {
            Verdict::Solved(moves) => {
                self.known_win = attempt.moves().chain(moves.iter().copied()).collect();
                moves
            }
            Verdict::Best(moves) => moves,
            _ => Vec::new(),
        })
    }

    /// Starts the search for the last position that can be won, from so many moves ago.
    pub fn go_back(&mut self, attempt: &Attempt<G>, moves: usize) {
        let mut earlier = attempt.clone();
        self.current = match (0..moves).all(|_| earlier.undo().is_some()) {
            true => Hint::GoingBack { adviser: earlier.state().adviser(), moves },
            false => Hint::Hopeless { moves: 0 },
        };
    }

    /// Does some of that search, if it is under way.
    pub fn keep_going_back(&mut self, attempt: &Attempt<G>, work: u64) {
        let Hint::GoingBack { adviser, moves } = &mut self.current else { return };
        match (adviser.step(work), *moves) {
            (Some(Verdict::Solved(_)), moves) => self.current = Hint::Hopeless { moves },
            (Some(_), moves) => self.go_back(attempt, moves + 1),
            (None, _) => {}
        }
    }

    /// How many moves ago the game left the known win. With none known, that is at the opening.
    pub fn moves_astray(&self, attempt: &Attempt<G>) -> usize {
        attempt.moves().len() - attempt.moves().zip(&self.known_win).take_while(|(made, known)| made == *known).count()
    }
}
