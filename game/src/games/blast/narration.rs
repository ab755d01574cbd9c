//! Blast in words.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Axis, Blast, Effect, Event, Filling, Goal, Hue, Piece, Special, Tap};

use super::leftovers::counted;
use super::look::{by_hue, combinable};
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
        let group = Some(self.group(cell).count()).filter(|&size| size > 1 && matches!(piece, Some(Piece::Cube(_))));
        let makes = self.reward(cell).map(|special| match special {
            Special::Tnt => tr!("reader-blast-makes-tnt"),
            Special::Prism => tr!("reader-blast-makes-prism"),
            _ => tr!("reader-blast-makes-rocket"),
        });
        let is_special = piece.and_then(Piece::special).is_some();
        let open_box = self.chalice_boxes().find(|chalices| chalices.cell == cell && chalices.is_open);
        let things = [
            Some(piece.map_or(bare, name).text()),
            group.map(|size| tr!("reader-blast-group", count = size)),
            makes,
            (is_special && combinable(self).any(|it| it == cell)).then(|| tr!("reader-blast-combo")),
            open_box.map(|chalices| counted(Goal::Chalices, chalices.left.into())),
            matches!(piece, Some(Piece::IcedCube(_))).then(|| tr!("blast-brush-ice")),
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

    /// The events tell only of classic pieces, so it plays the tap again for its effects.
    fn outcome(&self, tap @ Tap(tapped): Tap, _: &[Event]) -> Vec<String> {
        let (mut after, mut effects) = (self.clone(), Vec::new());
        if after.play_with_effects(tap, &mut effects).is_err() {
            return Vec::new();
        }
        let mut said = vec![match self.piece(tapped) {
            Some(Piece::Cube(hue)) => {
                tr!("reader-blast-blasted", cubes = counted(Goal::Cubes(hue), self.group(tapped).count() as u32))
            }
            _ => {
                let specials = self.group(tapped).filter_map(|cell| Some(name(self.piece(cell)?).text()));
                tr!("reader-blast-set-off", pieces = listed(specials))
            }
        }];
        let scored = listed(self.goals_left().filter_map(|(wanted, _)| {
            let count =
                effects.iter().filter(|it| matches!(it, Effect::Scored { goal, .. } if *goal == wanted)).count();
            (count > 0).then(|| counted(wanted, count as u32))
        }));
        said.extend((!scored.is_empty()).then(|| tr!("reader-blast-cleared", goals = scored)));
        said.extend(effects.iter().enumerate().filter_map(|(index, effect)| match *effect {
            Effect::Made { at, piece } => {
                let place = self.place(resting_place(at, &effects[index..]));
                Some(tr!("reader-blast-made", piece = name(piece).text(), place = place))
            }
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

fn resting_place(start: Cell, effects: &[Effect]) -> Cell {
    effects.iter().fold(start, |cell, effect| match *effect {
        Effect::Fell { from, to } if from == cell => to,
        _ => cell,
    })
}

fn name(piece: Piece) -> Message {
    let coloured = |hue: Hue, names: [Message; 5]| by_hue(hue, names);
    match piece {
        Piece::Cube(hue) | Piece::IcedCube(hue) => coloured(hue, CUBES),
        Piece::Prism(hue) => coloured(hue, PRISMS),
        Piece::ColouredBalloon(hue) => coloured(hue, BALLOONS),
        Piece::Rocket(Axis::Row) => Message("blast-brush-row-rocket"),
        Piece::Rocket(Axis::Column) => Message("blast-brush-column-rocket"),
        Piece::Tnt => Message("blast-brush-tnt"),
        Piece::Box => Message("blast-brush-box"),
        Piece::DoubleBox => Message("blast-brush-double-box"),
        Piece::TripleBox => Message("blast-brush-triple-box"),
        Piece::Stone => Message("blast-brush-stone"),
        Piece::Vase => Message("blast-brush-vase"),
        Piece::CrackedVase => Message("blast-brush-cracked-vase"),
        Piece::Balloon => Message("blast-brush-balloon"),
        Piece::Duck => Message("blast-brush-duck"),
        Piece::Slime => Message("blast-brush-slime"),
        Piece::Hive => Message("blast-brush-hive"),
        Piece::ChaliceBox(_) => Message("blast-brush-chalice-box"),
        _ => Message("no-value"),
    }
}

const CUBES: [Message; 5] = [
    Message("blast-brush-red"),
    Message("blast-brush-green"),
    Message("blast-brush-blue"),
    Message("blast-brush-yellow"),
    Message("blast-brush-purple"),
];
const PRISMS: [Message; 5] = [
    Message("blast-brush-red-prism"),
    Message("blast-brush-green-prism"),
    Message("blast-brush-blue-prism"),
    Message("blast-brush-yellow-prism"),
    Message("blast-brush-purple-prism"),
];
const BALLOONS: [Message; 5] = [
    Message("blast-brush-red-balloon"),
    Message("blast-brush-green-balloon"),
    Message("blast-brush-blue-balloon"),
    Message("blast-brush-yellow-balloon"),
    Message("blast-brush-purple-balloon"),
];
