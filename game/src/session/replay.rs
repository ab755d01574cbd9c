//! The part of a recorded game that is still to be played back.

use std::collections::VecDeque;

use blastbox_rules::{Attempt, Events, Game, Record, RecordError};

use super::history::History;

/// A game that the player plays has an empty one.
pub struct Replay<G: Game> {
    steps: VecDeque<Step<G>>,
    /// The game that is played back had help.
    pub had_help: bool,
}

pub struct Step<G: Game> {
    /// `None` for the end of a game whose time ran out.
    pub action: Option<G::Move>,
    /// The time played by then.
    pub elapsed_ms: u64,
}

impl<G: Game> Replay<G> {
    pub fn none() -> Self {
        Self { steps: VecDeque::new(), had_help: false }
    }

    /// Also gives the game to play it on: `saved` if that is the same game, and else the record's opening.
    pub fn open(
        record: &Record,
        saved: Option<&Record>,
        events: &mut Events<G::Effect>,
    ) -> Result<(Self, History<G>), RecordError> {
        let whole = Attempt::<G>::resume(record)?;
        let saved = saved.and_then(|saved| History::resume(saved).ok()).filter(|it| is_same_game(&it.attempt, &whole));
        let history = saved.map_or_else(|| Attempt::start_like(record, events).map(History::new), Ok)?;
        let moves = whole.moves().map(Some).zip(whole.move_times()).skip(history.attempt.moves().len());
        let end = whole.state().is_out_of_time().then_some((None, whole.elapsed_ms()));
        let steps = moves.chain(end).map(|(action, elapsed_ms)| Step { action, elapsed_ms }).collect();
        Ok((Self { steps, had_help: whole.is_assisted() }, history))
    }

    pub fn goes_on(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn take_step(&mut self) -> Option<Step<G>> {
        self.steps.pop_front()
    }
}

/// Whether one attempt is the other at an earlier or a later move.
fn is_same_game<G: Game>(one: &Attempt<G>, other: &Attempt<G>) -> bool {
    one.level() == other.level()
        && one.seed() == other.seed()
        && one.opening() == other.opening()
        && one.moves().zip(other.moves()).all(|(a, b)| a == b)
}
