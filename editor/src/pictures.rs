//! Shows the pictures that scripts name, as no script runs in the editor, and keeps them out of what is saved.

use std::collections::HashMap;

use blastbox::authoring::{Image, Materials, PictureName, picture_of};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::Reflect;
use fyrox::core::uuid::Uuid;
use fyrox::core::variable::VariableFlags;
use fyrox::material::MaterialResource;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

#[derive(Default)]
pub struct Pictures {
    materials: Materials,
    /// What each rectangle had before it got its picture, by its scene and its node.
    own: HashMap<(Uuid, Handle<Node>), (MaterialResource, Rect<f32>)>,
}

impl Pictures {
    pub fn show(&mut self, scene: Uuid, graph: &mut Graph, resources: &ResourceManager) {
        for (handle, node) in graph.pair_iter_mut() {
            let Some(image) = picture_of(node).map(PictureName::image) else { continue };
            if let Some(rectangle) = node.cast::<Rectangle>().filter(|it| !self.materials.has(it.material())) {
                self.own.insert((scene, handle), ((**rectangle.material()).clone(), rectangle.uv_rect()));
            }
            unnoticed(node, |node| self.materials.paint(node, image, resources));
        }
    }

    /// A scene that was saved with its pictures would have the game load their atlases at its start.
    pub fn take_away(&mut self, scene: Uuid, graph: &mut Graph, resources: &ResourceManager) {
        for (handle, node) in graph.pair_iter_mut() {
            if node.cast::<Rectangle>().is_none_or(|rectangle| !self.materials.has(rectangle.material())) {
                continue;
            }
            unnoticed(node, |node| match (self.own.remove(&(scene, handle)), node.cast_mut::<Rectangle>()) {
                (Some((material, uv)), Some(rectangle)) => {
                    rectangle.material_mut().set_value_silent(material);
                    rectangle.set_uv_rect(uv);
                }
                // A copy of a rectangle that had its picture has never had a material of its own.
                _ => self.materials.paint(node, Image::PLAIN, resources),
            });
        }
    }
}

/// Changes a rectangle without its UV rect counting as modified, for which a prefab's instance would save it.
fn unnoticed(node: &mut Node, change: impl FnOnce(&mut Node)) {
    let before = swap_uv_flags(node, VariableFlags::NONE);
    change(node);
    swap_uv_flags(node, before);
}

/// A rectangle has no other way to its UV rect's flags than reflection.
fn swap_uv_flags(node: &mut Node, flags: VariableFlags) -> VariableFlags {
    let mut before = flags;
    let Some(rectangle) = node.cast_mut::<Rectangle>() else { return before };
    rectangle.field_mut("uv_rect", &mut |field| {
        field.expect("a rectangle has a UV rect").as_inheritable_variable_mut(&mut |variable| {
            let variable = variable.expect("a UV rect is inheritable");
            before = variable.flags();
            variable.set_flags(flags);
        });
    });
    before
}
