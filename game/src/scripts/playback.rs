//! The animations that one piece is playing.

use std::sync::Arc;

use super::Stage;
use crate::animation::{Life, Time};
use crate::items::{Cue, PartValue, Reactions};
use crate::render::Figure;

#[derive(Clone, Debug, Default)]
pub struct Playback {
    /// The board fills these in, as a piece's node is a copy without its prefab's animations.
    pub reactions: Arc<Reactions>,
    /// The cues whose clips are under way, and since when.
    begun: Vec<(Cue, Time)>,
}

impl Playback {
    pub fn begin(&mut self, cue: Cue, time: Time) {
        self.begun.retain(|&(other, _)| other != cue);
        self.begun.extend(self.reactions.clips_of(cue).next().map(|_| (cue, time)));
    }

    /// Moves the place that the board gives the piece by all clips together, and gives the values for its parts.
    pub fn pose(&mut self, place: Figure, stage: &mut Stage) -> (Figure, Vec<PartValue>) {
        let (Stage { clock, life, .. }, mut figure, mut values) = (&*stage, place, Vec::new());
        let idle = self.reactions.clips_of(Cue::Idle).map(|clip| {
            let loops = life.seconds / Time::from(clip.seconds()) + Life::phase(place.centre);
            (clip, loops.rem_euclid(1.0) as f32 * clip.seconds(), life.strength)
        });
        let cued = self.begun.iter().flat_map(|&(cue, time)| {
            let strength = if clock.calm { 0.0 } else { 1.0 };
            self.reactions.clips_of(cue).map(move |clip| (clip, (clock.now - time) as f32, strength))
        });
        for (clip, seconds, strength) in idle.chain(cued) {
            figure = clip.motion(seconds, strength).within(figure);
            values.extend(clip.part_values(seconds, strength));
        }

        // A broken piece keeps its last pose until the board takes its node back.
        self.begun
            .retain(|&(cue, time)| cue == Cue::Break || clock.now < time + Time::from(self.reactions.seconds(cue)));
        stage.is_moving |= !self.begun.is_empty();
        stage.has_life |= self.reactions.clips_of(Cue::Idle).next().is_some();
        (figure, values)
    }

    /// Ends every clip, and gives the values that put the parts back at rest.
    pub fn stop(&mut self) -> Vec<PartValue> {
        let clips = self.begun.drain(..).flat_map(|(cue, _)| self.reactions.clips_of(cue));
        clips.flat_map(|clip| clip.part_values(0.0, 0.0)).collect()
    }
}
