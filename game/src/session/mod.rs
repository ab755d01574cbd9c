//! A game in play: its attempt, its hints, its replay and its view.

mod any;
mod hints;
mod narration;
mod view;

use std::collections::VecDeque;

use blastbox_rules::{Attempt, Cell, Game, Level, Record, RecordError, Solvable, Status};

pub use any::{AnySession, Unsaved};
pub use narration::{BoardReading, Narrate, grid_place, grid_rows, reading};
pub use view::{Ending, PadButton, PadPlace, Presentation, Scores, Target, Tip, View};

use crate::animation::{Clock, Time};
use crate::input::Input;
use crate::progress::{Extras, Score, Snapshot};
use crate::text::{Message, tr};
use hints::{Hint, Hints};

/// The breath between two moves of a replay.
const REPLAY_PAUSE: Time = 0.35;

pub enum Opening<'a> {
    Fresh {
        level: &'a Level,
        seed: u64,
    },
    Resume(&'a Record),
    /// Plays a record back. It goes on from `saved` if that is the same game.
    Replay {
        record: &'a Record,
        saved: Option<&'a Record>,
    },
}

pub struct Session<V: View> {
    view: V,
    /// The moment on screen.
    clock: Clock,
    attempt: Attempt<V::Game>,
    /// The rest of a replay, each step with the time played by then. The last one is only its end.
    upcoming: VecDeque<(Option<<V::Game as Game>::Move>, u64)>,
    /// The moves that were taken back, the latest last.
    undone: Vec<<V::Game as Game>::Move>,
    hints: Hints<V::Game>,
    /// The game that is played back had help.
    shows_help: bool,
    was_running: bool,
    unsaved: Unsaved,
    news: Vec<String>,
    /// The cells to choose for the hint, if one is on show.
    hinted: Vec<Cell>,
}

impl<V: View> Session<V> {
    /// `view_of` is given the level's opening state.
    pub fn open(opening: Opening, clock: Clock, view_of: impl FnOnce(&V::Game) -> V) -> Result<Self, RecordError> {
        let mut events = Vec::new();
        let (mut upcoming, mut shows_help) = (VecDeque::new(), false);
        let attempt: Attempt<V::Game> = match opening {
            Opening::Fresh { level, seed } => Attempt::start(level, seed, &mut events).map_err(RecordError::Level)?,
            Opening::Resume(record) => Attempt::resume(record)?,
            Opening::Replay { record, saved } => {
                let whole = Attempt::<V::Game>::resume(record)?;
                shows_help = whole.is_assisted();
                let saved =
                    saved.and_then(|saved| Attempt::resume(saved).ok()).filter(|saved| same_game(saved, &whole));
                let attempt = saved.map_or_else(|| Attempt::start_like(record, &mut events), Ok)?;
                upcoming.extend(whole.moves().map(Some).zip(whole.move_times()).skip(attempt.moves().len()));
                upcoming.extend(whole.state().is_out_of_time().then_some((None, whole.elapsed_ms())));
                attempt
            }
        };
        let mut view = view_of(attempt.opening());
        if attempt.moves().len() == 0 {
            view.introduce(attempt.state(), &events, clock.now);
        } else {
            view.rebuild(attempt.state(), clock.now);
        }
        Ok(Self {
            view,
            clock,
            attempt,
            upcoming,
            undone: Vec::new(),
            hints: Hints::new(),
            shows_help,
            was_running: false,
            unsaved: Unsaved::Nothing,
            news: Vec::new(),
            hinted: Vec::new(),
        })
    }

    fn play(&mut self, action: <V::Game as Game>::Move, now: Time) {
        let (mut events, before) = (Vec::new(), self.attempt.state().clone());
        match self.attempt.play(action, &mut events) {
            Ok(()) => {
                if self.undone.pop() != Some(action) {
                    self.undone.clear();
                }
                self.view.animate(action, self.attempt.state(), &events, now);
                self.news = [before.outcome(action, &events), self.summary()].concat();
                (self.hints.current, self.unsaved) = (Hint::None, Unsaved::Play);
            }
            Err(why) => {
                self.news.extend(before.refusal(action));
                self.view.refuse(action, why, now);
            }
        }
    }

    /// Shows a state that no move has led to.
    fn rewind(&mut self, now: Time) {
        self.view.rewind(self.attempt.state(), now);
        self.news = self.summary();
        (self.hints.current, self.unsaved) = (Hint::None, Unsaved::Play);
    }

