//! What keeps a room from being a level, for files and drafts alike.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::file::RoomFile;
use super::setup::{AIR, GOAL, ROSIE, WALL, letters};
use super::{Effect, Kind, Setup, Spot};
use crate::level::{describe, one_of, quoted};
use crate::{Cell, Fault, FaultKind, LevelError};

/// The setup, or else at least one fault.
pub(super) fn check(room: &RoomFile) -> Result<Setup, Vec<Fault>> {
    let mut inspection = Inspection { room, faults: Vec::new() };
    inspection.check_symbols();
    inspection.check_only_one(ROSIE, "Rosie", FaultKind::NotOneRosie);
    inspection.check_only_one(GOAL, "the goal", FaultKind::NotOneGoal);
    let setup = Setup { size: room.size, symbols: room.symbols.clone(), kinds: inspection.read_kinds() };
    inspection.check_connected(&setup);
    // Where things would fall means nothing until it is known what they are.
    if inspection.faults.is_empty() {
        inspection.check_at_rest(&setup);
    }
    if inspection.faults.is_empty() { Ok(setup) } else { Err(inspection.faults) }
}

struct Inspection<'a> {
    room: &'a RoomFile,
    faults: Vec<Fault>,
}

impl Inspection<'_> {
    fn check_symbols(&mut self) {
        let room = self.room;
        let mut kindless = Vec::new();
        for (spot, &symbol) in room.size.spots().zip(&room.symbols) {
            if !symbol.is_ascii_alphabetic() {
                if ![AIR, WALL, ROSIE, GOAL].contains(&symbol) {
                    let found = format!("unknown character {}", quoted(&symbol.to_string()));
                    self.blame(FaultKind::UnknownPiece, self.place(spot), found, "#, ., @, * or a letter", &[spot]);
                }
            } else if !room.kinds.contains_key(&symbol.to_string()) && !kindless.contains(&symbol) {
                kindless.push(symbol);
                let found = format!("the letter {symbol} has no kind");
                self.blame(
                    FaultKind::UnknownPiece,
                    self.place(spot),
                    found,
                    "an entry for it in blocks",
                    &self.spots(symbol),
                );
            }
        }
    }

    fn check_only_one(&mut self, symbol: char, meaning: &str, kind: FaultKind) {
        let spots = self.spots(symbol);
        let expected = format!("exactly one, for {meaning}");
        match spots[..] {
            [] => self.blame(kind, "layers", format!("found no {symbol}"), expected, &[]),
            [_] => {}
            [_, second, ..] => {
                self.blame(kind, self.place(second), format!("found a second {symbol}"), expected, &spots)
            }
        }
    }

    fn read_kinds(&mut self) -> BTreeMap<char, Kind> {
        let mut kinds = BTreeMap::new();
        for (key, name) in &self.room.kinds {
            let Some(letter) = letters().find(|&letter| key.chars().eq([letter])) else {
                self.blame(
                    FaultKind::Other,
                    "blocks",
                    format!("found the key {}", quoted(key)),
                    "one letter, A to Z or a to z",
                    &[],
                );
                continue;
            };
            let (field, spots) = (format!("blocks.{letter}"), self.spots(letter));
            match name.as_str().and_then(Kind::named) {
                None => {
                    let found = format!("unknown kind {}", describe(name));
                    self.blame(FaultKind::UnknownPiece, field, found, one_of(&Kind::ALL.map(Kind::name)), &spots);
                }
                Some(_) if spots.is_empty() => {
                    self.blame(FaultKind::Other, field, "found no cells", format!("{letter} in layers"), &[])
                }
                Some(kind) => _ = kinds.insert(letter, kind),
            }
        }
        kinds
    }

    fn check_connected(&mut self, setup: &Setup) {
        let board = setup.opening().board;
        for &letter in setup.kinds.keys() {
            let pieces = setup.block(letter).map(|block| board.pieces(block)).unwrap_or_default();
            if let [_, stray, ..] = &pieces[..] {
                let found = format!("block {letter} is in {} pieces", pieces.len());
                self.blame(
                    FaultKind::SplitBlock,
                    self.place(stray[0]),
                    found,
                    "one, of cells that share faces",
                    &pieces.concat(),
                );
            }
        }
    }

    /// Runs the steps of a turn that follow the input. The first thing to happen is the fault.
    fn check_at_rest(&mut self, setup: &Setup) {
        let (mut game, mut events) = (setup.opening(), Vec::new());
        let player = game.player;
        game.join_magnets(&mut events);
        game.fall(&mut events);
        game.merge_goo_underfoot(&mut events);
        let (kind, found, spots) = match events.into_iter().next() {
            Some(Effect::Joined { kind: Kind::Magnet, cells }) => {
                (FaultKind::WouldJoin, "magnets that touch would join", cells)
            }
            Some(Effect::Joined { cells, .. }) => (FaultKind::WouldJoin, "the goo under Rosie would merge", cells),
            Some(Effect::Fell { cells, with_rosie: true }) => {
                (FaultKind::Unsupported, "Rosie would fall", [vec![player], cells].concat())
            }
            Some(Effect::Fell { cells, .. }) => (FaultKind::Unsupported, "this block would fall", cells),
            _ => return,
        };
        self.blame(kind, self.place(spots[0]), found, "a level that is at rest", &spots);
    }

    fn spots(&self, wanted: char) -> Vec<Spot> {
        let cells = self.room.size.spots().zip(&self.room.symbols);
        cells.filter(|&(_, &symbol)| symbol == wanted).map(|(spot, _)| spot).collect()
    }

    /// Where a cell is in the file, whose rows run from the north, and in the room.
    fn place(&self, Spot { x, y, z }: Spot) -> String {
        format!("layers[{z}][{}][{x}] (column {x}, row {y}, layer {z})", self.room.size.0[1] - 1 - y)
    }

    fn blame(
        &mut self,
        kind: FaultKind,
        field: impl Display,
        found: impl Display,
        expected: impl Display,
        spots: &[Spot],
    ) {
        let cells = spots.iter().map(|spot| Cell::new(spot.x, spot.z * self.room.size.0[1] + spot.y)).collect();
        self.faults.push(Fault { kind, error: LevelError::field(field, found, expected), cells });
    }
}
