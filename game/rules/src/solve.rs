use std::fmt::Debug;

use crate::Game;

/// A game that has a solver and gives hints.
pub trait Solvable: Game {
    /// A search for a hint.
    type Adviser: Solver<Self::Move> + Clone + Debug + Send;

    /// Starts the search for a hint, which is the expert bot's move. It does not see the state's future.
    fn adviser(&self) -> Self::Adviser;

    /// Starts a search from this state. It sees the state's real future.
    /// Searches of another `variety` try other lines first, so threads do not repeat each other.
    fn solver(&self, variety: u64) -> impl Solver<Self::Move> + Send + use<Self> + 'static;
}

/// A search that can be paused. Work is counted in positions, so its answer is the same on every machine.
pub trait Solver<M> {
    /// Looks at about `work` more positions. `None` means that it has no answer yet.
    fn step(&mut self, work: u64) -> Option<Verdict<M>>;
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict<M> {
    /// These moves win.
    Solved(Vec<M>),
    /// The best moves that were found, with no promise of a win. Empty if there is no move.
    Best(Vec<M>),
    /// Every line of play was tried, and none wins.
    Impossible,
}
