use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::{Stage, UNIT};
use crate::render::{Vec2, vec2};
use crate::ui::DESIGN;

/// Fits its node to a window that is wider or higher than the 10.8 by 19.2 units that a scene is made for.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "27b4e8d5-c09a-4163-8f7e-d5a1306c94b8")]
#[visit(optional)]
pub struct Anchor {
    /// At 1 it keeps its distance from the top edge, at -1 from the bottom edge, and at 0 from the middle.
    #[reflect(min_value = -1.0, max_value = 1.0, step = 0.1)]
    pub pull: InheritableVariable<f32>,
    /// The node keeps its distance from all four edges, by growing. This is for a rectangle, such as a sky.
    pub stretches: InheritableVariable<bool>,
    /// The node grows with the window's height and keeps its shape. This is for a painting that is as high as the screen.
    pub covers: InheritableVariable<bool>,
    /// The edges that count are those of the part that is clear of notches and system bars.
    pub avoids_notches: InheritableVariable<bool>,
    /// The node is drawn again this many units to the left and right, until the window is full. 0 draws it once.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub repeats_every: InheritableVariable<f32>,
    /// How far it has been moved and grown. Only the change is applied, so an animation can move it too.
    #[visit(skip)]
    #[reflect(hidden)]
    pub applied: [Vec2; 2],
}

impl ScriptTrait for Anchor {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(layout) = Stage::of(&mut context.scene.graph).map(|stage| stage.layout) else { return Ok(()) };
        let edges = if *self.avoids_notches { layout.safe } else { layout.window };
        let (offset, spare) = ((layout.safe.centre() - edges.centre()) / UNIT, (edges.size() - DESIGN) / UNIT);
        let wanted = if *self.stretches {
            [offset, spare]
        } else if *self.covers {
            let size = context.scene.graph[context.handle].local_transform().scale().xy() - self.applied[1];
            [offset, size * (edges.height / DESIGN.y - 1.0)]
        } else {
            [vec2(0.0, self.pull.abs() * offset.y + *self.pull * spare.y / 2.0), Vec2::zeros()]
        };
        if wanted != self.applied {
            let transform = context.scene.graph[context.handle].local_transform_mut();
            let position = **transform.position() + (wanted[0] - self.applied[0]).push(0.0);
            let scale = **transform.scale() + (wanted[1] - self.applied[1]).push(0.0);
            transform.set_position(position).set_scale(scale);
            self.applied = wanted;
            // The engine works out where it has got to in the next frame.
            Stage::with(&mut context.scene.graph, |stage, _| stage.is_moving = true);
        }
        Ok(())
    }
}
