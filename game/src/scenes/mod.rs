//! The running game's scenes: one is on at a time, and the canvas draws its rectangles.
//!
//! A scene camera would cost many times as much, and its tone mapping changes the colours.

mod drawing;
mod faults;
mod places;
mod players;
mod scenery;

use std::collections::HashMap;

use blastbox_rules::GameName;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::camera::Camera;
use fyrox::scene::node::Node;
use fyrox::scene::sound::{Renderer, SoundBufferResource};
use fyrox::scene::{Scene, SceneContainer};

pub use faults::faults;

use crate::animation::{Clock, Debris, Life, Pace, Time};
use crate::audio::{Music, Sound, Speakers};
use crate::render::{Layers, Placement, Transform, Vec2};
use crate::scripts::{Board, BoardFrame, Stage, board_transform, find_board};
use crate::ui::Layout;
use drawing::SceneDrawer;
use places::{Crossfade, PlaceInScene};
pub use scenery::Scenery;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SceneId {
    Home,
    /// What is behind a screen that has no scene of its own.
    Backdrop,
    Game(GameName),
}

impl SceneId {
    pub fn all() -> impl Iterator<Item = Self> {
        GameName::ALL.iter().copied().map(Self::Game).chain([Self::Backdrop, Self::Home])
    }

    pub fn path(self) -> String {
        match self {
            Self::Home => "data/scenes/main.rgs".into(),
            Self::Backdrop => "data/scenes/backdrop.rgs".into(),
            Self::Game(game) => format!("data/scenes/{game}.rgs"),
        }
    }
}

pub struct Scenes {
    /// Each with the node of its board script, if it has one.
    loaded: HashMap<SceneId, (Handle<Scene>, Handle<Node>)>,
    shown: Option<SceneId>,
    /// Sounds have a scene of their own, so that they play on when the screen changes.
    audio: Handle<Scene>,
    speakers: Speakers,
    pub music: Music,
    visits: HashMap<SceneId, PlaceInScene>,
    /// The name of the place on show.
    place: String,
    /// How the backdrop is zoomed. `None` while the screen covers it.
    view: Option<Placement>,
    crossfade: Crossfade,
    drawer: SceneDrawer,
    /// In this frame a place or a texture is on its way.
    pub is_loading: bool,
}

impl Scenes {
    pub fn new(all: &mut SceneContainer, speakers: Speakers) -> Self {
        let audio = all.add(without_cameras(Scene::new()));
        let music = Music::new(all.add(without_cameras(Scene::new())));
        Self {
            loaded: Default::default(),
            shown: Default::default(),
            audio,
            speakers,
            music,
            visits: Default::default(),
            place: Default::default(),
            view: None,
            crossfade: Default::default(),
            drawer: Default::default(),
            is_loading: Default::default(),
        }
    }

    pub fn add(&mut self, all: &mut SceneContainer, scenes: Vec<(SceneId, Scene)>) {
        for (id, scene) in scenes {
            let mut scene = without_cameras(scene);
            let (root, board) = (scene.graph.get_root(), find_board(&scene.graph).unwrap_or_default());
            scene.graph[root].add_script(Stage::default());
            // Binaural sound only works on the engine's own long blocks, and the output asks for short ones.
            scene.graph.sound_context.state().set_renderer(Renderer::Default);
            places::set_backdrop_apart(&mut scene.graph);
            players::take_over(&mut scene.graph, root);
            switch(&mut scene, false);
            self.loaded.insert(id, (all.add(scene), board));
        }
    }

    /// Puts newer copies in the place of all scenes. Music and sounds play on.
    pub fn replace(&mut self, all: &mut SceneContainer, scenes: Vec<(SceneId, Scene)>) {
        for (_, (scene, _)) in self.loaded.drain() {
            all.remove(scene);
        }
        self.shown = None;
        self.visits.clear();
        self.crossfade.forget_place();
        self.drawer = SceneDrawer::default();
        self.add(all, scenes);
    }

    /// A speaker keeps the rate and the length that its sound had, so none may outlive a change of that file.
    pub fn drop_speakers(&mut self, all: &mut SceneContainer) {
        self.speakers.remove_nodes(&mut all[self.audio]);
    }

    /// Makes a scene the one that is on, and moves its animations on. Says how its board's node moves the board.
    pub fn show(&mut self, all: &mut SceneContainer, id: SceneId, clock: Clock, last_input: Time) -> Transform {
        let (scene, board) = self.loaded[&id];
        let earlier = self.shown.replace(id);
        if earlier != Some(id) {
            if let Some(earlier) = earlier {
                self.put_away(all, earlier);
            }
            switch(&mut all[scene], true);
            Stage::with(&mut all[scene].graph, |stage, _| {
                stage.shown = clock.now;
                stage.debris = Debris::default();
                stage.life = Life::starting(clock.now);
            });
        }
        let graph = &mut all[scene].graph;
        Stage::with(graph, |stage, graph| {
            stage.clock = clock;
            stage.is_moving = false;
            stage.has_life = false;
            stage.life.advance(clock, last_input);
            players::advance(graph, stage);
        });
        board_transform(graph, board)
    }

