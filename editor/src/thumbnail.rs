//! Levels' pictures in the asset browser.

use blastbox::authoring::{Diagram, LevelFile, SceneId, read_game, vec2};
use blastbox_rules::Draft;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::futures::executor::block_on;
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::gui::UserInterface;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::resource::model::Model;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::Scene;
use fyrox::scene::camera::Camera;
use fyrox::scene::node::Node;
use fyroxed_base::asset::item::DEFAULT_SIZE;
use fyroxed_base::asset::preview::{AssetPreviewGenerator, AssetPreviewTexture, render_ui_to_texture};

use crate::panel::Tiles;

pub struct Thumbnails;

impl AssetPreviewGenerator for Thumbnails {
    fn generate_scene(
        &mut self,
        _: &UntypedResource,
        _: &ResourceManager,
        _: &mut Scene,
        _: Handle<Camera>,
    ) -> Handle<Node> {
        Handle::NONE
    }

    fn generate_preview(&mut self, resource: &UntypedResource, engine: &mut Engine) -> Option<AssetPreviewTexture> {
        let draft = Draft::from(resource.try_cast::<LevelFile>()?.data_ref().as_loaded_ref()?.level.as_ref()?);
        let scene = block_on(engine.resource_manager.request::<Model>(SceneId::Game(draft.game()).path())).ok()?;
        let game = read_game(&scene.data_ref().get_scene().graph)?;
        let mut interface = UserInterface::new(vec2(DEFAULT_SIZE, DEFAULT_SIZE));
        let widget = WidgetBuilder::new().with_width(DEFAULT_SIZE).with_height(DEFAULT_SIZE);
        let tiles = Tiles::build(widget, &mut interface.build_ctx());
        interface[tiles].show(Diagram::portrait(&game, &draft), &engine.resource_manager);
        render_ui_to_texture(&mut interface, engine)
    }

    fn simple_icon(&self, _: &UntypedResource, _: &ResourceManager) -> Option<TextureResource> {
        None
    }
}
