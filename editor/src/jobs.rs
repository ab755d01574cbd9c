//! Bots and solvers, off the interface's thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use blastbox_rules::{Attempt, Bot, GameTask, Level, Playtest, Record, Solvable, Solver, Tally, Verdict};

const GAMES: u64 = 4000;
const BATCH: u64 = 50;
/// A level with very long games gets fewer of them, so that the answer still comes within a second.
const PATIENCE: Duration = Duration::from_millis(500);

/// Says whether nobody wants the answer any more.
pub type IsStale<'a> = &'a dyn Fn() -> bool;

/// Work on a thread of its own. Dropping the job stops the work, and its result is never seen.
pub struct Job<T> {
    result: Receiver<T>,
    _wanted: Arc<()>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(IsStale) -> T + Send + 'static) -> Self {
        let ((sender, result), wanted) = (channel(), Arc::new(()));
        let interest = Arc::downgrade(&wanted);
        thread::spawn(move || sender.send(work(&|| interest.strong_count() == 0)));
        Self { result, _wanted: wanted }
    }

    /// Empties the slot once its job is done, and gives the result.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

pub fn measure(level: &Level, is_stale: IsStale) -> Tally {
    let (began, playtest) = (Instant::now(), Playtest::new(level, Bot::Casual, 0));
    let batches = (0..GAMES / BATCH).take_while(|&batch| batch == 0 || !is_stale() && began.elapsed() < PATIENCE);
    batches.map(|batch| playtest.play(batch * BATCH..(batch + 1) * BATCH)).fold(Tally::default(), Tally::merge)
}

/// The move count that gives the casual bot this win rate, or else the best rate that any does.
pub fn tune(level: &Level, rate: f64, is_stale: IsStale) -> Result<u16, f64> {
    let tally = measure(&level.with_move_count(u16::MAX), is_stale);
    if tally.win_rate() >= rate { Ok(tally.moves_for(rate)) } else { Err(tally.win_rate()) }
}

/// A win with this seed, or with one of the first few.
pub fn solve(level: &Level, seed: Option<u64>, is_stale: IsStale) -> Option<Record> {
    let seeds = seed.map_or(0..=3, |seed| seed..=seed);
    seeds.into_iter().find_map(|seed| level.game().run(Play { level, seed, goal: Goal::Win(is_stale) }))
}

/// The opening, with the hint's move played if `with_a_move`.
pub fn opening(level: &Level, seed: u64, with_a_move: bool) -> Option<Record> {
    level.game().run(Play { level, seed, goal: if with_a_move { Goal::OneMove } else { Goal::None } })
}

enum Goal<'a> {
    None,
    OneMove,
    Win(IsStale<'a>),
}

struct Play<'a> {
    level: &'a Level,
    seed: u64,
    goal: Goal<'a>,
}

impl GameTask for Play<'_> {
    type Output = Option<Record>;

    fn run<G: Solvable>(self) -> Option<Record> {
        let mut attempt = Attempt::<G>::start(self.level, self.seed, &mut ()).ok()?;
        let verdict = match self.goal {
            Goal::None => Verdict::Best(Vec::new()),
            Goal::OneMove => attempt.state().adviser().step(u64::MAX)?,
            Goal::Win(is_stale) => {
                let mut solver = attempt.state().solver(0);
                (0..50).take_while(|_| !is_stale()).find_map(|_| solver.step(20_000))?
            }
        };
        let (Verdict::Best(moves) | Verdict::Solved(moves)) = verdict else { return None };
        moves.into_iter().try_for_each(|action| attempt.play(action, &mut ())).ok()?;
        Some(attempt.record())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_is_dropped_learns_that_it_is_stale() {
        let (sender, ended) = channel();
        drop(Job::start(move |is_stale| {
            while !is_stale() {
                thread::yield_now();
            }
            sender.send(())
        }));
        assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
