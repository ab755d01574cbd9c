//! The screen as a page shows it to screen readers, and to the system's keyboard.

use serde::{Deserialize, Serialize};

pub trait Mirror {
    /// Called when the outline has changed.
    fn show(&mut self, outline: &Outline);

    /// Has something said at once.
    fn announce(&mut self, words: &str);

    /// The platform wakes the event loop when it has one.
    fn take_request(&mut self) -> Option<Request>;
}

/// The top screen, in the order in which it is read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub language: &'static str,
    /// The screen's serial number, which tells a screen from one that has taken its place.
    pub screen: u32,
    pub is_dialog: bool,
    pub title: String,
    pub parts: Vec<Part>,
}

/// Left, top, width and height, as shares of the window.
pub type Frame = [f32; 4];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Part {
    Text { words: String },
    Control(Control),
    Board { name: String, help: String, frame: Frame, rows: Vec<Vec<Control>> },
    Field { name: String, text: String, is_selected: bool, frame: Frame },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Control {
    pub role: ControlRole,
    pub name: String,
    /// What else is written on it.
    pub details: String,
    pub is_enabled: bool,
    pub is_on: bool,
    pub frame: Option<Frame>,
    /// What using it asks for. No other control of its screen has the same.
    pub action: ReaderAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ControlRole {
    Button,
    Switch,
    /// A button that stays pressed.
    Toggle,
}

/// One for a screen that has gone is dropped.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Request {
    pub screen: u32,
    pub action: ReaderAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ReaderAction {
    Widget(usize),
    Cell(u8, u8),
    /// Pages down.
    Scroll(i8),
    DismissNotice,
    /// The field's whole new text.
    Text(String),
}

impl Control {
    pub fn button(name: String, action: ReaderAction) -> Self {
        let (role, details) = (ControlRole::Button, String::new());
        Self { role, name, details, is_enabled: true, is_on: false, frame: None, action }
    }
}
