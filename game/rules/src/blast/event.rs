use super::{Axis, Colour, Item};
use crate::Cell;

/// One thing that a move caused. Applied in order to the board before the move, the events give the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A cube of the tapped group went.
    Blasted { at: Cell },
    /// The tapped group left a rocket.
    RocketMade { at: Cell, axis: Axis },
    /// A rocket beside the tapped one was used up in their combo.
    Joined { at: Cell },
    /// The rocket in the explosion's centre went off.
    Exploded(Explosion),
    /// A vase took its first hit.
    Cracked { at: Cell },
    /// A cube or an obstacle was hit and is gone.
    Broken { at: Cell, item: Item },
    /// An item dropped to its resting place.
    Fell { from: Cell, to: Cell },
    /// A new cube came in from the top.
    Spawned { at: Cell, colour: Colour },
    /// There was no move. The exchanges, and perhaps a repaint, follow.
    Shuffled,
    /// A shuffle exchanged two cubes.
    Exchanged(Cell, Cell),
    /// A shuffle changed a cube's colour, because no colour occurred twice.
    Repainted { at: Cell, colour: Colour },
}

/// A rocket or a combo going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explosion {
    /// Where the rocket was.
    pub centre: Cell,
    /// What it covers.
    pub reach: Reach,
}

/// The cells that an explosion covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One whole row or column.
    Line(Axis),
    /// Three rows and three columns.
    Combo,
}

impl Explosion {
    /// How many cells it travels to reach this one. `None` if it does not cover it.
    pub fn distance_to(self, cell: Cell) -> Option<u8> {
        let (across, up) = (cell.x.abs_diff(self.centre.x), cell.y.abs_diff(self.centre.y));
        match self.reach {
            Reach::Line(Axis::Row) => (up == 0).then_some(across),
            Reach::Line(Axis::Column) => (across == 0).then_some(up),
            Reach::Combo => [(up <= 1).then_some(across), (across <= 1).then_some(up)].into_iter().flatten().min(),
        }
    }
}
