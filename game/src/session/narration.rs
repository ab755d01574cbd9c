//! A game in words, for those who do not see it.

use blastbox_rules::{Cell, Events, Game};

use crate::text::{Message, listed, tr};

/// The words for a game's state. Each string that is not about a cell is a sentence.
pub trait Narrate: Game {
    /// How to make a move by choosing cells. `None` if they can only be read.
    const HELP: Option<Message> = None;
    /// What is said once the first of a move's two cells is chosen.
    const PICKED: Option<Message> = None;

    /// The cells, from the top row down, and each from the left.
    fn rows(&self) -> Vec<Vec<Cell>>;

    /// A few words for each thing that there is to know about a cell.
    fn contents(&self, cell: Cell) -> Vec<String>;

    /// Says where a cell is, as in "row 3, column 5".
    fn place(&self, cell: Cell) -> String;

    /// How things stand, and what is left to do.
    fn summary(&self) -> Vec<String>;

    /// What the move that led to this state has done.
    fn outcome(&self, events: &Events<Self::Effect>) -> Vec<String>;

    fn refusal(&self, _action: Self::Move) -> Option<String> {
        None
    }

    /// The cells to choose for a move.
    fn cells_of(_action: Self::Move) -> Vec<Cell> {
        Vec::new()
    }
}

pub struct BoardReading {
    pub help: Option<String>,
    pub rows: Vec<Vec<(Cell, String)>>,
    pub picked: Option<Cell>,
    /// How things stand, in sentences.
    pub summary: Vec<String>,
}

impl BoardReading {
    pub fn of<G: Narrate>(state: &G, hinted: &[Cell], picked: Option<Cell>) -> Self {
        let name = |cell| {
            let hint = hinted.contains(&cell).then(|| tr!("reader-hinted"));
            (cell, listed(state.contents(cell).into_iter().chain(hint).chain([state.place(cell)])))
        };
        let rows = state.rows().into_iter().map(|row| row.into_iter().map(name).collect()).collect();
        Self { help: G::HELP.map(Message::text), rows, picked, summary: state.summary() }
    }
}

/// The rows of a board whose cells are counted from its bottom left.
pub fn grid_rows((width, height): (u8, u8)) -> Vec<Vec<Cell>> {
    (0..height).rev().map(|y| (0..width).map(|x| Cell::new(x, y)).collect()).collect()
}

/// Rows are counted from the top, as they are read.
pub fn grid_place(height: u8, cell: Cell) -> String {
    tr!("reader-place", row = height - cell.y, column = cell.x + 1)
}

/// Such as "Score: 200."
pub fn reading(name: String, value: impl ToString) -> String {
    tr!("reader-value", name = name, value = value.to_string()) + &tr!("full-stop")
}
