//! A click on a piece of the preview selects its item's node.

use blastbox::internal::authoring::Vec2;
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::widget::WidgetMessage;
use fyroxed_base::Editor;
use fyroxed_base::scene::commands::ChangeSelectionCommand;
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::world::selection::GraphSelection;

use crate::preview::Preview;

/// A mouse that has moved further than this is dragging a gizmo or a frame.
const SLOP: f32 = 3.0;

#[derive(Default)]
pub struct Picking {
    pressed: Option<Vec2>,
    clicked: Option<Vec2>,
}

impl Picking {
    pub fn follow(&mut self, message: &UiMessage, editor: &Editor) {
        if message.destination() != editor.scene_viewer.frame() {
            return;
        }
        match message.data() {
            Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }) => self.pressed = Some(pos),
            Some(&WidgetMessage::MouseUp { pos, button: MouseButton::Left }) => {
                self.clicked = self.pressed.take().filter(|start| (pos - start).norm() <= SLOP);
            }
            _ => {}
        }
    }

    /// It comes after the editor's own choice, which is the backdrop behind the piece.
    pub fn select(&mut self, editor: &Editor, preview: Option<&Preview>) {
        let scene = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>();
        let (Some(click), Some(preview), Some(scene)) = (self.clicked.take(), preview, scene) else { return };
        let view = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
        if let Some(node) =
            preview.item_at(scene, &editor.engine.scenes[scene.scene].graph, click - view.position, view.size)
        {
            let selection = Selection::new(GraphSelection::single_or_empty(node));
            editor.message_sender.do_command(ChangeSelectionCommand::new(selection));
        }
    }
}
