use super::{Bubble, Flight, Place};
use crate::Colour;

/// One thing that a move caused. A shot gives `Shot`, then its `Popped` and `Fired`, then `Dropped` or
/// `Lowered`, then `Loaded`.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Effect {
    /// The current bubble and the next changed places.
    Swapped,
    /// The current bubble flew, and now hangs where its flight lands.
    Shot { colour: Colour, flight: Flight },
    /// A special went off. Its cause is its own `Popped`, in the wave before.
    Fired { at: Place, bubble: Bubble },
    /// A bubble burst. Its cause is the `Shot`, or else the special that `Fired` at it first.
    Popped { at: Place, bubble: Bubble },
    /// A bubble no longer hung from the ceiling.
    Dropped { at: Place, bubble: Bubble },
    /// The next bubble moved up, and this is the new next one. The opening loads two.
    Loaded(Colour),
    /// A miss brought the ceiling down a row.
    Lowered,
}
