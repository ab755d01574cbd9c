//! Bubbles: shoot bubbles from a cannon, and clear the ceiling against the clock, or with limited shots.

mod aim;
mod arcade;
mod board;
mod bots;
mod bubble;
mod drafting;
mod effect;
mod flight;
mod hint;
mod landing;
mod maker;
mod moves;
mod place;
mod setup;
mod solver;
mod stats;
mod supply;

use std::{fmt, iter, mem};

use serde_json::{Map, Value};

pub use arcade::Arcade;
pub(crate) use arcade::ignored_keys;
pub use bubble::Bubble;
pub(crate) use drafting::DRAFTING;
pub use effect::Effect;
pub use flight::Flight;
pub(crate) use maker::{graded_maker, maker};
pub use moves::{Move, Refusal};
pub use place::Place;
pub use setup::Setup;
pub use stats::Stats;

use crate::catalogue::AnySetup;
use crate::game::share_gone;
use crate::{Colour, Game, GameName, Level, Sink, Solvable, Solver, Status};
use board::Board;
use flight::Ray;
use supply::Supply;

/// The board's width from wall to wall, in diameters of a bubble.
pub const WIDTH: f64 = place::COLUMNS as f64;
/// Where a shot starts, until the ceiling comes down. See [`Place::centre`].
pub const CANNON: [f64; 2] = [WIDTH / 2.0, 14.5];
/// A bubble that stays in this row loses the game, until the ceiling comes down. A level has the rows above it.
pub const DANGER_ROW: u8 = 14;
/// The flattest shot to either side, in tenths of a degree from straight up.
pub const MAX_ANGLE: i16 = 800;

const BEST_SCORE: u64 = 10_000;
const LEAST_SCORE: u64 = 100;
const MS_PER_POINT: u64 = 20;

/// What a win scores after this long.
fn score_at(ms: u64) -> u32 {
    BEST_SCORE.saturating_sub(ms / MS_PER_POINT).max(LEAST_SCORE) as u32
}

/// A game of Bubbles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bubbles {
    board: Board,
    current: Colour,
    next: Colour,
    supply: Supply,
    stats: Stats,
    status: Status,
    ms: u64,
    arcade: Option<Arcade>,
    /// What pops and drops have scored, which only counts in the arcade.
    points: u32,
}

impl Bubbles {
    /// Every bubble on the board, in the order of their places.
    pub fn bubbles(&self) -> impl Iterator<Item = (Place, Bubble)> {
        self.board.bubbles_in(self.board.filled())
    }

    /// The colour that a shot would have.
    pub fn current(&self) -> Colour {
        self.current
    }

    /// The colour after that, or after a swap.
    pub fn next(&self) -> Colour {
        self.next
    }

    /// The time played.
    pub fn ms(&self) -> u64 {
        self.ms
    }

    /// What a win would score now.
    pub fn winning_score(&self) -> u32 {
        self.shots_left().map_or(score_at(self.ms), |spare| self.points + Arcade::SPARE_SHOT * u32::from(spare))
    }

    /// The bubbles that a win has yet to clear. Steel may stay.
    pub fn bubbles_left(&self) -> u32 {
        self.bubbles().filter(|&(_, bubble)| bubble != Bubble::Steel).count() as u32
    }

    /// The limits of an arcade level.
    pub fn arcade(&self) -> Option<Arcade> {
        self.arcade
    }

    /// The shots that are left in an arcade level.
    pub fn shots_left(&self) -> Option<u16> {
        self.arcade.map(|arcade| arcade.shots - self.stats.shots as u16)
    }

    /// The ceiling comes down with the last of this many more misses, if it ever does.
    pub fn misses_left(&self) -> Option<u8> {
        self.arcade?.descent.map(|descent| descent - (self.stats.misses() % u32::from(descent)) as u8)
    }

    /// How many rows the ceiling has come down. Places and flights are measured from the ceiling.
    pub fn lowered(&self) -> u8 {
        self.lowered_after(0)
    }

    fn lowered_after(&self, more_misses: u32) -> u8 {
        self.arcade.map_or(0, |arcade| arcade.lowered(self.stats.misses() + more_misses))
    }

    /// How well it has been played so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The way that a shot would take now. An angle beyond [`MAX_ANGLE`] counts as that.
    pub fn flight(&self, angle: i16) -> Flight {
        Ray::cast(&self.board.filled(), self.lowered(), angle.clamp(-MAX_ANGLE, MAX_ANGLE)).flight()
    }

    fn swap(&mut self, events: &mut impl Sink<Effect>) {
        mem::swap(&mut self.current, &mut self.next);
        events.emit([Effect::Swapped]);
    }

