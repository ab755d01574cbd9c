use crate::Colour;

/// The line along which a rocket fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Axis {
    Row,
    Column,
}

/// What can lie in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// Goes with its group.
    Cube(Colour),
    /// Explodes when tapped or hit.
    Rocket(Axis),
    /// Stays in place until a blast beside it or an explosion.
    Box,
    /// Stays in place until an explosion.
    Stone,
    /// Falls, and cracks when hit.
    Vase,
    /// Falls, and goes when hit.
    CrackedVase,
}

impl Item {
    /// Every item.
    pub const ALL: &[Self] = &[
        Self::Cube(Colour::Red),
        Self::Cube(Colour::Green),
        Self::Cube(Colour::Blue),
        Self::Cube(Colour::Yellow),
        Self::Rocket(Axis::Row),
        Self::Rocket(Axis::Column),
        Self::Box,
        Self::Stone,
        Self::Vase,
        Self::CrackedVase,
    ];

    /// How a level file spells it.
    pub fn token(self) -> &'static str {
        match self {
            Self::Cube(colour) => colour.token(),
            Self::Rocket(Axis::Row) => "hro",
            Self::Rocket(Axis::Column) => "vro",
            Self::Box => "bo",
            Self::Stone => "s",
            Self::Vase => "v",
            Self::CrackedVase => "cv",
        }
    }
}

/// How many of each obstacle are left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goals {
    /// Boxes.
    pub boxes: u32,
    /// Stones.
    pub stones: u32,
    /// Vases, cracked or not.
    pub vases: u32,
}