    /// A hint only counts once it is shown.
    fn think(&mut self, now: Time) {
        if V::FINDS_DEAD_ENDS && self.status() == Status::Lost && matches!(self.hints.current, Hint::None) {
            self.hints.go_back(&self.attempt, 1);
        }
        self.hints.keep_going_back(&self.attempt, V::HINT_WORK_PER_FRAME);
        let Some(moves) = self.hints.think(&self.attempt, V::HINT_WORK_PER_FRAME) else { return };
        match moves.split_first() {
            Some((&first, rest)) => {
                if let Hint::Thinking { is_paid: false, .. } = self.hints.current {
                    self.attempt.note_hint();
                }
                self.unsaved = Unsaved::Play;
                self.hinted = V::Game::cells_of(first);
                let tip = self.view.suggest(first, rest, now);
                self.show_hint(tip, now);
            }
            None if V::FINDS_DEAD_ENDS => self.hints.go_back(&self.attempt, 1),
            None => self.hints.current = Hint::Hopeless { moves: self.hints.moves_astray(&self.attempt) },
        }
    }

    fn show_hint(&mut self, tip: Tip, now: Time) {
        self.hints.current = Hint::Shown(tip, now);
        let places: Vec<_> = self.hinted.iter().map(|&cell| self.attempt.state().place(cell)).collect();
        self.news.push(if places.is_empty() {
            tip.text.text()
        } else {
            tr!("reader-hint-at", places = places.join("; "))
        });
    }

    fn count_time(&mut self, now: Time) {
        let whole_ms = |time: Time| (time * 1000.0) as u64;
        if self.was_running && !self.is_replaying() {
            self.pass_time(whole_ms(now).saturating_sub(whole_ms(self.clock.now)), now);
        }
        self.clock.now = now;
    }

    fn pass_time(&mut self, ms: u64, now: Time) {
        let (second, status) = (self.attempt.elapsed_ms() / 1000, self.status());
        self.attempt.pass_time(ms);
        self.view.tick(self.attempt.state(), now);
        if self.status() != status {
            self.view.animation_mut().hold_until(now);
            (self.hints.current, self.unsaved) = (Hint::None, Unsaved::Play);
        } else if self.is_timed() && self.attempt.elapsed_ms() / 1000 != second {
            self.unsaved = self.unsaved.max(Unsaved::Clock);
        }
    }
}

/// Whether one attempt is the other at an earlier or a later move.
fn same_game<G: Game>(one: &Attempt<G>, other: &Attempt<G>) -> bool {
    one.level() == other.level()
        && one.seed() == other.seed()
        && one.opening() == other.opening()
        && one.moves().zip(other.moves()).all(|(a, b)| a == b)
}

impl<V: View> AnySession for Session<V> {
    fn view(&self) -> &dyn Presentation {
        &self.view
    }

    fn view_mut(&mut self) -> &mut dyn Presentation {
        &mut self.view
    }

    fn is_timed(&self) -> bool {
        self.attempt.state().has_a_clock()
    }

    fn record(&self) -> Record {
        self.attempt.record()
    }

    fn status(&self) -> Status {
        self.attempt.state().status()
    }

