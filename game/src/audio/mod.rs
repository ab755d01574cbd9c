//! Sound effects and music. Without an audio device they simply never advance.

mod effects;
mod music;

pub use effects::{Sound, Speakers};
pub use music::Music;
