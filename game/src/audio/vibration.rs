//! The sounds that can also be felt.

use std::collections::HashMap;
use std::time::Duration;

use fyrox::asset::manager::ResourceManager;
use fyrox::scene::sound::SoundBufferResource;

use super::effects::request_sound;

/// Names in `data/sounds`, with milliseconds.
const BUZZES: [(&str, u64); 11] = [
    ("pop", 10),
    ("ten", 10),
    ("row", 25),
    ("rocket", 25),
    ("tnt", 40),
    ("prism", 40),
    ("stamp", 40),
    ("combo", 50),
    ("prism_storm", 70),
    ("big_bang", 70),
    ("win", 120),
];

pub struct Vibrations(HashMap<SoundBufferResource, Duration>);

impl Vibrations {
    pub fn new(resources: &ResourceManager) -> Self {
        let buzz = |(name, time)| (request_sound(resources, name), Duration::from_millis(time));
        Self(BUZZES.map(buzz).into())
    }

    /// Of sounds that start together, the strongest is felt.
    pub fn of(&self, sounds: &[SoundBufferResource]) -> Option<Duration> {
        sounds.iter().filter_map(|sound| self.0.get(sound).copied()).max()
    }
}
