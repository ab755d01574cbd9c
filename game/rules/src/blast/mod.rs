//! Blast: tap groups of cubes, earn rockets, and clear every obstacle within the level's moves.
//!
//! The steps of a move are `#[inline(always)]`: as one function, they keep the board in registers.

mod board;
mod bots;
mod cells;
mod event;
mod falling;
mod item;
mod maker;
mod matching;
mod report;
mod rockets;
mod setup;
mod shuffling;
mod sketch;
mod solver;
mod tap;

use serde_json::{Map, Value};

pub use event::{Event, Explosion, Reach};
pub use item::{Axis, Goals, Item};
pub(crate) use maker::maker;
pub(crate) use setup::DRAFTING;
pub use setup::Setup;
pub use tap::{Refusal, Tap};

pub use crate::Colour;
use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::game::Sealed;
use crate::{Cell, Game, GameName, Level, Sink, Status};
use board::Board;
use bots::Choice;
use matching::Links;

/// A game of Blast. It has a fixed size, so cloning it and playing a move allocate nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    board: Board,
    /// Follows from the board. Kept because the deadlock check and the next move both need it.
    links: Links,
    chance: Chance,
    moves_left: u16,
    status: Status,
}

impl Blast {
    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.board.shape.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.board.shape.height
    }

    /// What lies in a cell: `None` for a hole, and off the board.
    pub fn item(&self, cell: Cell) -> Option<Item> {
        self.board.item(self.board.shape.bit(cell)?)
    }

    /// How many more taps the player has. A game that is lost with some left had no possible move.
    pub fn moves_left(&self) -> u16 {
        self.moves_left
    }

    /// The obstacles that are left.
    pub fn goals(&self) -> Goals {
        let board = &self.board;
        Goals { boxes: board.boxes().count(), stones: board.stones().count(), vases: board.vases().count() }
    }

    /// The cubes whose group would leave a rocket.
    pub fn badges(&self) -> impl Iterator<Item = Cell> + use<> {
        self.board.shape.cells(self.links.large_groups(&self.board.shape))
    }

    /// The pieces that a tap on this cell plays: a group of cubes, or a rocket and those beside it.
    /// There are none if the tap would be refused.
    pub fn group(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let shape = self.board.shape;
        let group = |tapped| match self.board.item(tapped)? {
            Item::Cube(_) => Some(self.links.group(tapped, &shape)).filter(|&group| group != tapped),
            Item::Rocket(_) => Some(tapped | (shape.beside(tapped) & self.board.rockets())),
            Item::Box | Item::Stone | Item::Vase | Item::CrackedVase => None,
        };
        shape.cells(shape.bit(cell).and_then(group).unwrap_or_default())
    }

    #[inline(always)]
    fn play_legal(&mut self, Choice { tapped, group }: Choice, events: &mut impl Sink<Event>) {
        if group.is_empty() {
            rockets::fire(&mut self.board, tapped, events);
        } else {
            matching::blast(&mut self.board, tapped, group, &mut self.chance, events);
        }
        falling::settle(&mut self.board, &mut self.chance, events);
        self.moves_left -= 1;
        self.judge(events);
    }

    /// Ends the game if it is over, and otherwise makes sure that there is a move.
    #[inline(always)]
    fn judge(&mut self, events: &mut impl Sink<Event>) {
        self.links = Links::of(&self.board);
        if self.board.obstacles().is_empty() {
            self.status = Status::Won;
        } else if self.moves_left == 0 {
            self.status = Status::Lost;
        } else if self.links.is_empty() && self.board.rockets().is_empty() {
            // By value, so that this rare call does not keep the compiler from holding the state in registers.
            *self = self.clone().shuffled(events);
        }
    }

    #[cold]
    fn shuffled(mut self, events: &mut impl Sink<Event>) -> Self {
        match shuffling::make_a_pair(&mut self.board, &mut self.chance, events) {
            Some(links) => self.links = links,
            None => self.status = Status::Lost,
        }
        self
    }
}

impl Sealed for Blast {}

impl Game for Blast {
    const NAME: GameName = GameName::Blast;
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Move = Tap;
    type Event = Event;
    type Refusal = Refusal;

    fn setup(level: &Level) -> Option<&Setup> {
        if let AnySetup::Blast(setup) = &level.setup { Some(setup) } else { None }
    }

    #[inline(always)]
    fn start(setup: &Setup, seed: u64, events: &mut impl Sink<Event>) -> Self {
        let mut chance = Chance::new(seed);
        let mut board = setup.board;
        board.fill_with_cubes(board.holes(), &mut chance);
        let links = Links::default();
        let mut game = Self { board, links, chance, moves_left: setup.move_count, status: Status::Playing };
        game.judge(events);
        game
    }

    #[inline(always)]
    fn play(&mut self, Tap(cell): Tap, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::Ended);
        }
        let tapped = self.board.shape.bit(cell).ok_or(Refusal::OffBoard)?;
        let choice = match self.board.item(tapped).ok_or(Refusal::Hole)? {
            Item::Cube(_) => Choice { tapped, group: self.links.group(tapped, &self.board.shape) },
            Item::Rocket(_) => Choice::rocket(tapped),
            Item::Box | Item::Stone | Item::Vase | Item::CrackedVase => return Err(Refusal::Obstacle),
        };
        if choice.group == tapped {
            return Err(Refusal::LoneCube);
        }
        self.play_legal(choice, events);
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }

    fn spare_moves(&self) -> Option<u32> {
        Some(self.moves_left().into())
    }

    /// More would let a player read the refill off the screen.
    fn help_limit(&self) -> Option<u32> {
        Some(3)
    }

    fn report(&self, events: &[Event]) -> Map<String, Value> {
        report::json(self, events)
    }

    fn position(&self) -> String {
        format!("{} {}", self.moves_left, report::tokens(self).join(" "))
    }
}
