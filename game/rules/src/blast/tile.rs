//! A cell's token: its piece and its layers.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::board::Board;
use super::{Belt, Kind, Piece};
use crate::Cell;

/// What a cell may be, for the message about one that is none of these.
static TOKENS: LazyLock<String> = LazyLock::new(|| {
    let spelt = |kind: &Kind| match &kind.pieces().map(Piece::token).collect::<Vec<_>>()[..] {
        all if *kind == Kind::Cube => format!("{}, rand", all.join(", ")),
        [red, _, _, _, purple, ..] if kind.piece().colour().is_some() => format!("{red} to {purple}"),
        [boss, ..] if *kind == Kind::Boss => (*boss).to_owned(),
        all => all.join(", "),
    };
    let kinds: Vec<_> = Kind::ALL.iter().filter(|&&kind| kind != Kind::IcedCube).map(spelt).collect();
    format!("{}, . or -", kinds.join(", "))
});
const GRASS: [&str; 3] = ["", "+grass", "+grass2"];

/// What a cell holds, apart from grass and a belt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Filling {
    /// There is no cell here.
    Gap,
    /// A cell that holds nothing. Only a game and an adventure level have these.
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

    /// How a level file spells it.
    pub fn token(self) -> &'static str {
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
            Self::Piece(piece) => piece.kind() != Kind::Hive && !piece.kind().is_large(),
            Self::Empty | Self::AnyCube | Self::AnyIcedCube => true,
        }
    }

    pub(super) fn allows_a_belt(self) -> bool {
        match self {
            Self::Gap | Self::AnyIcedCube => false,
            Self::Piece(piece) => piece.kind().spec().falls,
            Self::Empty | Self::AnyCube => true,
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
    /// The belt under it.
    pub belt: Option<Belt>,
}

impl Tile {
    /// A cell with no grass and no belt.
    pub const fn bare(filling: Filling) -> Self {
        Self { filling, grass: 0, belt: None }
    }

    pub(super) fn on(board: &Board, cell: Cell) -> Self {
        match board.shape.bit(cell).filter(|&bit| !board.gaps.meets(bit)) {
            Some(bit) => Self {
                filling: board.piece(bit).map_or(Filling::Empty, Filling::Piece),
                grass: u8::from(board.grass.meets(bit)) + u8::from(board.thick_grass.meets(bit)),
                belt: Belt::ALL.into_iter().find(|&way| board.belts[way as usize].meets(bit)),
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
        self == Self::bare(self.filling)
            && (self.filling == Filling::AnyCube || self.piece().is_some_and(Piece::is_classic))
    }

    /// Whether only the `adventure` rules have this tile.
    pub(super) fn needs_adventure(self) -> bool {
        self.belt.is_some()
            || self.filling == Filling::Empty
            || self.kind().is_some_and(|kind| kind.spec().needs_adventure)
    }

    /// How a level file spells it: the piece, its ice, the grass, and then the belt.
    pub fn token(self) -> &'static str {
        static SPELLINGS: LazyLock<HashMap<Tile, String>> = LazyLock::new(|| {
            let layers =
                (0..=2).flat_map(|grass| [None, Some(Belt::Left), Some(Belt::Right)].map(|belt| (grass, belt)));
            let tiles = Filling::all()
                .flat_map(|filling| layers.clone().map(move |(grass, belt)| Tile { filling, grass, belt }));
            let spelt = |Tile { filling, grass, belt }| {
                let belt = belt.map(|belt| format!("+{}", belt.token())).unwrap_or_default();
                [filling.token(), GRASS[usize::from(grass)], &belt].concat()
            };
            tiles.map(|tile| (tile, spelt(tile))).collect()
        });
        &SPELLINGS[&Self { grass: self.grass.min(2), ..self }]
    }

    /// Reads a level file's token, in any case, spacing and order of layers. The error is what was expected.
    pub fn parse(token: &str) -> Result<Self, &'static str> {
        let mut parts = token.split('+').map(str::trim);
        let piece = parts.next().unwrap_or_default();
        let is_spelt = |filling: &Filling| piece.eq_ignore_ascii_case(filling.token());
        let mut tile = Self::bare(Filling::all().find(is_spelt).ok_or_else(|| TOKENS.as_str())?);
        for layer in parts.map(str::to_ascii_lowercase) {
            match layer.as_str() {
                "ice" => tile.filling = tile.filling.iced().ok_or("+ice only on a cube, and only once")?,
                "grass" | "grass2" if tile.grass > 0 => return Err("+grass or +grass2 only once"),
                "grass" | "grass2" if !tile.filling.allows_grass() => {
                    return Err("no grass under -, a hive, a chalice box or a boss");
                }
                "grass" => tile.grass = 1,
                "grass2" => tile.grass = 2,
                "left" | "right" if tile.belt.is_some() => return Err("+left or +right only once"),
                "left" => tile.belt = Some(Belt::Left),
                "right" => tile.belt = Some(Belt::Right),
                _ => return Err("+ice, +grass, +grass2, +left or +right after the piece"),
            }
        }
        if tile.belt.is_some() && !tile.filling.allows_a_belt() {
            return Err("only a piece that falls, or an empty cell, on a belt");
        }
        Ok(tile)
    }
}
