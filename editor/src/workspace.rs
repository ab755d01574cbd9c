//! Fits our tools into the stock editor: its layout, its settings and its property editors.

use blastbox::authoring::{KindName, LevelFile, PictureName};
use fyrox::core::TypeUuidProvider;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::gui::Orientation;
use fyrox::gui::dock::DockingManagerMessage;
use fyrox::gui::dock::config::{SplitTilesDescriptor, TileContentDescriptor, TileDescriptor};
use fyrox::gui::inspector::editors::inherit::InheritablePropertyEditorDefinition;
use fyrox::gui::window::Window;
use fyroxed_base::Editor;
use fyroxed_base::plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition;
use fyroxed_base::scene::GameScene;

use crate::name_field;
use crate::picture_field::PictureField;
use crate::project::Project;
use crate::thumbnail::Thumbnails;

/// The share of the window's width that the Campaign panel takes, and of the rest that the Level panel does.
const SHARES: [f32; 2] = [0.21, 0.3];

pub fn arrange(editor: &mut Editor, project: &Project, pictures: PictureField, panels: [Handle<Window>; 2]) {
    editor
        .property_editors
        .insert(ResourceFieldPropertyEditorDefinition::<LevelFile>::new(editor.message_sender.clone()));
    editor.property_editors.insert(pictures);
    editor.property_editors.insert(InheritablePropertyEditorDefinition::<PictureName>::new());
    editor.property_editors.insert(name_field::kinds());
    editor.property_editors.insert(InheritablePropertyEditorDefinition::<KindName>::new());
    editor.property_editors.insert(name_field::poses());
    editor.property_editors.insert(name_field::fonts(project));
    editor.asset_browser.preview_generators.add(LevelFile::type_uuid(), Thumbnails);

    let interface = editor.engine.user_interfaces.first();
    let names = panels.map(|panel| interface[panel].name.clone());
    let stock = editor.default_layout.root_tile_descriptor.take().unwrap_or_default();
    let stock = with_a_wide_inspector(&stock).unwrap_or(stock);
    let dock = |rest, (name, share)| {
        split(Orientation::Horizontal, share, [TileDescriptor { content: TileContentDescriptor::Window(name) }, rest])
    };
    editor.default_layout.root_tile_descriptor = Some(names.clone().into_iter().zip(SHARES).rfold(stock, dock));

    let saved = editor.settings.windows.layout.clone();
    let saved = saved.filter(|layout| names.iter().all(|name| layout.has_window(name.as_str())));
    if saved.is_none() {
        // A first run. Outlines and a grid help in three dimensions, and only hide a flat board.
        editor.settings.debugging.show_bounds = false;
        editor.settings.debugging.show_camera_bounds = false;
        editor.settings.graphics.draw_grid = false;
    }
    for panel in panels {
        interface.send(editor.docking_manager, DockingManagerMessage::AddFloatingWindow(panel));
    }
    interface.send(
        editor.docking_manager,
        DockingManagerMessage::Layout(saved.unwrap_or_else(|| editor.default_layout.clone())),
    );
}

/// Beside our panels, the stock Inspector is too narrow for a digit. So it shares a column with the World Viewer.
fn with_a_wide_inspector(stock: &TileDescriptor) -> Option<TileDescriptor> {
    let halves = |tile: &TileDescriptor| match &tile.content {
        TileContentDescriptor::SplitTiles(split) => Some(split.children.clone().map(|child| *child)),
        _ => None,
    };
    let [top, bottom] = halves(stock)?;
    let [world_viewer, others] = halves(&top)?;
    let [scene, inspector] = halves(&others)?;
    let column = split(Orientation::Vertical, 0.32, [world_viewer, inspector]);
    Some(split(Orientation::Vertical, 0.8, [split(Orientation::Horizontal, 0.48, [scene, column]), bottom]))
}

/// `share` is the first tile's.
fn split(orientation: Orientation, share: f32, tiles: [TileDescriptor; 2]) -> TileDescriptor {
    let split = SplitTilesDescriptor { splitter: share, orientation, children: tiles.map(Box::new) };
    TileDescriptor { content: TileContentDescriptor::SplitTiles(split) }
}

/// The renderer gathers a material's sprites over a whole frame, so the scenes of other tabs would show through the one
/// in front. They are off only while a frame is drawn, and so are never saved that way.
pub fn enable_scenes(editor: &mut Editor, is_enabled: impl Fn(Uuid) -> bool) {
    for entry in editor.scenes.iter() {
        if let Some(scene) = entry.controller.downcast_ref::<GameScene>() {
            editor.engine.scenes[scene.scene].enabled.set_value_silent(is_enabled(entry.id));
        }
    }
}
