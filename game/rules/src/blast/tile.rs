//! A cell's token: its piece and its layers.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::board::Board;
use super::{Kind, Piece};
use crate::Cell;

/// What a cell may be, for the message about one that is none of these.
static TOKENS: LazyLock<String> = LazyLock::new(|| {
    let spelt = |kind: &Kind| match &kind.pieces().map(Piece::token).collect::<Vec<_>>()[..] {
        all if *kind == Kind::Cube => format!("{}, rand", all.join(", ")),
        [red, .., purple] if kind.piece().colour().is_some() => format!("{red} to {purple}"),
        all => all.join(", "),
    };
    let kinds: Vec<_> = Kind::ALL.iter().filter(|&&kind| kind != Kind::IcedCube).map(spelt).collect();
    format!("{} or -", kinds.join(", "))
});
const GRASS: [&str; 3] = ["", "+grass", "+grass2"];

/// What a cell holds, apart from grass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        let pieces = Piece::all().map(Self::Piece);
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
            Self::Piece(cube) if cube.kind() == Kind::Cube => {
                Some(Self::Piece(Kind::IcedCube.in_colour(cube.colour()?)))
            }
            _ => None,
        }
    }

    pub(super) fn allows_grass(self) -> bool {
        match self {
            Self::Gap => false,
            Self::Piece(piece) => ![Kind::Hive, Kind::ChaliceBox].contains(&piece.kind()),
            Self::Empty | Self::AnyCube | Self::AnyIcedCube => true,
        }
    }
}

/// One cell of a level or of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// What it holds.
    pub filling: Filling,
    /// The cell's layers of grass: 0, 1 or 2.
    pub grass: u8,
}

impl Tile {
    pub(super) const fn bare(filling: Filling) -> Self {
        Self { filling, grass: 0 }
    }

    pub(super) fn on(board: &Board, cell: Cell) -> Self {
        match board.shape.bit(cell).filter(|&bit| !board.gaps.meets(bit)) {
            Some(bit) => Self {
                filling: board.piece(bit).map_or(Filling::Empty, Filling::Piece),
                grass: u8::from(board.grass.meets(bit)) + u8::from(board.thick_grass.meets(bit)),
            },
            None => Self::bare(Filling::Gap),
        }
    }

    /// The tile's piece, if that is certain.
    pub fn piece(self) -> Option<Piece> {
        if let Filling::Piece(piece) = self.filling { Some(piece) } else { None }
    }

    /// The kind of its piece, if that is certain.
    pub fn kind(self) -> Option<Kind> {
        self.piece().map(Piece::kind)
    }

    /// Whether a classic level may have this tile.
    pub(super) fn is_classic(self) -> bool {
        self.grass == 0 && (self.filling == Filling::AnyCube || self.piece().is_some_and(Piece::is_classic))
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
        let mut tile = Self::bare(Filling::all().find(is_spelt).ok_or_else(|| TOKENS.as_str())?);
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
