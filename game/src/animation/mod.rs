//! All motion is a function of the time, so nothing depends on the frame rate.

mod board;
mod clock;
mod ease;
mod particles;
mod timeline;

pub use board::{Animation, EFFECTS_LAYER, ItemCue, effect};
pub use clock::{Clock, Time};
pub use ease::Ease;
pub use particles::{Burst, Scatter};
pub use timeline::{Actor, Change, Piece, Placed, Timeline};
