//! Where the plugin and a running scene's scripts meet.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::sound::SoundBufferResource;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::Materials;
use crate::animation::{Clock, Debris, ItemCue, Life, Placed, Time};
use crate::render::{Area, Placement};
use crate::ui::Layout;

/// What the board is to show in one frame.
#[derive(Clone, Debug, Default)]
pub struct BoardFrame {
    /// From the board's units to the layout's pixels, counted from the middle of the screen.
    pub placement: Placement,
    /// What it covers, in the layout.
    pub area: Area,
    pub placed: Vec<Placed>,
    /// What has happened to its items since the last frame.
    pub cues: Vec<ItemCue>,
}

/// The running game puts this on the root of each scene. It is never saved.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "f18c5d3a-9b72-4e06-a4d1-73e8b6c20f95")]
#[reflect(hide_all)]
pub struct Stage {
    #[visit(skip)]
    pub clock: Clock,
    #[visit(skip)]
    pub layout: Layout,
    /// When the scene came on screen.
    #[visit(skip)]
    pub shown: Time,
    /// `None` while no board is to be seen.
    #[visit(skip)]
    pub board: Option<BoardFrame>,
    /// What the items have broken into, in the board's units.
    #[visit(skip)]
    pub debris: Debris,
    #[visit(skip)]
    pub life: Life,
    /// Something in sight moves for as long as [`Self::life`] is awake.
    #[visit(skip)]
    pub has_life: bool,
    /// The sounds that the items have asked for the plugin to play.
    #[visit(skip)]
    pub sounds: Vec<SoundBufferResource>,
    /// A script sets this to ask for another frame.
    #[visit(skip)]
    pub is_moving: bool,
    /// The engine starts a new scene's scripts a frame late, or later if a resource is loading.
    #[visit(skip)]
    pub has_started: bool,
    #[visit(skip)]
    pub materials: Materials,
}

impl ScriptTrait for Stage {
    fn on_start(&mut self, _: &mut ScriptContext) -> GameResult {
        self.has_started = true;
        Ok(())
    }
}

impl Stage {
    pub fn of(graph: &mut Graph) -> Option<&mut Self> {
        let root = graph.get_root();
        graph[root].try_get_script_mut()
    }

    /// Lends out a scene's stage together with its nodes.
    pub fn with(graph: &mut Graph, work: impl FnOnce(&mut Self, &mut Graph)) {
        let Some(mut stage) = Self::of(graph).map(std::mem::take) else { return };
        work(&mut stage, graph);
        if let Some(place) = Self::of(graph) {
            *place = stage;
        }
    }
}
