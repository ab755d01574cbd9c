//! Sound effects.

use std::collections::HashMap;

use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::sound::{self, SoundBufferResource, SoundBuilder};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// An effect of the interface or of a whole board, named like its file in `data/sounds`.
/// The sounds of an item are in its prefab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Click,
    Refuse,
    Gather,
    Combo,
    Shuffle,
    Undo,
    Goal,
    Win,
    Lose,
    Swap,
    Row,
    Tick,
    Unlock,
    Shoot,
    Bounce,
    Shine,
    Step,
    Push,
    Goo,
    Revert,
    Fuse,
    BigBang,
    PrismStorm,
    SlimeSpread,
    Collect,
    BossGlare,
    BossThrow,
    HammerEarned,
    Travel,
    Stamp,
    Star,
}

pub fn request_sound(resources: &ResourceManager, name: &str) -> SoundBufferResource {
    resources.request(format!("data/sounds/{name}.wav"))
}

/// One node for each sound, so that many boxes breaking together are no louder than one.
#[derive(Default)]
pub struct Speakers {
    effects: Vec<SoundBufferResource>,
    nodes: HashMap<SoundBufferResource, Handle<sound::Sound>>,
}

impl Speakers {
    pub fn new(resources: &ResourceManager) -> Self {
        let request = |effect: Sound| request_sound(resources, effect.as_ref());
        Self { effects: Sound::iter().map(request).collect(), nodes: HashMap::new() }
    }

    pub fn buffer(&self, effect: Sound) -> SoundBufferResource {
        self.effects[effect as usize].clone()
    }

    pub fn remove_nodes(&mut self, scene: &mut Scene) {
        for (_, node) in self.nodes.drain() {
            scene.graph.remove_node(node);
        }
    }

    /// The scene has to be the same each time.
    pub fn play(&mut self, scene: &mut Scene, buffer: &SoundBufferResource) {
        let node = *self.nodes.entry(buffer.clone()).or_insert_with(|| {
            let builder = SoundBuilder::new(BaseBuilder::new()).with_buffer(Some(buffer.clone()));
            builder.with_spatial_blend_factor(0.0).build(&mut scene.graph)
        });
        let speaker = &mut scene.graph[node];
        speaker.set_playback_time(0.0);
        speaker.play();
        super::hand_to_mixer(scene);
    }
}
