use crate::record::{Outcome, Record, RecordError, TimedMove};
use crate::{Game, Level, LevelError, Sink, Status};

/// One try at a level: its state, and the history that undo and records need.
#[derive(Clone, Debug)]
pub struct Attempt<G: Game> {
    level: Level,
    seed: u64,
    opening: G,
    state: G,
    history: Vec<Turn<G>>,
    elapsed_ms: u64,
    undos: u32,
    hints: u32,
    assisted: bool,
    /// The extra moves that were taken. `opening` has them too.
    extra_moves: u16,
}

#[derive(Clone, Debug)]
struct Turn<G: Game> {
    action: G::Move,
    ms: u64,
}

impl<G: Game> Attempt<G> {
    /// Opens a level. Fails if it is another game's.
    pub fn start(level: &Level, seed: u64, events: &mut impl Sink<G::Effect>) -> Result<Self, LevelError> {
        let setup =
            G::setup(level).ok_or_else(|| LevelError::field("game", format!("found {}", level.game()), G::NAME))?;
        let state = G::start(setup, seed, events);
        let level = level.clone();
        Ok(Self {
            level,
            seed,
            opening: state.clone(),
            state,
            history: Vec::new(),
            elapsed_ms: 0,
            undos: 0,
            hints: 0,
            assisted: false,
            extra_moves: 0,
        })
    }

    /// Opens a record's level as it was played, with its seed and any extra moves.
    pub fn start_like(record: &Record, events: &mut impl Sink<G::Effect>) -> Result<Self, RecordError> {
        let mut attempt = Self::start(&record.level, record.seed, events).map_err(RecordError::Level)?;
        if record.extra_moves > 0 && attempt.add_moves(record.extra_moves).is_none() {
            return Err(RecordError::Diverges("its game does not give these extra moves".into()));
        }
        Ok(attempt)
    }

    /// Replays a record, and checks that it still leads to its outcome.
    pub fn resume(record: &Record) -> Result<Self, RecordError> {
        Self::resume_with(record, |_, ()| {})
    }

    /// Like [`Self::resume`], and after each move hands over the attempt so far and that move's events.
    pub fn resume_with<S: Sink<G::Effect> + Default>(
        record: &Record,
        mut each_move: impl FnMut(&Self, S),
    ) -> Result<Self, RecordError> {
        let mut attempt = Self::start_like(record, &mut ())?;
        for (index, TimedMove(line, ms)) in record.moves.iter().enumerate() {
            attempt.set_clock(*ms);
            let mut events = S::default();
            line.parse().and_then(|action| attempt.play(action, &mut events)).map_err(|refusal: G::Refusal| {
                RecordError::Diverges(format!("move {} is refused: {refusal}", index + 1))
            })?;
            each_move(&attempt, events);
        }
        attempt.set_clock(record.elapsed_ms);
        record.outcome.check(&Outcome::of(&attempt.state))?;
        let Record { undos, hints, assisted, .. } = *record;
        Ok(Self { undos, hints, assisted: assisted || attempt.assisted, ..attempt })
    }

    /// Everything needed to resume this attempt or to replay it.
    pub fn record(&self) -> Record {
        Record {
            rules: self.state.rules_version(),
            level: self.level.clone(),
            seed: self.seed,
            moves: self.history.iter().map(|turn| TimedMove(turn.action.to_string(), turn.ms)).collect(),
            elapsed_ms: self.elapsed_ms,
            undos: self.undos,
            hints: self.hints,
            assisted: self.assisted,
            extra_moves: self.extra_moves,
            outcome: Outcome::of(&self.state),
        }
    }

    /// Plays a move. A refused one changes nothing.
    pub fn play(&mut self, action: G::Move, events: &mut impl Sink<G::Effect>) -> Result<(), G::Refusal> {
        self.state.play(action, events)?;
        self.history.push(Turn { action, ms: self.elapsed_ms });
        Ok(())
    }

