//! Sound effects. Without an audio device they simply never advance.

use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::sound::{self, SoundBuffer, SoundBuilder};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// An effect, named like its file in `data/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Click,
    Refuse,
    Pop,
    Gather,
    Rocket,
    Combo,
    Box,
    Stone,
    Crack,
    Vase,
    Land,
    Shuffle,
    Undo,
    Goal,
    Win,
    Lose,
    Swap,
    Row,
    Ten,
    Tick,
    Unlock,
    Shoot,
    Bounce,
    Zap,
    Boom,
    Shine,
    Step,
    Push,
    Crush,
    Magnet,
    Goo,
    Revert,
}

/// One node for each effect, so that many boxes breaking together are no louder than one.
pub struct Speakers(Vec<Handle<sound::Sound>>);

impl Speakers {
    pub fn new(scene: &mut Scene, resources: &ResourceManager) -> Self {
        let speaker = |effect: Sound| {
            SoundBuilder::new(BaseBuilder::new().with_name(effect))
                .with_buffer(Some(resources.request::<SoundBuffer>(format!("data/sounds/{}.wav", effect.as_ref()))))
                .with_spatial_blend_factor(0.0)
                .build(&mut scene.graph)
        };
        Self(Sound::iter().map(speaker).collect())
    }

    pub fn play(&self, scene: &mut Scene, effect: Sound) {
        let speaker = &mut scene.graph[self.0[effect as usize]];
        speaker.set_playback_time(0.0);
        speaker.play();
    }
}