    /// Shows a place behind the scene that is on, or with `None` that scene's own.
    pub fn visit(&mut self, all: &mut SceneContainer, place: Option<&str>, resources: &ResourceManager) {
        let Some(id) = self.shown else { return };
        let (scene, visit) = (&mut all[self.loaded[&id].0], self.visits.entry(id).or_default());
        self.is_loading = visit.go_to(place, scene, resources);
        self.place = visit.name(&scene.graph, resources);
    }

    /// Shows the place's things as mended or run down. Gives where the scenery's focus is in the layout.
    pub fn dress(&mut self, all: &mut SceneContainer, scenery: &Scenery, layout: Layout, clock: Clock) -> Option<Vec2> {
        let (id, middle) = (self.shown?, layout.safe.centre());
        let graph = &mut all[self.loaded[&id].0].graph;
        let focus = self.visits.get_mut(&id)?.things.show(graph, scenery, clock.calm).map(|focus| middle + focus);
        self.view = (!scenery.is_covered).then(|| Placement::zoom(focus.unwrap_or(middle), scenery.zoom));
        focus
    }

    /// Zooms the backdrop, lays the last place over this one while it fades, and says whether it does.
    pub fn fade(&mut self, layers: &mut Layers, is_loading: bool, clock: Clock) -> bool {
        match self.view {
            Some(view) => {
                layers.backdrop.iter_mut().for_each(|quad| quad.corners = quad.corners.map(|it| view.outward(it)))
            }
            None => layers.backdrop.clear(),
        }
        self.crossfade.cover(
            &mut layers.backdrop,
            if self.view.is_some() { &self.place } else { "" },
            is_loading,
            clock,
        )
    }

    pub fn play_music(&mut self, all: &mut SceneContainer, is_audible: bool) {
        if is_audible { self.music.play(all, &self.place) } else { self.music.pause(all) }
    }

    /// Tells the scripts what to show. The engine runs them next.
    pub fn direct(&self, all: &mut SceneContainer, layout: Layout, board: Option<BoardFrame>) {
        if let Some(stage) = self.stage(all) {
            (stage.layout, stage.board) = (layout, board);
        }
    }

    /// Until its scripts have run, the scene that is on lacks its pictures and its pieces.
    pub fn has_started(&self, all: &mut SceneContainer) -> bool {
        self.stage(all).is_some_and(|stage| stage.has_started)
    }

    /// Copies the rectangles and the particles as the scripts have left them, and says how soon they change.
    pub fn draw(&mut self, all: &mut SceneContainer, resources: &ResourceManager, layers: &mut Layers) -> Pace {
        let Some(&mut Stage { layout, life, is_moving, has_life, .. }) = self.stage(all) else { return Pace::Rest };
        let Some((scene, board)) = self.shown.map(|id| self.loaded[&id]) else { return Pace::Rest };
        let drawn = self.drawer.draw(&all[scene].graph, board, layout, life, resources, layers);
        self.is_loading |= drawn.lacks_a_texture;
        match (has_life || drawn.has_particles) && self.view.is_some() && life.is_awake() {
            _ if is_moving => Pace::Full,
            true => Pace::Idle,
            false => Pace::Rest,
        }
    }

    /// The given sound effects and what the items have asked for, each once.
    pub fn take_sounds(&mut self, all: &mut SceneContainer, effects: &[Sound]) -> Vec<SoundBufferResource> {
        let of_items = self.stage(all).map(|stage| std::mem::take(&mut stage.sounds)).unwrap_or_default();
        let mut sounds = Vec::new();
        for buffer in effects.iter().map(|&effect| self.speakers.buffer(effect)).chain(of_items) {
            if !sounds.contains(&buffer) {
                sounds.push(buffer);
            }
        }
        sounds
    }

    pub fn play(&mut self, all: &mut SceneContainer, sounds: &[SoundBufferResource], is_audible: bool) {
        for buffer in sounds {
            self.speakers.play(&mut all[self.audio], buffer);
        }
        if let Some(id) = self.shown {
            // For the sound nodes that the scene itself may have.
            all[self.loaded[&id].0].graph.sound_context.state().pause(!is_audible);
        }
    }

    fn stage<'a>(&self, all: &'a mut SceneContainer) -> Option<&'a mut Stage> {
        Stage::of(&mut all[self.loaded[&self.shown?].0].graph)
    }

    fn put_away(&mut self, all: &mut SceneContainer, id: SceneId) {
        let (scene, node) = self.loaded[&id];
        switch(&mut all[scene], false);
        self.visits.entry(id).or_default().leave(&mut all[scene].graph);
        if node.is_some() {
            Board::clear(&mut all[scene].graph, node);
        }
    }
}

fn switch(scene: &mut Scene, is_on: bool) {
    scene.enabled.set_value_and_mark_modified(is_on);
    scene.graph.sound_context.state().pause(!is_on);
}

/// The canvas draws the nodes, so the renderer gets as little to do as it allows.
pub fn without_cameras(mut scene: Scene) -> Scene {
    for camera in scene.graph.pair_iter_mut().filter_map(|(_, node)| node.cast_mut::<Camera>()) {
        camera.set_enabled(false);
    }
    scene.set_skybox(None);
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(1, 1));
    scene
}
