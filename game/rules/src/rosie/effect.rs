use super::{Direction, Kind, Spot};

/// One thing that a move caused. Applied in order to the picture before the move, they give the picture after it.
///
/// The `Walked`, `Carried`, `Moved`, `Crushed` and `Squeezed` of a move follow each other and happen at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Effect {
    /// Rosie faces another way.
    Turned(Direction),
    /// Rosie took a step.
    Walked { to: Spot, is_pushing: bool },
    /// A reverted block moved her along.
    Carried { to: Spot },
    /// The cells of one block, or of the free slices of goo, moved on from here.
    Moved { cells: Vec<Spot>, direction: Direction },
    /// A paper block is gone.
    Crushed { cells: Vec<Spot> },
    /// A cell of goo emerged elsewhere, or was destroyed.
    Squeezed { from: Spot, to: Option<Spot> },
    /// Goo became several blocks, the largest first.
    Split { pieces: Vec<Vec<Spot>> },
    /// Two blocks became this one.
    Joined { kind: Kind, cells: Vec<Spot> },
    /// All that was not held dropped one cell from here.
    Fell { cells: Vec<Spot>, with_rosie: bool },
    /// Rosie came out of the goo that entered her cell.
    Emerged { to: Spot },
    /// A block took her place, and the game is lost.
    Died,
    /// Rosie started or stopped steering.
    Steering(bool),
}
