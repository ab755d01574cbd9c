//! What can lie in a cell: the table of kinds, and a module for each kind that does more than break.

pub(super) mod belt;
pub(super) mod boss;
pub(super) mod chalices;
pub(super) mod duck;
pub(super) mod gate;
pub(super) mod grass;
pub(super) mod hive;
mod kinds;
pub(super) mod large;
pub(super) mod slime;
mod spec;
pub(super) mod spout;
mod table;

use std::fmt;

pub(super) use kinds::Kinds;
pub use spec::{GoalSpec, Spec, Variant, Weakness};
pub use table::Kind;

use super::Goal;
use crate::Colour;

/// One variant of one kind, such as a red cube or a box of two layers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    kind: Kind,
    /// An index into the kind's variants.
    variant: u8,
}

impl Piece {
    /// Every piece, in the order of the table.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Kind::ALL.iter().flat_map(|kind| kind.pieces())
    }

    /// The piece that a level file spells exactly like this.
    pub fn of_token(token: &str) -> Option<Self> {
        Self::all().find(|piece| piece.token() == token)
    }

    /// A free cube.
    pub const fn cube(colour: Colour) -> Self {
        Kind::Cube.in_colour(colour)
    }

    /// The piece's row in the table.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// What sets the piece apart from the others of its kind.
    pub fn variant(self) -> &'static Variant {
        &self.kind.spec().variants[usize::from(self.variant)]
    }

    /// The piece's spelling in level files.
    pub fn token(self) -> &'static str {
        self.variant().token
    }

    /// Only some kinds have a colour.
    pub fn colour(self) -> Option<Colour> {
        self.variant().colour
    }

    /// Which special the piece is, if any.
    pub fn special(self) -> Option<Special> {
        match self.kind {
            Kind::RowRocket | Kind::ColumnRocket => Some(Special::Rocket),
            Kind::Tnt => Some(Special::Tnt),
            Kind::Prism => Some(Special::Prism),
            _ => None,
        }
    }

    /// The stem of the piece's tip.
    pub fn topic(self) -> Option<&'static str> {
        self.variant().topic.or(self.kind.spec().topic)
    }

    /// Whether a level with only such pieces can be a classic one, whose records have version 1 of the rules.
    pub fn is_classic(self) -> bool {
        ["r", "g", "b", "y", "hro", "vro", "bo", "s", "v", "cv"].contains(&self.token())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.token())
    }
}

impl Kind {
    /// The piece that stands for the kind, and the only one of a kind without variants.
    pub const fn piece(self) -> Piece {
        Piece { kind: self, variant: 0 }
    }

    /// Each variant of the kind.
    pub fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        (0..self.spec().variants.len() as u8).map(move |variant| Piece { kind: self, variant })
    }

    /// The piece of this colour, for a kind that comes in every colour.
    pub const fn in_colour(self, colour: Colour) -> Piece {
        assert!(self.spec().variants[0].colour.is_some());
        Piece { kind: self, variant: colour as u8 }
    }

    /// Whether a piece of the kind covers two by two cells.
    pub fn is_large(self) -> bool {
        self.piece().variant().corner.is_some()
    }

    /// The goal that counts the kind's pieces while they are on the board.
    pub fn goal(self) -> Option<Goal> {
        self.spec().goal.map(|goal| match goal {
            GoalSpec::Own { .. } => Goal::Clear(self),
            GoalSpec::Shared(other) => Goal::Clear(other),
        })
    }
}

/// The line along which a rocket fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Axis {
    Row,
    Column,
}

/// One of the four cells of a large piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Corner {
    BottomLeft,
    BottomRight,
    TopLeft,
    TopRight,
}

/// What a large group leaves, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Special {
    Rocket,
    Tnt,
    Prism,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_token_is_one_pieces_and_each_obstacle_has_a_variant_and_a_cost_for_every_stage_of_damage() {
        for piece in Piece::all() {
            assert_eq!(Piece::of_token(piece.token()).map(Piece::kind), Some(piece.kind));
            let (spec, hits) = (piece.kind.spec(), piece.variant().hits);
            let is_next = |other: &Variant| other.hits + 1 == hits && other.colour == piece.colour();
            assert!(hits == 1 || spec.variants.iter().any(is_next), "{piece:?}");
            assert!(spec.goal.is_none() || spec.costs.len() >= hits.into(), "{piece:?}");
        }
    }
}
