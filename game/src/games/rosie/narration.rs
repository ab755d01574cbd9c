//! Rosie's room in words, as seen from above: a cell tells of all that stands on it.

use blastbox_rules::rosie::{Effect, Kind, Rosie, Spot};
use blastbox_rules::{Cell, Events};

use crate::session::{Narrate, grid_place, grid_rows, reading};
use crate::text::{listed, tr};

impl Narrate for Rosie {
    fn rows(&self) -> Vec<Vec<Cell>> {
        grid_rows((self.size()[0], self.size()[1]))
    }

    fn contents(&self, Cell { x, y }: Cell) -> Vec<String> {
        let (blocks, mut things) = (self.blocks(), Vec::new());
        for spot in (0..=self.size()[2]).map(|z| Spot { x, y, z }) {
            let here = [
                (spot.z < self.size()[2] && self.is_wall(spot)).then(|| tr!("rosie-brush-wall")),
                blocks.iter().find(|block| block.cells.contains(&spot)).map(|block| name(block.kind)),
                (spot == self.goal()).then(|| tr!("rosie-brush-goal")),
                (spot == self.player()).then(|| tr!("rosie")),
            ];
            things
                .extend(here.into_iter().flatten().map(|name| tr!("reader-value", name = name, value = height(spot))));
        }
        if things.is_empty() { vec![tr!("brush-empty")] } else { things }
    }

    fn place(&self, cell: Cell) -> String {
        grid_place(self.size()[1], cell)
    }

    fn summary(&self) -> Vec<String> {
        let locate = |name, spot: Spot| reading(name, listed([self.place(Cell::new(spot.x, spot.y)), height(spot)]));
        vec![locate(tr!("rosie"), self.player()), locate(tr!("rosie-brush-goal"), self.goal())]
    }

    /// The summary that follows says where she is.
    fn outcome(&self, _: &Events<Effect>) -> Vec<String> {
        Vec::new()
    }
}

fn height(spot: Spot) -> String {
    tr!("reader-rosie-height", height = spot.z + 1)
}

fn name(kind: Kind) -> String {
    match kind {
        Kind::Paper => tr!("rosie-brush-paper"),
        Kind::Magnet => tr!("rosie-brush-magnet"),
        Kind::Goo => tr!("rosie-brush-goo"),
        Kind::Temple => tr!("rosie-brush-temple"),
        Kind::Standard => tr!("rosie-brush-standard"),
    }
}
