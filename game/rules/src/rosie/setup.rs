//! Rosie's part of a level.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::block::BlockId;
use super::board::{Board, Thing};
use super::file::RoomFile;
use super::history::History;
use super::space::Size;
use super::{Direction, Kind, Rosie, Spot, faults};
use crate::catalogue::Layout;
use crate::level::Fields;
use crate::stars::MarkBasis;
use crate::{Cell, LevelError, Status};

pub(super) const AIR: char = '.';
pub(super) const WALL: char = '#';
pub(super) const ROSIE: char = '@';
pub(super) const GOAL: char = '*';

/// The characters that can name a block.
pub(super) fn letters() -> impl Iterator<Item = char> + Clone {
    ('A'..='Z').chain('a'..='z')
}

/// A valid room, with the letters that its file gave the blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) size: Size,
    /// One for each of the size's spots.
    pub(super) symbols: Vec<char>,
    pub(super) kinds: BTreeMap<char, Kind>,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        faults::check(&RoomFile::read(fields)?).map_err(|mut faults| faults.remove(0).error)
    }

    pub(super) fn opening(&self) -> Rosie {
        let thing = |&symbol: &char| match self.block(symbol) {
            Some(block) => Thing::Block(block),
            None if symbol == WALL => Thing::Wall,
            None => Thing::Air,
        };
        let find = |wanted| self.size.spots().find(|&spot| self.symbol(spot) == wanted).unwrap_or_default();
        Rosie {
            board: Board::new(self.size, self.symbols.iter().map(thing).collect()),
            history: History::default(),
            goal: find(GOAL),
            player: find(ROSIE),
            facing: Direction::North,
            steered: None,
            status: Status::Playing,
        }
    }

    pub(super) fn file(&self) -> RoomFile {
        let kinds = self.kinds.iter().map(|(letter, kind)| (letter.to_string(), kind.name().into())).collect();
        RoomFile { size: self.size, symbols: self.symbols.clone(), kinds }
    }

    /// The block of the opening that a letter names.
    pub(super) fn block(&self, letter: char) -> Option<BlockId> {
        self.kinds.get(&letter).map(|&kind| BlockId { kind, number: u16::from(letter as u8) })
    }

    fn symbol(&self, spot: Spot) -> char {
        self.size.index(spot).map_or(WALL, |index| self.symbols[index])
    }
}

impl Layout for Setup {
    fn mark_basis(&self) -> MarkBasis {
        MarkBasis::Best(|fewest| [fewest + fewest / 2, fewest])
    }

    fn has_chance(&self) -> bool {
        false
    }

    fn write(&self) -> Map<String, Value> {
        self.file().write()
    }

    fn size(&self) -> (u8, u8) {
        (self.size.0[0], self.size.0[1])
    }

    /// The topmost thing in the column.
    fn token(&self, Cell { x, y }: Cell) -> &'static str {
        let mut column = (0..self.size.0[2]).map(|z| self.symbol(Spot { x, y, z }));
        match column.rfind(|&symbol| symbol != AIR) {
            None => ".",
            Some(ROSIE) => "@",
            Some(GOAL) => "*",
            Some(symbol) => self.kinds.get(&symbol).map_or("#", |kind| kind.name()),
        }
    }
}