    /// Takes back the last move, the generator's draws included, and returns it. The clock is not turned back.
    pub fn undo(&mut self) -> Option<G::Move> {
        self.history.pop_if(|turn| G::is_giving_up(turn.action));
        let turn = self.history.pop_if(|_| !self.state.is_out_of_time())?;
        self.replay()?;
        self.undos = self.undos.saturating_add(1);
        self.assisted |= G::UNDO_ASSISTS;
        Some(turn.action)
    }

    /// Playing the moves again is quick, and a copy of each state would grow with the square of a game of Rosie.
    fn replay(&mut self) -> Option<()> {
        self.state = self.opening.clone();
        for turn in &self.history {
            self.state.set_clock(turn.ms);
            self.state.play(turn.action, &mut ()).ok()?;
        }
        self.state.set_clock(self.elapsed_ms);
        Some(())
    }

    /// The extra moves that the player may take now. They are offered once, when the moves have run out.
    pub fn extra_moves_on_offer(&self) -> Option<u16> {
        self.state.extra_moves().filter(|_| self.extra_moves == 0)
    }

    /// Takes that offer, and gives the number of moves. The game goes on as if the level had had them from the start.
    pub fn take_extra_moves(&mut self) -> Option<u16> {
        self.add_moves(self.extra_moves_on_offer()?)
    }

    pub(crate) fn add_moves(&mut self, extra: u16) -> Option<u16> {
        self.opening = self.opening.with_more_moves(extra)?;
        self.history.pop_if(|turn| G::is_giving_up(turn.action));
        self.extra_moves = extra;
        self.assisted = true;
        self.replay().map(|()| extra)
    }

    /// Counts a hint that the player was shown.
    pub fn note_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
        self.assisted = true;
    }

    /// Marks it as assisted by help from outside it, such as an earlier attempt at the same board.
    pub fn note_earlier_help(&mut self) {
        self.assisted = true;
    }

    /// The undos that a player has left, where there is a limit.
    pub fn undos_left(&self) -> Option<u32> {
        self.state.help_limit().map(|limit| limit.saturating_sub(self.undos))
    }

    /// The hints that a player has left, where there is a limit.
    pub fn hints_left(&self) -> Option<u32> {
        self.state.help_limit().map(|limit| limit.saturating_sub(self.hints))
    }

    /// Whether a player may undo. A result that counts is final.
    pub fn may_undo(&self) -> bool {
        let is_allowed = matches!(self.state.status(), Status::Playing | Status::Lost) && self.undos_left() != Some(0);
        is_allowed && !self.state.is_out_of_time() && !self.history.is_empty()
    }

    /// What it is worth once it is won or over: its score, its moves to spare, or else the moves made.
    /// A win with extra moves is worth nothing.
    pub fn result(&self) -> u32 {
        if self.extra_moves > 0 {
            return 0;
        }
        self.state.score().or(self.state.spare_moves()).unwrap_or(self.history.len() as u32)
    }

    /// Adds to the time played. A timed game's clock stops at its end.
    pub fn pass_time(&mut self, ms: u64) {
        if !G::IS_TIMED || self.state.status() == Status::Playing {
            self.set_clock(self.elapsed_ms.saturating_add(ms));
        }
    }

    fn set_clock(&mut self, elapsed_ms: u64) {
        self.elapsed_ms = elapsed_ms;
        self.state.set_clock(elapsed_ms);
    }

    /// The time played.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// The position now.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// The position before the first move.
    pub fn opening(&self) -> &G {
        &self.opening
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The seed that fixes this attempt's chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The moves that led here, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = G::Move> {
        self.history.iter().map(|turn| turn.action)
    }

    /// The time played when each of those moves was made.
    pub fn move_times(&self) -> impl ExactSizeIterator<Item = u64> {
        self.history.iter().map(|turn| turn.ms)
    }

    /// How many moves were taken back.
    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// How many hints were shown.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Whether the player had help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }
}
