//! The main scene: the logo and the stars round it, which drop into the places that the scene gives them.

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptTrait};
use strum::IntoEnumIterator;

use super::nodes::pose;
use super::{SceneDraft, read_figure, show_on_canvas};
use crate::draw::{Figure, Sprite, Vec2, vec2};
use crate::motion::{Change, Clock, Ease, Time, Timeline};

pub const MAIN_SCENE: &str = "data/scenes/main.rgs";

/// Brings in the children of its node one after another, each time that the home screen opens.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c4a1d7be-52f0-4c8a-b1e3-6d90a7f3e215")]
pub struct Showcase {
    /// Seconds from the first child's entrance to the last one's.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    entrance: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    show: Timeline<Handle<Node>>,
    /// Its `now` counts from the opening of the home screen.
    #[visit(skip)]
    #[reflect(hidden)]
    clock: Clock,
}

impl Showcase {
    /// What the scene takes up, in its own units.
    pub const EXTENT: Vec2 = vec2(9.0, 2.7);

    /// Sets the moment to show, and says whether more is to come.
    pub fn seek(&mut self, clock: Clock) -> bool {
        self.clock = clock;
        self.show.actors.is_empty() || self.show.is_moving(clock.now)
    }

    fn plan(&mut self, graph: &Graph, children: &[Handle<Node>]) {
        for (index, &child) in children.iter().enumerate() {
            let Some(sprite) = Sprite::iter().find(|sprite| sprite.as_ref() == graph[child].tag()) else { continue };
            let start = Time::from(self.entrance) * index as Time / children.len() as Time;
            let place = read_figure(&graph[child], sprite);
            let mut above = place;
            above.centre.y -= 0.6;
            self.show
                .add(child, above)
                .pop_in(start, 0.25)
                .tween(start + 0.05, 0.2, Ease::In, Change::MoveTo(place.centre))
                .land(start + 0.25, 0.14);
        }
    }

    pub fn build_scene(draft: &mut SceneDraft) {
        use Sprite::{Logo, Star};
        let showcase = draft.stage("Showcase");
        draft.scene.graph[showcase].add_script(Self { entrance: 0.35, ..Self::default() });
        draft.figure("Logo", Figure::new(Logo, Vec2::zeros(), 7.0), showcase);
        for (x, y, width) in [(-4.0, 0.7, 0.6), (-3.7, -0.7, 0.4), (4.0, 0.6, 0.7), (4.2, -0.5, 0.35)] {
            draft.figure("Star", Figure::new(Star, vec2(x, y), width).turned(x * 0.07).on_layer(1.0), showcase);
        }
    }
}

impl ScriptTrait for Showcase {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        if self.show.actors.is_empty() {
            self.plan(graph, graph.try_get_node(context.handle)?.children());
        }
        let clock = if self.clock.calm { Clock { now: Time::MAX, calm: true } } else { self.clock };
        for actor in &self.show.actors {
            let node = graph.try_get_node_mut(actor.role)?;
            match actor.pose(clock) {
                Some(figure) => pose(node, &figure),
                None => _ = node.set_visibility(false),
            }
        }
        show_on_canvas(graph, context.handle, context.user_interfaces);
        Ok(())
    }
}
