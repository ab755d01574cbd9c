//! The script that shows a picture on a rectangle.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::{ItemScript, Stage};
use crate::items::Emission;
use crate::render::PictureName;

/// Makes its rectangle or its particles show a picture, whatever the material says. Particles take turns with several.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6e94b7c2-1f38-4a0d-85e6-b2d7c4a91f53")]
pub struct PictureScript {
    /// A sprite of an atlas, or any PNG or JPEG in `data`.
    pub picture: InheritableVariable<PictureName>,
}

impl ScriptTrait for PictureScript {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let (image, resources) = (self.picture.image(), context.resource_manager);
        if !image.page.is_scenery() {
            Stage::with(&mut context.scene.graph, |stage, graph| {
                stage.materials.paint(&mut graph[context.handle], image, resources);
            });
        }
        Ok(())
    }
}

/// The picture that a node's script names.
pub fn picture_of(node: &Node) -> Option<&PictureName> {
    let of_item = || node.try_get_script::<ItemScript>().map(|item| &*item.picture);
    node.try_get_script::<PictureScript>().map(|script| &*script.picture).or_else(of_item)
}

/// `None` unless the node is a particle system.
pub fn emission_of(node: &Node) -> Option<Emission> {
    let pictures = node.try_get_scripts::<PictureScript>().map(|script| script.picture.image());
    Some(Emission::read(node.cast()?, pictures.collect()))
}
