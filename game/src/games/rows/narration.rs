//! Row Match in words.

use blastbox_rules::rows::{Effect, Rows, Swap};
use blastbox_rules::{Cell, Events, Game};

use crate::games::colours;
use crate::session::{Narrate, grid_place, grid_rows, reading};
use crate::text::{Message, thousands, tr};

impl Narrate for Rows {
    const HELP: Option<Message> = Some(Message("reader-rows-how"));
    const PICKED: Option<Message> = Some(Message("reader-rows-picked"));

    fn rows(&self) -> Vec<Vec<Cell>> {
        grid_rows(self.size())
    }

    fn contents(&self, cell: Cell) -> Vec<String> {
        self.item(cell).map(colours::name).into_iter().chain(self.is_completed(cell.y).then(|| tr!("locked"))).collect()
    }

    fn place(&self, cell: Cell) -> String {
        grid_place(self.size().1, cell)
    }

    fn summary(&self) -> Vec<String> {
        vec![
            reading(tr!("score"), thousands(self.score().unwrap_or(0))),
            tr!("reader-moves-left", count = self.moves_left()),
        ]
    }

    fn outcome(&self, events: &Events<Effect>) -> Vec<String> {
        let tell = |effect: &Effect| match *effect {
            Effect::Swapped(_) => tr!("reader-rows-swapped"),
            Effect::Completed { row, points, .. } => {
                tr!("reader-rows-completed", row = self.size().1 - row, points = tr!("points", count = points))
            }
        };
        events.effects().map(tell).collect()
    }

    fn refusal(&self, _: Swap) -> Option<String> {
        Some(tr!("reader-rows-refused"))
    }

    fn cells_of(Swap(one, other): Swap) -> Vec<Cell> {
        vec![one, other]
    }
}
