//! What can lie in a cell.

use super::Axis;

/// The colour of a cube, a prism or a balloon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Hue {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Hue {
    /// Every hue.
    pub const ALL: &[Self] = &[Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    /// How a level file spells a cube of it.
    pub fn token(self) -> &'static str {
        Piece::Cube(self).token()
    }
}

/// One of the four cells of a chalice box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Corner {
    BottomLeft,
    BottomRight,
    TopLeft,
    TopRight,
}

/// What can lie in a cell. `docs/blast.md` has the rules of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Goes with its group.
    Cube(Hue),
    /// Stays in place, and in no group, until a hit frees it.
    IcedCube(Hue),
    /// Explodes along its line.
    Rocket(Axis),
    /// Explodes over five by five cells.
    Tnt,
    /// Blasts every free cube of its colour.
    Prism(Hue),
    /// Stays in place until it is hit.
    Box,
    /// A box of two layers.
    DoubleBox,
    /// A box of three layers.
    TripleBox,
    /// Stays in place until an explosion.
    Stone,
    /// Falls, and cracks when hit.
    Vase,
    /// Falls, and goes when hit.
    CrackedVase,
    /// Falls, and goes when hit.
    Balloon,
    /// A balloon that ignores blasts of other colours.
    ColouredBalloon(Hue),
    /// Cannot be harmed, and is collected at the bottom of its column.
    Duck,
    /// Takes a cube after each move that removes none of it.
    Slime,
    /// Stays for good, and gives honey when hit.
    Hive,
    /// A quarter of a box of ten chalices.
    ChaliceBox(Corner),
}

impl Piece {
    /// How a level file spells it.
    pub fn token(self) -> &'static str {
        self.kind().token
    }

    /// Its colour, if it has one.
    pub fn hue(self) -> Option<Hue> {
        match self {
            Self::Cube(hue) | Self::IcedCube(hue) | Self::Prism(hue) | Self::ColouredBalloon(hue) => Some(hue),
            _ => None,
        }
    }

    /// Which special it is, if any.
    pub fn special(self) -> Option<Special> {
        match self {
            Self::Rocket(_) => Some(Special::Rocket),
            Self::Tnt => Some(Special::Tnt),
            Self::Prism(_) => Some(Special::Prism),
            _ => None,
        }
    }
}

/// What a large group leaves, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Special {
    Rocket,
    Tnt,
    Prism,
}
