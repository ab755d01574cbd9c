//! Sound effects and music. Without an audio device they simply never advance.

mod effects;
mod music;
mod vibration;

pub use effects::{Sound, Speakers};
pub use music::Music;
pub use vibration::Vibrations;
