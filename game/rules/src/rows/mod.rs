//! Row Match: swap neighbours to fill whole rows with one colour, for the highest score within the level's moves.

mod bots;
mod maker;
mod reach;
mod setup;
mod solver;
mod swap;

use std::fmt;

use serde_json::{Map, Value};

pub(crate) use maker::{graded_maker, maker};
pub(crate) use setup::DRAFTING;
pub use setup::Setup;
pub use swap::{Refusal, Swap};

use crate::catalogue::AnySetup;
use crate::{Cell, Colour, Game, GameName, Level, Sink, Status, notation};

const MAX_SIDE: u8 = 9;
const MAX_CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;

/// One thing that a move caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Effect {
    /// Two items changed places.
    Swapped(Swap),
    /// A row is of one colour, and stays for good.
    Completed { row: u8, colour: Colour, points: u32 },
}

/// A game of Row Match. It has no chance in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    size: (u8, u8),
    /// In the order of a level file. The rest is unused.
    items: [Colour; MAX_CELLS],
    /// One bit for each row.
    completed: u16,
    moves_left: u16,
    score: u32,
    status: Status,
}

impl Rows {
    /// What one item of a completed row scores.
    pub fn points(colour: Colour) -> u32 {
        [100, 150, 200, 250][colour as usize]
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        self.size
    }

    /// The item in a cell. `None` off the board.
    pub fn item(&self, cell: Cell) -> Option<Colour> {
        cell.index(self.size).map(|index| self.items[index])
    }

    /// Whether a row is completed.
    pub fn is_completed(&self, row: u8) -> bool {
        row < self.size.1 && self.completed >> row & 1 == 1
    }

    /// How many more swaps the player has. A game may be over with some left.
    pub fn moves_left(&self) -> u16 {
        self.moves_left
    }

    /// The fewest swaps that complete another row. `None` if no number of them would.
    pub fn swaps_to_a_row(&self) -> Option<u16> {
        self.targets().filter_map(|target| self.cost(target)).min()
    }

    fn row(&self, y: u8) -> &[Colour] {
        let width = usize::from(self.size.0);
        &self.items[usize::from(y) * width..][..width]
    }

    /// Plays a legal swap, but does not ask whether the game is over.
    fn exchange(&mut self, swap @ Swap(one, other): Swap, events: &mut impl Sink<Effect>) {
        let index = |cell: Cell| usize::from(cell.y * self.size.0 + cell.x);
        self.items.swap(index(one), index(other));
        self.moves_left -= 1;
        events.emit([Effect::Swapped(swap)]);
        events.next_wave();
        events.caused_by(|effect| matches!(effect, Effect::Swapped(_)));
        self.complete(one.y.min(other.y)..=one.y.max(other.y), events);
    }

    fn complete(&mut self, rows: impl Iterator<Item = u8>, events: &mut impl Sink<Effect>) {
        for row in rows {
            let colour = self.row(row)[0];
            if self.row(row).iter().all(|&item| item == colour) {
                let points = Self::points(colour) * u32::from(self.size.0);
                self.completed |= 1 << row;
                self.score += points;
                events.emit([Effect::Completed { row, colour, points }]);
            }
        }
    }

    fn judge(&mut self) {
        if self.affordable().next().is_none() {
            self.status = Status::Over;
        }
    }

    fn tokens(&self) -> Vec<&'static str> {
        (0..self.size.1).flat_map(|y| self.row(y)).map(|colour| colour.token()).collect()
    }

    fn completed_rows(&self) -> Vec<u8> {
        (0..self.size.1).filter(|&row| self.is_completed(row)).collect()
    }
}

impl Game for Rows {
    const NAME: GameName = GameName::Rows;
    const RULES_VERSION: u32 = 1;
    const IS_FOR_SCORE: bool = true;

    type Setup = Setup;
    type Move = Swap;
    type Effect = Effect;
    type Refusal = Refusal;

    fn setup(level: &Level) -> Option<&Setup> {
        if let AnySetup::Rows(setup) = &level.setup { Some(setup) } else { None }
    }

    fn start(setup: &Setup, _seed: u64, events: &mut impl Sink<Effect>) -> Self {
        let mut items = [Colour::Red; MAX_CELLS];
        items[..setup.grid.len()].copy_from_slice(&setup.grid);
        let (size, moves_left) = (setup.size, setup.move_count);
        let mut game = Self { size, items, completed: 0, moves_left, score: 0, status: Status::Playing };
        game.complete(0..size.1, events);
        game.judge();
        game
    }

    fn play(&mut self, swap @ Swap(one, other): Swap, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        if self.status != Status::Playing {
            Err(Refusal::Ended)
        } else if self.item(one).and(self.item(other)).is_none() {
            Err(Refusal::OffBoard)
        } else if !one.beside().any(|cell| cell == other) {
            Err(Refusal::Apart)
        } else if self.is_completed(one.y) || self.is_completed(other.y) {
            Err(Refusal::Locked)
        } else {
            self.exchange(swap, events);
            self.judge();
            Ok(())
        }
    }

    fn pieces_in(effect: &Effect) -> u32 {
        matches!(effect, Effect::Completed { .. }).into()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> Option<u32> {
        Some(self.score)
    }

    fn report(&self, _: &[Effect]) -> Map<String, Value> {
        Map::from_iter([
            ("moves_left".into(), self.moves_left.into()),
            ("score".into(), self.score.into()),
            ("grid".into(), self.tokens().into()),
            ("completed".into(), self.completed_rows().into()),
        ])
    }

    fn position(&self) -> String {
        format!("{} {}", self.moves_left, self.tokens().concat())
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::draw_grid(f, self.size.0, &self.tokens())?;
        write!(
            f,
            "moves left: {}   score: {}   completed rows: {:?}",
            self.moves_left,
            self.score,
            self.completed_rows()
        )
    }
}
