//! One board of a level, as it is before play. A level has one to three, which are played in turn.

use super::board::Board;
use super::cells::{Cells, Shape};
use super::colours::Colours;
use super::goals::Wanted;
use super::pieces::Kinds;
use super::pieces::boss::Fight;
use super::pieces::spout::Spouts;
use super::{Effect, Filling, Kind, Options, Special, Tile};
use crate::chance::Chance;
use crate::{Cell, Sink};

/// The most boards that a level may have.
pub const MOST_CHAMBERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chamber {
    /// Holes stand for the cubes that each attempt draws anew, unless they are `empty`.
    pub board: Board,
    /// The holes whose cubes are in ice.
    pub frozen: Cells,
    /// The holes that get no cube until one falls into them.
    pub empty: Cells,
    pub wanted: Wanted,
}

impl Chamber {
    /// The tiles are in the order of a level file.
    pub fn new((width, height): (u8, u8), tiles: &[Tile], options: &Options) -> Self {
        let mut board = Board::empty(Shape::new(width, height), possible_kinds(tiles, options));
        let (mut frozen, mut empty) = (Cells::NONE, Cells::NONE);
        for (cell, tile) in Cell::all(width, height).zip(tiles) {
            let bit = board.shape.bit(cell).unwrap_or_default();
            match tile.filling {
                Filling::Gap => board.gaps |= bit,
                Filling::AnyIcedCube => frozen |= bit,
                Filling::Empty => empty |= bit,
                Filling::Piece(piece) => board.put(bit, piece),
                Filling::AnyCube => {}
            }
            board.grass |= bit & Cells::all_if(tile.grass >= 1);
            board.thick_grass |= bit & Cells::all_if(tile.grass >= 2);
            if let Some(belt) = tile.belt {
                board.belts[belt as usize] |= bit;
            }
        }
        let (spouts, fight) = (Spouts::new(&options.spouts), options.boss.map(Fight::new));
        let mut wanted = Wanted { honey: options.honey, spouts, fight, ..Wanted::default() };
        for &(colour, count) in &options.cube_goals {
            wanted.cubes[colour as usize] = count;
        }
        Self { board, frozen, empty, wanted }
    }

    pub fn size(&self) -> (u8, u8) {
        (self.board.shape.width, self.board.shape.height)
    }

    /// The sum of its goals. Ice over a cube that is yet to be dealt is not on the board.
    pub fn all_that_is_wanted(&self) -> u32 {
        self.wanted.all_left(&self.board) + if self.wanted.fight.is_none() { self.frozen.count() } else { 0 }
    }

    /// In the order of a level file.
    pub fn tiles(&self) -> Vec<Tile> {
        Cell::all(self.size().0, self.size().1).map(|cell| self.tile(cell)).collect()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let (tile, bit) = (Tile::on(&self.board, cell), self.board.shape.bit(cell).unwrap_or_default());
        match tile.filling {
            Filling::Empty if self.frozen.meets(bit) => Tile { filling: Filling::AnyIcedCube, ..tile },
            Filling::Empty if !self.empty.meets(bit) => Tile { filling: Filling::AnyCube, ..tile },
            _ => tile,
        }
    }

    /// The board with its cubes dealt.
    #[inline(always)]
    pub(super) fn deal(&self, colours: &Colours, chance: &mut Chance) -> Board {
        let mut board = self.board;
        let holes = board.holes() - self.empty;
        colours.deal(&mut board, holes, chance);
        board.turn(self.frozen, Kind::Cube, Kind::IcedCube);
        board
    }
}

/// Each special of a finished board takes the place of a free cube on the next, as far as the cubes go.
pub fn bring_specials(finished: &Board, next: &mut Board, chance: &mut Chance, events: &mut impl Sink<Effect>) {
    for special in finished.specials().each().take(next.cubes().count() as usize) {
        let (Some(piece), place) = (finished.piece(special), next.cubes().pick(chance)) else { continue };
        next.put(place, piece);
        events.emit([Effect::Brought { from: finished.shape.cell(special), to: next.shape.cell(place), piece }]);
    }
}

/// The kinds that a board can come to have: those that are placed, poured or thrown, what they leave, and what groups leave.
fn possible_kinds(tiles: &[Tile], options: &Options) -> Kinds {
    let placed = tiles.iter().map(|tile| tile.filling).chain(options.arrivals()).filter_map(|filling| match filling {
        Filling::Piece(piece) => Some(piece.kind()),
        Filling::AnyIcedCube => Some(Kind::IcedCube),
        Filling::Gap | Filling::Empty | Filling::AnyCube => None,
    });
    let is_a_reward = |special: Special| options.ruleset.rewards().iter().any(|reward| reward.0 == special);
    let rewards = Kind::ALL.iter().copied().filter(|kind| kind.piece().special().is_some_and(is_a_reward));
    placed
        .flat_map(|kind| std::iter::successors(Some(kind), |kind| kind.spec().leaves))
        .chain(rewards)
        .chain([Kind::Cube])
        .collect()
}
