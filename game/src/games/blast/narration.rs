//! Blast in words.

use blastbox_rules::blast::{Blast, Effect, Filling, Goal, Kind, Piece, Special, Tap};
use blastbox_rules::{Cell, Events};

use super::leftovers::counted;
use super::look::combinable;
use crate::session::{Narrate, grid_place, grid_rows};
use crate::text::{Message, listed, tr};

impl Narrate for Blast {
    const HELP: Option<Message> = Some(Message("reader-blast-how"));

    fn rows(&self) -> Vec<Vec<Cell>> {
        grid_rows((self.width(), self.height()))
    }

    fn contents(&self, cell: Cell) -> Vec<String> {
        let (tile, piece) = (self.tile(cell), self.piece(cell));
        let bare = if tile.filling == Filling::Gap { Message("blast-brush-gap") } else { Message("brush-empty") };
        let group = Some(self.group(cell).count()).filter(|&size| size > 1 && self.kind(cell) == Some(Kind::Cube));
        let makes = self.reward(cell).map(|special| match special {
            Special::Tnt => tr!("reader-blast-makes-tnt"),
            Special::Prism => tr!("reader-blast-makes-prism"),
            Special::Rocket => tr!("reader-blast-makes-rocket"),
        });
        let is_special = piece.and_then(Piece::special).is_some();
        let open_box = self.chalice_boxes().find(|chalices| chalices.cell == cell && chalices.is_open);
        let things = [
            Some(piece.map_or(bare, name).text()),
            group.map(|size| tr!("reader-blast-group", count = size)),
            makes,
            (is_special && combinable(self).any(|it| it == cell)).then(|| tr!("reader-blast-combo")),
            open_box.map(|chalices| counted(Goal::Chalices, chalices.left.into())),
            (self.kind(cell) == Some(Kind::IcedCube)).then(|| tr!("blast-brush-ice")),
            (tile.grass == 1).then(|| tr!("blast-brush-grass")),
            (tile.grass > 1).then(|| tr!("blast-brush-thick-grass")),
        ];
        things.into_iter().flatten().collect()
    }

    fn place(&self, cell: Cell) -> String {
        grid_place(self.height(), cell)
    }

    fn summary(&self) -> Vec<String> {
        let left = listed(self.goals_left().filter(|&(_, count)| count > 0).map(|(goal, count)| counted(goal, count)));
        let goals = (!left.is_empty()).then(|| tr!("reader-blast-goals", goals = left));
        goals.into_iter().chain([tr!("reader-moves-left", count = self.moves_left())]).collect()
    }

    fn outcome(&self, events: &Events<Effect>) -> Vec<String> {
        let of_the_tap = || events.iter().filter(|event| event.cause.is_none()).map(|event| event.effect);
        let mut said = vec![match of_the_tap().next() {
            Some(Effect::Blasted { colour, .. }) => {
                let size = of_the_tap().filter(|effect| matches!(effect, Effect::Blasted { .. })).count();
                tr!("reader-blast-blasted", cubes = counted(Goal::Cubes(colour), size as u32))
            }
            _ => {
                let special =
                    |effect| if let Effect::Used { piece, .. } = effect { Some(name(piece).text()) } else { None };
                tr!("reader-blast-set-off", pieces = listed(of_the_tap().filter_map(special)))
            }
        }];
        let scored = listed(self.goals_left().filter_map(|(wanted, _)| {
            let count =
                events.effects().filter(|it| matches!(it, Effect::Scored { goal, .. } if *goal == wanted)).count();
            (count > 0).then(|| counted(wanted, count as u32))
        }));
        said.extend((!scored.is_empty()).then(|| tr!("reader-blast-cleared", goals = scored)));
        said.extend(events.effects().filter_map(|effect| match *effect {
            Effect::Made { at, piece } => Some(tr!(
                "reader-blast-made",
                piece = name(piece).text(),
                place = self.place(resting_place(at, events))
            )),
            Effect::Spread { .. } => Some(tr!("reader-blast-spread")),
            Effect::Shuffled => Some(tr!("blast-shuffling")),
            _ => None,
        }));
        said
    }

    fn refusal(&self, _: Tap) -> Option<String> {
        Some(tr!("reader-blast-refused"))
    }

    fn cells_of(Tap(cell): Tap) -> Vec<Cell> {
        vec![cell]
    }
}

/// Where the piece in a cell has fallen to by the end of a move.
fn resting_place(start: Cell, events: &Events<Effect>) -> Cell {
    events.effects().fold(start, |cell, effect| match *effect {
        Effect::Fell { from, to } if from == cell => to,
        _ => cell,
    })
}

fn name(piece: Piece) -> Message {
    Message(piece.variant().name)
}
