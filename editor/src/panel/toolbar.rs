//! The panel's rows for blocking out: the tools, the clipboard, and the anchor for resizing.

use blastbox_rules::Align;
use fyrox::core::pool::Handle;
use fyrox::gui::button::Button;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::{BuildContext, UiNode, UserInterface};

use super::Request;
use super::widgets::{button, dropdown, is_clicked, label, row};

/// What a drag over the cells does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint,
    Fill,
    Rectangle,
    Select,
    /// The eyedropper.
    Pick,
}

impl Tool {
    const ALL: [Self; 5] = [Self::Paint, Self::Fill, Self::Rectangle, Self::Select, Self::Pick];
}

const ANCHORS: [(&str, (Align, Align)); 9] = [
    ("Bottom left", (Align::Start, Align::Start)),
    ("Bottom", (Align::Middle, Align::Start)),
    ("Bottom right", (Align::End, Align::Start)),
    ("Left", (Align::Start, Align::Middle)),
    ("Middle", (Align::Middle, Align::Middle)),
    ("Right", (Align::End, Align::Middle)),
    ("Top left", (Align::Start, Align::End)),
    ("Top", (Align::Middle, Align::End)),
    ("Top right", (Align::End, Align::End)),
];

pub struct Toolbar {
    pub anchoring: Handle<UiNode>,
    pub editing: Handle<UiNode>,
    pub tool: Handle<DropdownList>,
    pub anchor: Handle<DropdownList>,
    pub buttons: [(Handle<Button>, Request); 4],
}

impl Toolbar {
    pub fn new(context: &mut BuildContext) -> Self {
        let tool = dropdown(context, &Tool::ALL.map(|tool| format!("{tool:?}")), Some(0));
        let anchor = dropdown(context, &ANCHORS.map(|(name, _)| name.into()), Some(0));
        let buttons = [
            ("Cut", "Ctrl+X. Delete erases the selection without copying it", Request::Cut),
            ("Copy", "Ctrl+C. The copy can be pasted into any level of this game", Request::Copy),
            ("Paste", "Ctrl+V. Drag what was pasted to move it", Request::Paste),
            ("Mirror", "Copies the left half onto the right", Request::Mirror),
        ]
        .map(|(text, tooltip, request)| (button(context, text, tooltip), request));
        let anchoring = [(label(context, "Resize from"), Some(90.0)), (anchor.to_base(), None)];
        let editing =
            [(tool.to_base(), Some(100.0))].into_iter().chain(buttons.iter().map(|it| (it.0.to_base(), None)));
        Self { anchoring: row(context, anchoring), editing: row(context, editing), tool, anchor, buttons }
    }

    pub fn tool(&self, interface: &UserInterface) -> Tool {
        Tool::ALL[interface[self.tool].selection.unwrap_or(0)]
    }

    pub fn set_tool(&self, interface: &UserInterface, tool: Tool) {
        interface.send(self.tool, DropdownListMessage::Selection(Tool::ALL.iter().position(|&other| other == tool)));
    }

    pub fn anchor(&self, interface: &UserInterface) -> (Align, Align) {
        ANCHORS[interface[self.anchor].selection.unwrap_or(0)].1
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        if let Some(DropdownListMessage::Selection(_)) = message.data_from(self.tool) {
            return Some(Request::Redraw);
        }
        let clicked = self.buttons.iter().find(|it| is_clicked(message, it.0));
        clicked.map(|(_, request)| request.clone())
    }
}

/// What a key asks for while the cells have the focus.
pub fn shortcut(message: &UiMessage, interface: &UserInterface) -> Option<Request> {
    let &WidgetMessage::KeyDown(key) = message.data()? else { return None };
    match (interface.keyboard_modifiers().control, key) {
        (true, KeyCode::KeyX) => Some(Request::Cut),
        (true, KeyCode::KeyC) => Some(Request::Copy),
        (true, KeyCode::KeyV) => Some(Request::Paste),
        (false, KeyCode::Delete) => Some(Request::Erase),
        _ => None,
    }
}
