//! The particles that a board's items have thrown, and that are still in the air.

use std::sync::Arc;

use fyrox::asset::manager::ResourceManager;

use super::{Clock, EFFECTS_LAYER, ItemCue, Placed, Time};
use crate::items::{Emission, Moment, Reactions};
use crate::render::{Figure, Vec2};

/// With this many particles in the air more would only hide the board, so a burst has one of each picture.
const CROWD: u32 = 160;

#[derive(Clone, Debug, Default)]
pub struct Debris {
    thrown: Vec<Thrown>,
    throws: u32,
}

#[derive(Clone, Debug)]
struct Thrown {
    reactions: Arc<Reactions>,
    /// An index into their bursts.
    burst: usize,
    origin: Vec2,
    began: Time,
    most: u32,
    seed: u32,
}

impl Thrown {
    fn emission(&self) -> &Emission {
        &self.reactions.bursts[self.burst].2
    }

    fn is_in_the_air(&self, now: Time) -> bool {
        now < self.began + self.emission().burst_seconds()
    }
}

impl Debris {
    pub fn throw(&mut self, ItemCue { cue, place, time, .. }: ItemCue, reactions: &Arc<Reactions>) {
        self.thrown.retain(|thrown| thrown.is_in_the_air(time));
        let crowd: u32 = self.thrown.iter().map(|thrown| thrown.emission().burst_size().min(thrown.most)).sum();
        for (burst, (_, offset, emission)) in reactions.bursts.iter().enumerate().filter(|(_, burst)| burst.0 == cue) {
            self.throws = self.throws.wrapping_add(1);
            let most = if crowd > CROWD { emission.variety() } else { u32::MAX };
            let (reactions, origin) = (reactions.clone(), place + offset);
            self.thrown.push(Thrown { reactions, burst, origin, began: time, most, seed: self.throws });
        }
    }

    pub fn is_moving(&self, now: Time) -> bool {
        self.thrown.iter().any(|thrown| thrown.is_in_the_air(now))
    }

    pub fn at(&self, clock: Clock, resources: &ResourceManager) -> Vec<Placed> {
        let figures = |thrown: &Thrown| {
            let origin = Figure::place(thrown.origin, 1.0).on_layer(EFFECTS_LAYER + 2.0);
            let moment = Moment::Burst { seconds: clock.now - thrown.began, most: thrown.most };
            let figures = thrown.emission().figures(moment, thrown.seed, resources);
            figures.into_iter().map(move |figure| Placed::effect(figure.within(origin)))
        };
        self.thrown.iter().filter(|thrown| !clock.calm && thrown.is_in_the_air(clock.now)).flat_map(figures).collect()
    }
}
