//! Pictures by name, so that a new bake of the atlases changes no scene.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::{ItemScript, Stage};
use crate::render::{Image, Sprite};

/// A sprite of an atlas, such as `star`, or the path of a PNG or JPEG in `data`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d2f61a84-7c0b-4e95-b3a8-1e5c9f07d642")]
pub struct PictureName(pub String);

impl PictureName {
    /// A name that nothing has shows as a question mark.
    pub fn image(&self) -> Image {
        Image::named(&self.0).unwrap_or(Sprite::IconHelp.into())
    }
}

/// Makes its rectangle show a picture, whatever its material and UV rect say.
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
