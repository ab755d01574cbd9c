//! The start of a game as a record, for previews.

use crate::{Attempt, GameTask, Level, Record, Solvable, Solver, Verdict};

const HINT_WORK: u64 = 1_000_000;

/// The opening, with the hint's first move played if `with_a_move`.
pub fn opening(level: &Level, seed: u64, with_a_move: bool) -> Option<Record> {
    level.game().run(Opening { level, seed, with_a_move })
}

struct Opening<'a> {
    level: &'a Level,
    seed: u64,
    with_a_move: bool,
}

impl GameTask for Opening<'_> {
    type Output = Option<Record>;

    fn run<G: Solvable>(self) -> Option<Record> {
        let mut attempt = Attempt::<G>::start(self.level, self.seed, &mut ()).ok()?;
        let hint = self.with_a_move.then(|| attempt.state().adviser().step(HINT_WORK)).flatten();
        if let Some(Verdict::Best(moves) | Verdict::Solved(moves)) = hint {
            attempt.play(*moves.first()?, &mut ()).ok()?;
        }
        Some(attempt.record())
    }
}
