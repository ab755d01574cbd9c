//! The home screen's logo and stars drop into the places that the scene gives them.

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::Stage;
use crate::animation::{Actor, Change, Ease, Placed, Time, tween};
use crate::render::{Figure, Vec2, vec2};

/// Brings in the children of its node one after another, each time that its scene comes on screen.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c4a1d7be-52f0-4c8a-b1e3-6d90a7f3e215")]
pub struct Showcase {
    /// Seconds from the first child's entrance to the last one's.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub entrance: f32,
    /// Each child, with the position and the scale that the scene gives it.
    #[visit(skip)]
    #[reflect(hidden)]
    pub places: Vec<(Handle<Node>, Vector3<f32>, Vector3<f32>)>,
    /// Once they are in place they are left alone, so that an animation can move them.
    #[visit(skip)]
    #[reflect(hidden)]
    pub finished: Option<Time>,
}

impl ScriptTrait for Showcase {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &context.scene.graph;
        let place = |&child: &Handle<Node>| {
            let transform = graph[child].local_transform();
            (child, **transform.position(), **transform.scale())
        };
        self.places = graph[context.handle].children().iter().map(place).collect();
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Stage::with(&mut context.scene.graph, |stage, graph| {
            if self.finished == Some(stage.shown) {
                return;
            }
            let mut is_moving = false;
            for (index, &(child, position, scale)) in self.places.iter().enumerate() {
                let delay = Time::from(self.entrance) * index as Time / self.places.len() as Time;
                let actor = entrance(if stage.clock.calm { Time::MIN } else { stage.shown + delay }, scale.y);
                let Figure { centre, size, .. } = actor.tweened(stage.clock).figure;
                let size = if stage.clock.now < actor.enters { Vec2::zeros() } else { size };
                let stretch = vec2(size.x * scale.x, size.y).push(scale.z);
                graph[child].local_transform_mut().set_position(position - centre.push(0.0)).set_scale(stretch);
                is_moving |= actor.is_moving(stage.clock.now);
            }
            self.finished = Some(stage.shown).filter(|_| !is_moving);
            stage.is_moving |= is_moving;
        });
        Ok(())
    }
}

/// For something that is one unit wide and this high, and ends up at the origin.
fn entrance(start: Time, height: f32) -> Actor {
    let mut actor = Actor::new(Placed::effect(Figure::place(vec2(0.0, -0.6), 1.0).sized(vec2(1.0, height))));
    actor
        .play(start + 0.05, tween(0.2, Ease::In, Change::MoveTo(Vec2::zeros())))
        .squash(start + 0.25, 0.14)
        .pop_in(start, 0.25);
    actor
}