    fn moves(&self) -> u32 {
        self.attempt.moves().len() as u32
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            record: self.record(),
            score: Score { points: self.attempt.result(), ..self.prospect() },
            can_undo: self.can_undo(),
            extra_moves: self.attempt.extra_moves_on_offer(),
            shows_hint: matches!(self.hints.current, Hint::Shown(..) | Hint::Thinking { is_paid: true, .. }),
            redo: self.undone.iter().map(ToString::to_string).collect(),
        }
    }

    fn is_replaying(&self) -> bool {
        !self.upcoming.is_empty()
    }

    fn can_undo(&self) -> bool {
        self.attempt.may_undo() && !self.is_replaying()
    }

    fn undos_left(&self) -> Option<u32> {
        self.attempt.undos_left()
    }

    fn undo_is_help(&self) -> bool {
        V::Game::UNDO_ASSISTS
    }

    fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.status() == Status::Playing
    }

    fn prospect(&self) -> Score {
        let (result, state) = (self.attempt.result(), self.attempt.state());
        let points = match self.status() {
            Status::Playing if V::Game::COUNTS_MOVES => result + 1,
            Status::Playing if state.spare_moves().is_some() => result.saturating_sub(1),
            Status::Playing => self.view.prospect().unwrap_or(result),
            _ => result,
        };
        Score { points, is_assisted: self.attempt.is_assisted() || self.shows_help }
    }

    fn can_hint(&self) -> bool {
        (self.hints_left() != Some(0) || self.hint().is_some())
            && self.status() == Status::Playing
            && !self.is_replaying()
    }

    fn hints_left(&self) -> Option<u32> {
        self.attempt.hints_left()
    }

    fn hint(&self) -> Option<(Tip, Time)> {
        if let Hint::Shown(tip, since) = self.hints.current { Some((tip, since)) } else { None }
    }

    fn is_thinking(&self) -> bool {
        matches!(self.hints.current, Hint::Thinking { .. } | Hint::GoingBack { .. })
    }

    fn input(&mut self, input: Input, now: Time) {
        let drawn = self.clock;
        self.count_time(now);
        if matches!(input, Input::Cell(cell) if !self.attempt.state().rows().concat().contains(&cell)) {
            return;
        }
        if !self.is_replaying()
            && let Some(action) = self.view.interpret(input, drawn, now).filter(|_| self.status() == Status::Playing)
        {
            self.play(action, now);
            while let Some(action) = self.view.further_move() {
                self.play(action, now);
            }
        }
        if matches!(input, Input::Cell(_)) && self.view.picked().is_some() {
            self.news.extend(V::Game::PICKED.map(Message::text));
        }
    }

    fn undo(&mut self, now: Time) {
        if let Some(action) = self.can_undo().then(|| self.attempt.undo()).flatten() {
            self.undone.push(action);
            self.rewind(now);
            self.news.insert(0, tr!("reader-undone"));
        }
    }

    fn redo(&mut self, now: Time) {
        self.count_time(now);
        if let Some(&action) = self.undone.last().filter(|_| self.can_redo()) {
            self.play(action, now);
        }
    }

    fn take_extra_moves(&mut self, now: Time) {
        if self.attempt.take_extra_moves().is_some() {
            self.rewind(now);
        }
    }

    fn ask_for_hint(&mut self, now: Time) {
        match self.hints.current {
            Hint::None if self.can_hint() => {
                self.hints.current = Hint::Thinking { adviser: self.attempt.state().adviser(), is_paid: false }
            }
            Hint::Shown(tip, _) => self.show_hint(tip, now),
            Hint::None | Hint::Thinking { .. } | Hint::GoingBack { .. } | Hint::Hopeless { .. } => {}
        }
    }

    fn restore(&mut self, extras: &Extras) {
        if extras.shows_hint {
            self.hints.current = Hint::Thinking { adviser: self.attempt.state().adviser(), is_paid: true };
        }
        self.undone = extras.redo.iter().map(|line| line.parse()).collect::<Result<_, _>>().unwrap_or_default();
    }

    fn note_earlier_help(&mut self) {
        self.attempt.note_earlier_help();
    }

    fn take_undo_offer(&mut self) -> Option<u32> {
        let moves = self.way_back().filter(|_| self.status() == Status::Playing)?;
        self.hints.current = Hint::None;
        Some(moves)
    }

    fn way_back(&self) -> Option<u32> {
        if let Hint::Hopeless { moves } = self.hints.current { Some(moves as u32) } else { None }
    }

    fn learn(&mut self, win: &Record) {
        self.hints.known_win = Attempt::<V::Game>::resume(win).map(|win| win.moves().collect()).unwrap_or_default();
    }

    fn advance(&mut self, clock: Clock, is_running: bool) {
        self.count_time(clock.now);
        self.clock = clock;
        self.think(clock.now);
        self.was_running = is_running && self.status() == Status::Playing;
        if is_running && clock.now >= self.view.animation().settles + REPLAY_PAUSE {
            self.step(clock.now);
        }
    }

    fn step(&mut self, now: Time) {
        if let Some((action, ms)) = self.upcoming.pop_front() {
            self.pass_time(ms.saturating_sub(self.attempt.elapsed_ms()), now);
            if let Some(action) = action {
                self.play(action, now);
            }
        }
    }

    fn take_unsaved(&mut self) -> Unsaved {
        std::mem::replace(&mut self.unsaved, Unsaved::Nothing)
    }

    fn board_reading(&self) -> BoardReading {
        let hinted = if self.hint().is_some() { &self.hinted[..] } else { &[] };
        BoardReading::of(self.attempt.state(), hinted, self.view.picked())
    }

    fn summary(&self) -> Vec<String> {
        self.attempt.state().summary()
    }

    fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }
}
