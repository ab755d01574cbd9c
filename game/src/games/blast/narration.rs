//! Blast in words.

use blastbox_rules::blast::{Belt, Blast, Effect, Filling, Goal, Kind, Move, Pattern, Piece, Special, Strike};
use blastbox_rules::{Cell, Event, Events};

use super::leftovers::counted;
use super::look::{combinable, top_cell};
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
        let spout = self.spouts().map(|(spout, _)| spout).find(|spout| top_cell(self, spout.column) == cell);
        let firework = piece.filter(|piece| piece.kind() == Kind::Firework);
        let things = [
            Some(piece.map_or(bare, name).text()),
            group.map(|size| tr!("reader-blast-group", count = size)),
            makes,
            (is_special && combinable(self).any(|it| it == cell)).then(|| tr!("reader-blast-combo")),
            open_box.map(|chalices| counted(Goal::Chalices, chalices.left.into())),
            (self.kind(cell) == Some(Kind::IcedCube)).then(|| tr!("blast-brush-ice")),
            firework.map(|piece| tr!("reader-blast-hits-left", count = piece.variant().hits)),
            self.marked().any(|marked| marked == cell).then(|| tr!("reader-blast-marked")),
            tile.belt.map(
                |way| if way == Belt::Left { tr!("blast-brush-belt-left") } else { tr!("blast-brush-belt-right") },
            ),
            spout.map(|it| tr!("reader-blast-spout", piece = name(it.piece).text(), count = it.count)),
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
        let hammers = self.hammers().map(|it| it.count).filter(|&count| count > 0);
        let sentences = [
            goals,
            Some(tr!("reader-moves-left", count = self.moves_left())),
            hammers.map(|count| tr!("reader-blast-hammers", count = count)),
            self.has_only_hammers().then(|| tr!("blast-hammer-last")),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn outcome(&self, events: &Events<Effect>) -> Vec<String> {
        let of_the_tap = || events.iter().filter(|event| event.cause.is_none()).map(|event| event.effect);
        let Some(first) = of_the_tap().next() else { return Vec::new() };
        let mut said = vec![match first {
            Effect::Struck(Strike { pattern: Pattern::Hammer, .. }) => tr!("reader-blast-hammered"),
            Effect::Blasted { colour, .. } => {
                let size = of_the_tap().filter(|effect| matches!(effect, Effect::Blasted { .. })).count();
                tr!("reader-blast-blasted", cubes = counted(Goal::Cubes(colour), size as u32))
            }
            _ => {
                let special =
                    |effect| if let Effect::Used { piece, .. } = effect { Some(name(piece).text()) } else { None };
                tr!("reader-blast-set-off", pieces = listed(of_the_tap().filter_map(special)))
            }
        }];
        let has_travelled = events.effects().any(|effect| matches!(effect, Effect::Travelled { .. }));
        let is_counted = |goal| has_travelled || self.goals_left().any(|(asked, _)| asked == goal);
        let scored = listed(Goal::all().filter(|&goal| is_counted(goal)).filter_map(|wanted| {
            let count =
                events.effects().filter(|it| matches!(it, Effect::Scored { goal, .. } if *goal == wanted)).count();
            (count > 0).then(|| counted(wanted, count as u32))
        }));
        said.extend((!scored.is_empty()).then(|| tr!("reader-blast-cleared", goals = scored)));
        let sentences = events.effects().filter_map(|effect| match *effect {
            Effect::Hit { piece, leaves: None, .. } if piece.kind() == Kind::Firework => {
                Some(tr!("reader-blast-firework"))
            }
            Effect::EarnedHammer => Some(tr!("reader-blast-new-hammer")),
            Effect::Unlocked { .. } => Some(tr!("reader-blast-unlocked")),
            Effect::Carried { .. } => Some(tr!("reader-blast-carried")),
            Effect::Poured { piece, .. } => Some(tr!("reader-blast-poured", piece = name(piece).text())),
            Effect::Thrown { at, piece } => {
                let thrown = if piece.kind() == Kind::IcedCube { tr!("blast-brush-ice") } else { name(piece).text() };
                Some(tr!("reader-blast-thrown", piece = thrown, place = self.place(at)))
            }
            Effect::Marked { at } => Some(tr!("reader-blast-aims", place = self.place(at))),
            Effect::Travelled { chamber } => {
                Some(tr!("blast-chamber", number = chamber + 1, count = self.chamber_sizes().len()) + &tr!("full-stop"))
            }
            // The board that it was made on may have had another size.
            Effect::Made { .. } if has_travelled => None,
            Effect::Made { at, piece } => Some(tr!(
                "reader-blast-made",
                piece = name(piece).text(),
                place = self.place(resting_place(at, events))
            )),
            Effect::Spread { .. } => Some(tr!("reader-blast-spread")),
            Effect::Shuffled => Some(tr!("blast-shuffling")),
            _ => None,
        });
        said.extend(sentences);
        said.dedup();
        said
    }

    fn refusal(&self, action: Move) -> Option<String> {
        Some(if matches!(action, Move::Hammer(_)) { tr!("reader-blast-no-hit") } else { tr!("reader-blast-refused") })
    }

    fn cells_of(action: Move) -> Vec<Cell> {
        action.cell().into_iter().collect()
    }
}

/// Where the piece in a cell has fallen or been carried to by the end of a move.
fn resting_place(start: Cell, events: &Events<Effect>) -> Cell {
    let step = |cell, event: &Event<Effect>| match event.effect {
        Effect::Fell { from, to } | Effect::Carried { from, to } if from == cell => Some(to),
        _ => None,
    };
    events.waves().fold(start, |cell, wave| wave.iter().find_map(|event| step(cell, event)).unwrap_or(cell))
}

fn name(piece: Piece) -> Message {
    Message(piece.variant().name)
}
