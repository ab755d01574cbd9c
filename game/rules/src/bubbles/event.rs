use super::{Bubble, Flight, Place};
use crate::Colour;

/// One thing that a move caused. A shot gives `Shot`, then its `Popped` and `Fired`, then `Dropped` or
/// `Lowered`, then `Loaded`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// The current bubble and the next changed places.
    Swapped,
    /// The current bubble flew, and now hangs where its flight lands.
    Shot { colour: Colour, flight: Flight },
    /// A special went off, some time after its own `Popped`. Those beside the shot are link 0, and those that link
    /// `n` marked are link `n + 1`. The pops that it causes follow at once.
    Fired { at: Place, bubble: Bubble, link: u8 },
    /// `by` is the special that marked it first: `None` in the shot's group, and for the specials beside the shot.
    Popped { at: Place, bubble: Bubble, by: Option<Place> },
    /// It no longer hung from the ceiling.
    Dropped { at: Place, bubble: Bubble },
    /// The next bubble moved up, and this is the new next one. The opening loads two.
    Loaded(Colour),
    /// A miss brought the ceiling down a row.
    Lowered,
}
