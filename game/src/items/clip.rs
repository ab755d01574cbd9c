//! One of a prefab's animations, as a function of the time since its cue. So each piece can be in a phase of its own.

use std::ops::Range;

use fyrox::core::pool::Handle;
use fyrox::generic_animation::value::BoundValue;
use fyrox::scene::animation::prelude::{Animation, Track, TrackValue, ValueBinding};
use fyrox::scene::node::Node;

use super::Cue;
use crate::render::{Figure, Vec2};

/// A value for a property of one of the prefab's nodes.
pub type PartValue = (Handle<Node>, BoundValue);

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub cue: Cue,
    slice: Range<f32>,
    speed: f32,
    /// The tracks for the position, rotation and scale of the item's own node, which the board also moves.
    body: Vec<Track>,
    parts: Vec<(Handle<Node>, Track)>,
}

impl Clip {
    /// `None` for an animation that takes no time, or never ends.
    pub fn read(animation: &Animation, cue: Cue, item: Handle<Node>) -> Option<Self> {
        let (slice, speed) = (animation.time_slice(), animation.speed());
        let mut clip = Self { cue, slice, speed, body: Vec::new(), parts: Vec::new() };
        for track in animation.tracks_data().data_ref().as_loaded_ref()?.tracks() {
            let Some(binding) = animation.track_bindings().get(&track.id()).filter(|it| it.enabled) else { continue };
            if binding.target == item && !matches!(track.value_binding(), ValueBinding::Property { .. }) {
                clip.body.push(track.clone());
            } else {
                clip.parts.push((binding.target, track.clone()));
            }
        }
        (clip.seconds().is_normal() && clip.seconds() > 0.0).then_some(clip)
    }

    pub fn seconds(&self) -> f32 {
        (self.slice.end - self.slice.start) / self.speed.abs()
    }

    /// How the whole item is moved, turned and stretched, in a cell. A strength of 0 leaves it at rest.
    ///
    /// The tracks count from their resting values, so the clip still fits when the item is resized in the Inspector.
    pub fn motion(&self, seconds: f32, strength: f32) -> Figure {
        let mut motion = Figure::place(Vec2::zeros(), 1.0);
        for track in &self.body {
            let Some((rest, now)) = self.values(track, seconds, strength) else { continue };
            match (now.binding, rest.value, now.value) {
                (ValueBinding::Position, TrackValue::Vector3(rest), TrackValue::Vector3(now)) => {
                    motion.centre = (rest - now).xy();
                }
                (ValueBinding::Scale, TrackValue::Vector3(rest), TrackValue::Vector3(now)) => {
                    motion.size = now.xy().zip_map(&rest.xy(), |now, rest| if rest == 0.0 { now } else { now / rest });
                }
                (ValueBinding::Rotation, TrackValue::UnitQuaternion(rest), TrackValue::UnitQuaternion(now)) => {
                    let turn = rest.rotation_to(&now);
                    motion.turn = 2.0 * turn.k.atan2(turn.w);
                }
                _ => {}
            }
        }
        motion
    }

    /// The values of all other tracks.
    pub fn part_values(&self, seconds: f32, strength: f32) -> impl Iterator<Item = PartValue> {
        self.parts.iter().filter_map(move |(node, track)| Some((*node, self.values(track, seconds, strength)?.1)))
    }

    /// A track's value at rest, and at this moment. A piece breaks from rest, and every other clip ends there.
    fn values(&self, track: &Track, seconds: f32, strength: f32) -> Option<(BoundValue, BoundValue)> {
        let first = if self.speed < 0.0 { self.slice.end } else { self.slice.start };
        let at = |seconds: f32| track.fetch(first + seconds.clamp(0.0, self.seconds()) * self.speed);
        let (rest, mut now) = (at(if self.cue == Cue::Break { 0.0 } else { self.seconds() })?, at(seconds)?);
        now.blend_with(&rest, 1.0 - strength);
        Some((rest, now))
    }
}
