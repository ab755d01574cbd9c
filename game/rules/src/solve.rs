use crate::Game;

/// A game that has a solver.
pub trait Solvable: Game {
    /// Starts a search from this state. It sees the state's real future.
    /// Searches of another `variety` try other lines first, so threads do not repeat each other.
    fn solver(&self, variety: u64) -> impl Solver<Self::Move> + Send + use<Self>;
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
    /// Every line of play was tried, and none wins.
    Impossible,
}
