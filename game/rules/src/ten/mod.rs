//! Ten by Ten: drag a rectangle over numbers that add up to ten, against the clock or until the board is clear.

mod annealing;
mod board;
mod bots;
mod clearing;
mod drafting;
mod maker;
mod rectangle;
mod setup;
mod solver;

use std::fmt;

use serde_json::{Map, Value};

pub(crate) use drafting::DRAFTING;
pub(crate) use maker::{graded_maker, maker};
pub use rectangle::{Rectangle, Refusal};
pub use setup::Setup;

use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::game::share_gone;
use crate::{Cell, Game, GameName, Level, Sink, Status, notation};
use board::Board;

/// What a rectangle has to add up to.
pub const SUM: u32 = 10;

/// One thing that a move caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Effect {
    /// A number went, for one point.
    Removed { at: Cell, number: u8 },
}

/// A game of Ten by Ten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ten {
    board: Board,
    has_a_ten: bool,
    score: u32,
    ms_allowed: u64,
    ms_left: u64,
    is_a_puzzle: bool,
}

impl Ten {
    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        self.board.size
    }

    /// The number in a cell: `None` for an empty one, and off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        cell.index(self.size()).map(|_| self.board.number(cell)).filter(|&number| number > 0)
    }

    /// The numbers that are left inside a rectangle, with their cells.
    pub fn inside(&self, rectangle: Rectangle) -> impl Iterator<Item = (Cell, u8)> {
        rectangle.cells().filter_map(|cell| Some((cell, self.number(cell)?)))
    }

    /// Each set of numbers that can be removed now, as the smallest rectangle round it.
    pub fn tens(&self) -> Vec<Rectangle> {
        let mut tens = Vec::new();
        self.board.find_tens(&mut tens);
        tens
    }

    /// Whether it has no clock, and is won by clearing the board.
    pub fn is_a_puzzle(&self) -> bool {
        self.is_a_puzzle
    }

    /// How many numbers are left.
    pub fn numbers_left(&self) -> u32 {
        self.board.left.iter().map(|row| row.count_ones()).sum()
    }

    /// The time that is left, which is none in a puzzle.
    pub fn ms_left(&self) -> u64 {
        self.ms_left
    }

    /// The time that the level allows.
    pub fn ms_allowed(&self) -> u64 {
        self.ms_allowed
    }

    fn grid(&self) -> Vec<u8> {
        Cell::all(self.size().0, self.size().1).map(|cell| self.board.number(cell)).collect()
    }
}

impl Game for Ten {
    const NAME: GameName = GameName::Ten;
    const RULES_VERSION: u32 = 1;
    const NEWEST_RULES: u32 = 2;
    const IS_FOR_SCORE: bool = true;
    const IS_TIMED: bool = true;

    type Setup = Setup;
    type Move = Rectangle;
    type Effect = Effect;
    type Refusal = Refusal;

    fn setup(level: &Level) -> Option<&Setup> {
        if let AnySetup::Ten(setup) = &level.setup { Some(setup) } else { None }
    }

    fn start(setup: &Setup, seed: u64, _: &mut impl Sink<Effect>) -> Self {
        let board = Board::new(setup.size, &setup.numbers(&mut Chance::new(seed)));
        let ms_allowed = 1000 * u64::from(setup.seconds.unwrap_or(0));
        let is_a_puzzle = setup.seconds.is_none();
        let game = Self { board, has_a_ten: false, score: 0, ms_allowed, ms_left: ms_allowed, is_a_puzzle };
        Self { has_a_ten: !game.tens().is_empty(), ..game }
    }

    fn play(&mut self, rectangle: Rectangle, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Ended);
        }
        rectangle.high.index(self.size()).ok_or(Refusal::OffBoard)?;
        let sum = self.inside(rectangle).map(|(_, number)| u32::from(number)).sum();
        if sum != SUM {
            return Err(Refusal::Sum(sum));
        }
        events.emit(self.inside(rectangle).map(|(at, number)| Effect::Removed { at, number }));
        self.score += self.board.remove(rectangle);
        self.has_a_ten = !self.tens().is_empty();
        Ok(())
    }

    fn pieces_in(effect: &Effect) -> u32 {
        matches!(effect, Effect::Removed { .. }).into()
    }

    fn status(&self) -> Status {
        if self.has_a_ten && !self.is_out_of_time() {
            Status::Playing
        } else if !self.is_a_puzzle {
            Status::Over
        } else if self.board.is_empty() {
            Status::Won
        } else {
            Status::Lost
        }
    }

    fn headway(&self, opening: &Self) -> f32 {
        share_gone(self.numbers_left(), opening.numbers_left())
    }

    fn rules_version(&self) -> u32 {
        if self.is_a_puzzle { Self::NEWEST_RULES } else { Self::RULES_VERSION }
    }

    fn has_a_clock(&self) -> bool {
        !self.is_a_puzzle
    }

    fn score(&self) -> Option<u32> {
        Some(self.score)
    }

    fn set_clock(&mut self, elapsed_ms: u64) {
        self.ms_left = self.ms_allowed.saturating_sub(elapsed_ms);
    }

    fn is_out_of_time(&self) -> bool {
        self.has_a_clock() && self.ms_left == 0
    }

    fn report(&self, _: &[Effect]) -> Map<String, Value> {
        Map::from_iter([
            ("score".into(), self.score.into()),
            ("ms_left".into(), self.ms_left.into()),
            ("grid".into(), self.grid().into()),
        ])
    }

    fn position(&self) -> String {
        self.grid().iter().map(u8::to_string).collect()
    }
}

impl fmt::Display for Ten {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tokens: Vec<_> = self.position().replace('0', ".").chars().collect();
        notation::draw_grid(f, self.size().0, &tokens)?;
        match self.is_a_puzzle {
            true => write!(f, "numbers left: {}", self.numbers_left()),
            false => write!(f, "score: {}   seconds left: {:.1}", self.score, self.ms_left as f64 / 1000.0),
        }
    }
}
