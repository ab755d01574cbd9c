//! All motion is a function of the time, so nothing depends on the frame rate.

mod board;
mod clock;
mod debris;
mod ease;
mod life;
mod motion;
mod particles;
mod timeline;

pub use board::{Animation, EFFECTS_LAYER, HEAD_START, ItemCue, effect};
pub use clock::{Clock, Pace, Time};
pub use debris::Debris;
pub use ease::Ease;
pub use life::Life;
pub use motion::{Change, Motion, fade_out, in_turn, pulse, set, together, tween, wiggle};
pub use particles::{Burst, EffectRng};
pub use timeline::{Actor, Piece, Placed, Timeline};
