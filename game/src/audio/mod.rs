//! Sound effects and music. Without an audio device they simply never advance.

mod effects;
mod music;
mod vibration;

use fyrox::scene::Scene;

use crate::render::vec2;
pub use effects::{Sound, Speakers};
pub use music::Music;
pub use vibration::Vibrations;

/// The engine would only pass a sound node on to its mixer in its next update, a whole frame later.
fn hand_to_mixer(scene: &mut Scene) {
    scene.update(vec2(1.0, 1.0), 0.0, Default::default());
}