    fn shoot(&mut self, angle: i16, events: &mut impl Sink<Effect>) {
        let (colour, lowered) = (self.current, self.lowered());
        let ray = Ray::cast(&self.board.filled(), lowered, angle);
        events.emit(iter::once_with(|| Effect::Shot { colour, flight: ray.flight() }));
        let impact = self.board.land(ray.lands(), colour, events);
        self.stats.count(colour, impact);
        self.points += Arcade::POP * (impact.removed - impact.dropped) + Arcade::DROP * impact.dropped;
        events.next_wave();
        events.emit((self.lowered() > lowered).then_some(Effect::Lowered));
        self.status = match self.board.status(self.lowered()) {
            Status::Playing if self.shots_left() == Some(0) => Status::Lost,
            status => status,
        };
        if self.status == Status::Playing {
            self.current = self.next;
            self.next = self.supply.take(&self.board);
            events.emit([Effect::Loaded(self.next)]);
        }
    }
}

impl Game for Bubbles {
    const NAME: GameName = GameName::Bubbles;
    const RULES_VERSION: u32 = 1;
    const NEWEST_RULES: u32 = 2;
    const IS_TIMED: bool = true;

    type Setup = Setup;
    type Move = Move;
    type Effect = Effect;
    type Refusal = Refusal;

    fn setup(level: &Level) -> Option<&Setup> {
        if let AnySetup::Bubbles(setup) = &level.setup { Some(setup) } else { None }
    }

    fn start(setup: &Setup, seed: u64, events: &mut impl Sink<Effect>) -> Self {
        let (board, mut supply) = (Board::clone(&setup.board), Supply::new(&setup.queue, seed));
        let (current, next) = (supply.take(&board), supply.take(&board));
        events.emit([current, next].map(Effect::Loaded));
        let (stats, arcade) = (Stats::default(), setup.arcade);
        Self { board, current, next, supply, stats, status: Status::Playing, ms: 0, arcade, points: 0 }
    }

    fn play(&mut self, action: Move, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        match action {
            _ if self.status != Status::Playing => return Err(Refusal::Ended),
            Move::Shoot(angle) if !(-MAX_ANGLE..=MAX_ANGLE).contains(&angle) => return Err(Refusal::TooFlat),
            Move::Shoot(angle) => self.shoot(angle, events),
            Move::Swap => self.swap(events),
        }
        Ok(())
    }

    fn pieces_in(effect: &Effect) -> u32 {
        matches!(effect, Effect::Popped { .. } | Effect::Dropped { .. }).into()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> Option<u32> {
        Some(if self.status == Status::Won { self.winning_score() } else { self.arcade.map_or(0, |_| self.points) })
    }

    fn headway(&self, opening: &Self) -> f32 {
        share_gone(self.bubbles_left(), opening.bubbles_left())
    }

    fn rules_version(&self) -> u32 {
        self.arcade.map_or(Self::RULES_VERSION, |_| Self::NEWEST_RULES)
    }

    fn has_a_clock(&self) -> bool {
        self.arcade.is_none()
    }

    fn set_clock(&mut self, elapsed_ms: u64) {
        self.ms = elapsed_ms;
    }

    fn report(&self, events: &[Effect]) -> Map<String, Value> {
        let landed = events.iter().find_map(|event| match event {
            Effect::Shot { flight, .. } => Some([flight.lands.column, flight.lands.row]),
            _ => None,
        });
        let mut keys = Map::from_iter([
            ("rows".into(), self.board.rows().into()),
            ("current".into(), self.current.token().into()),
            ("next".into(), self.next.token().into()),
            ("landed".into(), landed.into()),
            ("ms".into(), self.ms.into()),
            ("score".into(), self.score().into()),
            ("stats".into(), self.stats.report()),
        ]);
        if let Some(shots) = self.shots_left() {
            keys.extend([("shots_left".into(), shots.into()), ("lowered".into(), self.lowered().into())]);
        }
        keys
    }

    fn position(&self) -> String {
        let arcade = self.shots_left().map(|shots| format!(" {shots} {}", self.stats.misses())).unwrap_or_default();
        format!("{}{} {}{arcade}", self.current.token(), self.next.token(), self.board.rows().join("/"))
    }
}

impl Solvable for Bubbles {
    type Adviser = hint::Adviser;

    fn adviser(&self) -> hint::Adviser {
        hint::Adviser::new(self)
    }

    fn solver(&self, variety: u64) -> impl Solver<Move> + Send + use<> + 'static {
        solver::Beam::new(self, variety)
    }
}

impl fmt::Display for Bubbles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..=DANGER_ROW - self.lowered() {
            let tokens: Vec<_> = Place::in_row(row).map(|at| self.board.token(at)).collect();
            writeln!(f, "{row:>2} |{:^25}|", tokens.join(" "))?;
        }
        let (current, next, score) = (self.current.token(), self.next.token(), self.score().unwrap_or(0));
        write!(f, "current: {current}   next: {next}   score: {score}   ")?;
        match self.shots_left() {
            Some(shots) => write!(f, "shots left: {shots}")?,
            None => write!(f, "seconds: {:.1}", self.ms as f64 / 1000.0)?,
        }
        self.misses_left().map_or(Ok(()), |misses| write!(f, "   misses until the ceiling drops: {misses}"))
    }
}
