//! The loop of the place on screen, which is synthesised from its notes while it plays.

use blastbox_music::{Player, SAMPLE_RATE, Tune};
use fyrox::core::log::Log;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::sound::{DataSource, SoundBufferResource, SoundBuilder, Status};
use fyrox::scene::{Scene, SceneContainer};
use fyrox_sound::buffer::{RawStreamingDataSource, SoundBufferResourceExtension};

use crate::assets;

/// The tune for a place that has no tune of its own.
const THEME: &str = "dusk";

pub struct Music {
    /// The music has a scene to itself, which can be paused at once, even if no frame follows.
    scene: Handle<Scene>,
    playing: Option<Playing>,
}

struct Playing {
    name: String,
    /// The tune starts again if its file changes.
    notes: &'static [u8],
    node: Handle<Node>,
}

impl Music {
    pub fn new(scene: Handle<Scene>) -> Self {
        Self { scene, playing: None }
    }

    /// Goes on with a place's tune, or starts it.
    pub fn play(&mut self, all: &mut SceneContainer, place: &str) {
        let notes = |name: &str| assets::file(&format!("data/music/{name}.tune"));
        let (name, graph) = (if notes(place).is_some() { place } else { THEME }, &mut all[self.scene].graph);
        graph.sound_context.state().pause(false);
        let notes = notes(name).unwrap_or_default();
        if self.playing.as_ref().is_some_and(|playing| playing.name == name && playing.notes == notes) {
            return;
        }
        let stream = Tune::parse(&String::from_utf8_lossy(notes))
            .inspect_err(|error| Log::err(format!("{name}.tune: {error}")))
            .map(|tune| DataSource::RawStreaming(Box::new(Stream(Player::new(&tune)))));
        let buffer = stream.ok().and_then(|stream| SoundBufferResource::new_streaming(stream).ok());
        let sound = SoundBuilder::new(BaseBuilder::new()).with_buffer(buffer).with_status(Status::Playing);
        let node = graph.add_node(sound.with_spatial_blend_factor(0.0).build_node());
        if let Some(earlier) = self.playing.replace(Playing { name: name.to_owned(), notes, node }) {
            graph.remove_node(earlier.node);
        }
        super::hand_to_mixer(&mut all[self.scene]);
    }

    pub fn pause(&self, all: &SceneContainer) {
        all[self.scene].graph.sound_context.state().pause(true);
    }

    /// The name of the tune that is to be heard.
    pub fn audible(&self, all: &SceneContainer) -> Option<&str> {
        let graph = &all[self.scene].graph;
        let Playing { name, node, .. } = self.playing.as_ref().filter(|_| !graph.sound_context.state().is_paused())?;
        let sound = graph[*node].as_sound();
        (sound.buffer().is_some() && sound.status() == Status::Playing).then_some(name)
    }
}

#[derive(Debug)]
struct Stream(Player);

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl RawStreamingDataSource for Stream {
    fn sample_rate(&self) -> usize {
        SAMPLE_RATE as usize
    }

    fn channel_count(&self) -> usize {
        1
    }

    /// A tune never ends, but the engine panics at a length of nothing.
    fn channel_duration_in_samples(&self) -> usize {
        u32::MAX as usize
    }
}
