//! Bubbles in words. Its cells are counted from the ceiling.

use blastbox_rules::bubbles::{Bubble, Bubbles, Effect, WIDTH};
use blastbox_rules::{Cell, Events};

use super::look;
use crate::games::colours;
use crate::session::{Narrate, reading};
use crate::text::tr;

impl Narrate for Bubbles {
    fn rows(&self) -> Vec<Vec<Cell>> {
        let count = self.bubbles().map(|(place, _)| place.row + 1).max().unwrap_or(0);
        (0..count).map(|row| (0..WIDTH as u8 - row % 2).map(|column| Cell::new(column, row)).collect()).collect()
    }

    fn contents(&self, cell: Cell) -> Vec<String> {
        vec![match self.bubbles().find(|&(place, _)| look::cell(place) == cell) {
            Some((_, Bubble::Coloured(colour))) => colours::name(colour),
            Some((_, Bubble::Steel)) => tr!("bubbles-brush-steel"),
            Some((_, Bubble::Lightning)) => tr!("bubbles-brush-lightning"),
            Some((_, Bubble::Star)) => tr!("bubbles-brush-star"),
            Some((_, Bubble::Bomb)) => tr!("bubbles-brush-bomb"),
            None => tr!("brush-empty"),
        }]
    }

    fn place(&self, cell: Cell) -> String {
        tr!("reader-place", row = cell.y + 1, column = cell.x + 1)
    }

    fn summary(&self) -> Vec<String> {
        let left = self.bubbles().filter(|&(_, bubble)| bubble != Bubble::Steel).count();
        let loaded =
            tr!("reader-bubbles-loaded", colour = colours::name(self.current()), next = colours::name(self.next()));
        let shots = self.shots_left().map(|shots| reading(tr!("bubbles-shots"), shots));
        [tr!("reader-bubbles-left", count = left), loaded].into_iter().chain(shots).collect()
    }

    fn outcome(&self, events: &Events<Effect>) -> Vec<String> {
        let popped = events.effects().filter(|effect| matches!(effect, Effect::Popped { .. })).count();
        let dropped = events.effects().filter(|effect| matches!(effect, Effect::Dropped { .. })).count();
        (events.effects().any(|effect| matches!(effect, Effect::Shot { .. })))
            .then(|| tr!("reader-bubbles-shot", popped = popped, dropped = dropped))
            .into_iter()
            .collect()
    }
}
