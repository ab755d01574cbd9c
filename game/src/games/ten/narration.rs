//! Ten by Ten in words.

use blastbox_rules::ten::{Effect, Rectangle, Ten};
use blastbox_rules::{Cell, Events, Game};

use crate::session::{Narrate, grid_place, grid_rows, reading};
use crate::text::{Message, listed, tr};

impl Narrate for Ten {
    const HELP: Option<Message> = Some(Message("reader-ten-how"));
    const PICKED: Option<Message> = Some(Message("reader-ten-corner"));

    fn rows(&self) -> Vec<Vec<Cell>> {
        grid_rows(self.size())
    }

    fn contents(&self, cell: Cell) -> Vec<String> {
        vec![self.number(cell).map_or_else(|| tr!("brush-empty"), |number| number.to_string())]
    }

    fn place(&self, cell: Cell) -> String {
        grid_place(self.size().1, cell)
    }

    fn summary(&self) -> Vec<String> {
        if self.is_a_puzzle() {
            return vec![reading(tr!("ten-numbers-left"), self.numbers_left())];
        }
        vec![
            reading(tr!("score"), self.score().unwrap_or(0)),
            reading(tr!("ten-seconds"), self.ms_left().div_ceil(1000)),
        ]
    }

    fn outcome(&self, events: &Events<Effect>) -> Vec<String> {
        let number = |Effect::Removed { number, .. }: &Effect| number.to_string();
        vec![tr!("reader-ten-removed", numbers = listed(events.effects().map(number)))]
    }

    fn refusal(&self, rectangle: Rectangle) -> Option<String> {
        Some(tr!("reader-ten-refused", sum = self.inside(rectangle).map(|(_, number)| u32::from(number)).sum::<u32>()))
    }

    fn cells_of(rectangle: Rectangle) -> Vec<Cell> {
        rectangle.corners().into()
    }
}
