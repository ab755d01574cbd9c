//! The scenes of the running game, of which one is on at a time.

use std::collections::HashMap;

use blastbox_rules::{GameName, RecordError};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::camera::Camera;
use fyrox::scene::{Scene, SceneContainer};

use super::{AnyTable, BoardSetup, Opening, Showcase, find_script};
use crate::catalogue::entry;
use crate::motion::Clock;
use crate::sound::{Sound, Speakers};

pub struct Stages {
    main: Handle<Scene>,
    boards: HashMap<GameName, Handle<Scene>>,
    /// Sounds have a scene of their own, so that they play on when the screen changes.
    audio: Handle<Scene>,
    speakers: Speakers,
}

impl Stages {
    pub fn new(
        scenes: &mut SceneContainer,
        main: Scene,
        boards: Vec<(GameName, Scene)>,
        (audio, speakers): (Scene, Speakers),
    ) -> Self {
        let mut add = |scene| scenes.add(without_cameras(scene));
        let boards = boards.into_iter().map(|(game, scene)| (game, add(scene))).collect();
        Self { main: add(main), boards, audio: add(audio), speakers }
    }

    /// Turns on a game's scene, or else the main one, which is the home screen's.
    pub fn show(&self, scenes: &mut SceneContainer, game: Option<GameName>) {
        scenes[self.main].enabled.set_value_and_mark_modified(game.is_none());
        for (&name, &board) in &self.boards {
            scenes[board].enabled.set_value_and_mark_modified(game == Some(name));
            if game != Some(name) {
                (entry(name).script.close)(&mut scenes[board].graph);
            }
        }
    }

    pub fn showcase<'a>(&self, scenes: &'a mut SceneContainer) -> Option<&'a mut Showcase> {
        find_script(&mut scenes[self.main].graph)
    }

    pub fn open(
        &self,
        scenes: &mut SceneContainer,
        game: GameName,
        opening: Opening,
        clock: Clock,
    ) -> Result<bool, RecordError> {
        self.boards
            .get(&game)
            .map_or(Ok(false), |&board| (entry(game).script.open)(&mut scenes[board].graph, opening, clock))
    }

    pub fn table<'a>(&self, scenes: &'a mut SceneContainer, game: GameName) -> Option<&'a mut dyn AnyTable> {
        (entry(game).script.table)(&mut scenes[*self.boards.get(&game)?].graph)
    }

    pub fn setup(&self, scenes: &mut SceneContainer, game: GameName) -> Option<BoardSetup> {
        (entry(game).script.setup)(&mut scenes[*self.boards.get(&game)?].graph).cloned()
    }

    pub fn play(&self, scenes: &mut SceneContainer, sound: Sound) {
        self.speakers.play(&mut scenes[self.audio], sound);
    }
}

/// The canvas draws the nodes, so the renderer gets as little to do as it allows.
fn without_cameras(mut scene: Scene) -> Scene {
    for camera in scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Camera>()) {
        camera.set_enabled(false);
    }
    scene.set_skybox(None);
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(1, 1));
    scene
}
