//! The mouse in the scene view: it paints the level, or else a click on a piece selects its item's node.

use blastbox::authoring::Vec2;
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::widget::WidgetMessage;
use fyroxed_base::Editor;
use fyroxed_base::scene::commands::ChangeSelectionCommand;
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::world::selection::GraphSelection;

use crate::panel::Request;
use crate::preview::{Preview, Viewpoint};
use crate::stock;

/// A mouse that has moved further than this is dragging a gizmo or a frame.
const SLOP: f32 = 3.0;

#[derive(Default)]
pub struct Picking {
    pressed: Option<Vec2>,
    clicked: Option<Vec2>,
    is_painting: bool,
}

fn viewpoint(editor: &Editor) -> Option<Viewpoint<'_>> {
    let scene = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>()?;
    let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
    Some(Viewpoint { scene, graph: &editor.engine.scenes[scene.scene].graph, frame })
}

impl Picking {
    /// A stroke that begins on a cell is kept from the editor's own tools.
    pub fn paint(&mut self, message: &mut UiMessage, editor: &mut Editor, preview: &Preview) -> Option<Request> {
        let frame = Some(editor.scene_viewer.frame()).filter(|&frame| message.destination() == frame)?;
        let cell_at = |editor: &Editor, point| preview.cell_at(&viewpoint(editor)?, point);
        let request = match *message.data::<WidgetMessage>()? {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                let (cell, true) = cell_at(editor, pos)? else { return None };
                self.is_painting = true;
                editor.engine.user_interfaces.first_mut().capture_mouse(frame);
                Some(Request::DragTo(cell))
            }
            WidgetMessage::MouseMove { pos, .. } if self.is_painting => {
                cell_at(editor, pos).map(|(cell, _)| Request::DragTo(cell))
            }
            WidgetMessage::MouseUp { button: MouseButton::Left, .. } if std::mem::take(&mut self.is_painting) => {
                editor.engine.user_interfaces.first_mut().release_mouse_capture();
                Some(Request::EndDrag)
            }
            _ => return None,
        };
        stock::swallow(message);
        request
    }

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

    /// This selection comes after the editor's own choice, which is the backdrop behind the piece.
    pub fn select(&mut self, editor: &Editor, preview: Option<&Preview>) {
        if let Some(node) = self.clicked.take().and_then(|click| preview?.item_at(&viewpoint(editor)?, click)) {
            let selection = Selection::new(GraphSelection::single_or_empty(node));
            editor.message_sender.do_command(ChangeSelectionCommand::new(selection));
        }
    }
}
