//! A cell's token: its piece and its layers.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Piece;
use super::board::Board;
use super::planes::GAP;
use crate::Cell;

const TOKENS: &str = "r, g, b, y, p, rand, hro, vro, t, prism_r to prism_p, bo, bo2, bo3, s, v, cv, ba, ba_r to ba_p, \
                      du, slime, hive, cbBL, cbBR, cbTL, cbTR or -";
const GRASS: [&str; 3] = ["", "+grass", "+grass2"];

/// What a cell holds, apart from grass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filling {
    /// There is no cell here.
    Gap,
    /// A hole. Only a game has these, and never a level.
    Empty,
    /// A cube that each attempt draws anew. Only a level has these.
    AnyCube,
    /// The same, in ice.
    AnyIcedCube,
    /// A piece.
    Piece(Piece),
}

impl Filling {
    fn all() -> impl Iterator<Item = Self> {
        let pieces = Piece::ALL.iter().copied().map(Self::Piece);
        [Self::Gap, Self::Empty, Self::AnyCube, Self::AnyIcedCube].into_iter().chain(pieces)
    }

    fn token(self) -> &'static str {
        match self {
            Self::Gap => "-",
            Self::Empty => ".",
            Self::AnyCube => "rand",
            Self::AnyIcedCube => "rand+ice",
            Self::Piece(piece) => piece.token(),
        }
    }

    /// `None` if it is no free cube.
    pub(super) fn iced(self) -> Option<Self> {
        match self {
            Self::AnyCube => Some(Self::AnyIcedCube),
            Self::Piece(Piece::Cube(hue)) => Some(Self::Piece(Piece::IcedCube(hue))),
            _ => None,
        }
    }

    pub(super) fn allows_grass(self) -> bool {
        !matches!(self, Self::Gap | Self::Piece(Piece::Hive | Piece::ChaliceBox(_)))
    }
}

/// One cell of a level or of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// What it holds.
    pub filling: Filling,
    /// Its layers of grass: 0, 1 or 2.
    pub grass: u8,
}

impl Tile {
    pub(super) const fn bare(filling: Filling) -> Self {
        Self { filling, grass: 0 }
    }

    pub(super) fn on(board: &Board, cell: Cell) -> Self {
        match board.shape.bit(cell).filter(|&bit| !board.any(GAP).meets(bit)) {
            Some(bit) => {
                Self { filling: board.piece(bit).map_or(Filling::Empty, Filling::Piece), grass: board.grass(bit) }
            }
            None => Self::bare(Filling::Gap),
        }
    }

    /// Its piece, if that is certain.
    pub fn piece(self) -> Option<Piece> {
        if let Filling::Piece(piece) = self.filling { Some(piece) } else { None }
    }

    /// How a level file spells it, with the ice before the grass.
    pub fn token(self) -> &'static str {
        static SPELLINGS: LazyLock<HashMap<Filling, [String; 3]>> = LazyLock::new(|| {
            Filling::all().map(|filling| (filling, GRASS.map(|grass| filling.token().to_owned() + grass))).collect()
        });
        &SPELLINGS[&self.filling][usize::from(self.grass.min(2))]
    }

    /// Reads a level file's token, in any case, spacing and order of layers. The error is what was expected.
    pub fn parse(token: &str) -> Result<Self, &'static str> {
        let mut parts = token.split('+').map(str::trim);
        let piece = parts.next().unwrap_or_default();
        let is_spelt = |filling: &Filling| *filling != Filling::Empty && piece.eq_ignore_ascii_case(filling.token());
        let mut tile = Self::bare(Filling::all().find(is_spelt).ok_or(TOKENS)?);
        for layer in parts.map(str::to_ascii_lowercase) {
            match layer.as_str() {
                "ice" => tile.filling = tile.filling.iced().ok_or("+ice only on a cube, and only once")?,
                "grass" | "grass2" if tile.grass > 0 => return Err("+grass or +grass2 only once"),
                "grass" | "grass2" if !tile.filling.allows_grass() => {
                    return Err("no grass under -, a hive or a chalice box");
                }
                "grass" => tile.grass = 1,
                "grass2" => tile.grass = 2,
                _ => return Err("+ice, +grass or +grass2 after the piece"),
            }
        }
        Ok(tile)
    }
}
