//! The animations and the particles with which an item answers its cues.

use fyrox::core::color::Color;

use super::{Clip, Cue, Emission};
use crate::render::Vec2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reactions {
    pub clips: Vec<Clip>,
    /// Each with where it starts, in cells from the piece's middle.
    pub bursts: Vec<(Cue, Vec2, Emission)>,
}

impl Reactions {
    pub fn clips_of(&self, cue: Cue) -> impl Iterator<Item = &Clip> {
        self.clips.iter().filter(move |clip| clip.cue == cue)
    }

    /// How long the longest of a cue's clips takes.
    pub fn seconds(&self, cue: Cue) -> f32 {
        self.clips_of(cue).map(Clip::seconds).fold(0.0, f32::max)
    }

    /// The colour of what the item breaks into.
    pub fn debris_tint(&self) -> Color {
        let on_breaking = self.bursts.iter().filter(|burst| burst.0 == Cue::Break).map(|(.., emission)| emission);
        on_breaking.max_by_key(|emission| emission.burst_size()).map_or(Color::WHITE, Emission::first_colour)
    }

    /// The largest share of its height that the item loses as it lands.
    pub fn squash(&self) -> f32 {
        const SAMPLES: u8 = 64;
        let heights = self.clips_of(Cue::Land).flat_map(|clip| {
            (0..SAMPLES).map(|step| clip.motion(clip.seconds() * f32::from(step) / f32::from(SAMPLES), 1.0).size.y)
        });
        (1.0 - heights.fold(1.0, f32::min)).min(0.9)
    }
}
