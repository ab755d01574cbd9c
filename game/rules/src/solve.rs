//! Searches that can be paused.

use std::fmt::Debug;

use crate::{Attempt, Game, GameTask, Level, Record};

/// A game that has a solver and gives hints.
pub trait Solvable: Game {
    /// The work after which a [`Search`] gives up.
    const AMPLE_WORK: u64 = 1_000_000;

    /// Whether [`Solvable::solver`] heeds its `variety`. If not, a second thread would only take as much memory again.
    const HAS_VARIETIES: bool = true;

    /// A search for a hint.
    type Adviser: Solver<Self::Move> + Clone + Debug + Send;

    /// Starts the search for a hint, which is the expert bot's move. It does not see the state's future, and it ends.
    fn adviser(&self) -> Self::Adviser;

    /// Starts a search from this state. It sees the state's real future. In a game for score it may never end.
    /// Searches of another `variety` try other lines first, so threads do not repeat each other.
    fn solver(&self, variety: u64) -> impl Solver<Self::Move> + Send + use<Self> + 'static;
}

/// A search that can be paused. Work is counted, not timed, so its answer is the same on every machine.
pub trait Solver<M> {
    /// Does about `work` more units, each of about the cost of one move of Blast. `None` means no answer yet.
    fn step(&mut self, work: u64) -> Option<Verdict<M>>;

    /// In a game for score, the best line so far and the score that it ends with.
    fn best(&self) -> Option<(u32, Vec<M>)> {
        None
    }

    /// The number of moves within which there is proven to be no win, if the search can tell.
    fn no_win_within(&self) -> Option<u32> {
        None
    }
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<M> {
    /// These moves win.
    Solved(Vec<M>),
    /// The best moves that were found, with no promise of a win. Empty if there is no move.
    Best(Vec<M>),
    /// Every line of play was tried, and none wins.
    Impossible,
    /// The search reached its limit of memory or work.
    Unknown,
}

/// The solver of any game, on a level's opening and with a limit to its work.
pub struct Search(Box<dyn FnMut(u64) -> Option<Finding> + Send>);

/// How a [`Search`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A win, or in a game for score the best game found.
    Solution(Box<Record>),
    /// There is no win, or no score to be had.
    Impossible,
    /// The limit was reached.
    Unknown,
}

impl Search {
    /// A search that gives up after about a second's work.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::within(level, seed, u64::MAX)
    }

    /// One that gives up after about `most_work`, if that is sooner.
    pub fn within(level: &Level, seed: u64, most_work: u64) -> Self {
        level.game().run(Start { level, seed, most_work })
    }

    /// Does about `work` more. `None` means that it has no answer yet.
    pub fn step(&mut self, work: u64) -> Option<Finding> {
        self.0(work)
    }
}

struct Start<'a> {
    level: &'a Level,
    seed: u64,
    most_work: u64,
}

impl GameTask for Start<'_> {
    type Output = Search;

    fn run<G: Solvable>(self) -> Search {
        let Ok(attempt) = Attempt::<G>::start(self.level, self.seed, &mut ()) else {
            return Search(Box::new(|_| Some(Finding::Impossible)));
        };
        let (mut solver, mut work_left) = (attempt.state().solver(0), self.most_work.min(G::AMPLE_WORK));
        Search(Box::new(move |work| {
            let work = work.min(work_left);
            work_left -= work;
            let at_the_limit = |best: Option<_>| best.map_or(Verdict::Unknown, |(_, moves)| Verdict::Best(moves));
            let verdict = solver.step(work);
            let failure = if verdict.is_some() { Finding::Impossible } else { Finding::Unknown };
            Some(match verdict.or_else(|| (work_left == 0).then(|| at_the_limit(solver.best())))? {
                Verdict::Solved(moves) | Verdict::Best(moves) => {
                    let mut attempt = attempt.clone();
                    let is_played = moves.into_iter().all(|action| attempt.play(action, &mut ()).is_ok());
                    let solution = Some(attempt.record()).filter(|record| is_played && record.is_success());
                    solution.map_or(failure, |record| Finding::Solution(Box::new(record)))
                }
                Verdict::Impossible => Finding::Impossible,
                Verdict::Unknown => Finding::Unknown,
            })
        }))
    }
}
