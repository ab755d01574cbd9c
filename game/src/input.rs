//! Mouse, touch and keys become one type here, and nowhere else.

use fyrox::event::{ElementState, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use fyrox::keyboard::{self, NamedKey};

use crate::draw::{Placement, Vec2, vec2};

/// Points are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Vec2),
    Drag(Vec2),
    Release(Vec2),
    /// The press under way comes to nothing.
    Cancel,
    /// Rows to scroll down.
    Wheel(f32),
    Key(Key),
    /// It is text or a shortcut, depending on the screen.
    Typed(char),
    Focus(bool),
    /// The game has gone out of sight.
    Hidden,
}

impl Input {
    /// The same, with its point in a space that lies in the window like this.
    pub fn within(self, placement: Placement) -> Self {
        match self {
            Self::Press(point) => Self::Press(placement.inward(point)),
            Self::Drag(point) => Self::Drag(placement.inward(point)),
            Self::Release(point) => Self::Release(placement.inward(point)),
            other => other,
        }
    }
}

/// What a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Undo,
    Hint,
    Restart,
    Swap,
    TurnLeft,
    TurnRight,
    /// Ctrl+V.
    Paste,
    /// Backspace.
    Erase,
    /// Escape: pauses, or goes back.
    Escape,
    /// Android's Back: like Escape, and it leaves from the first screen.
    Back,
}

impl Key {
    /// An arrow's step on screen.
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Left => Some(vec2(-1.0, 0.0)),
            Self::Right => Some(vec2(1.0, 0.0)),
            Self::Up => Some(vec2(0.0, -1.0)),
            Self::Down => Some(vec2(0.0, 1.0)),
            _ => None,
        }
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_lowercase() {
            ' ' => Self::Confirm,
            'z' => Self::Undo,
            'h' => Self::Hint,
            's' => Self::Swap,
            'q' => Self::TurnLeft,
            'e' => Self::TurnRight,
            'r' => Self::Restart,
            _ => return None,
        })
    }

    fn of(key: &keyboard::Key) -> Option<Self> {
        use keyboard::Key::Named;
        Some(match key.as_ref() {
            Named(NamedKey::ArrowLeft) => Self::Left,
            Named(NamedKey::ArrowRight) => Self::Right,
            Named(NamedKey::ArrowUp) => Self::Up,
            Named(NamedKey::ArrowDown) => Self::Down,
            Named(NamedKey::Enter) => Self::Confirm,
            Named(NamedKey::Backspace) => Self::Erase,
            Named(NamedKey::Escape) => Self::Escape,
            Named(NamedKey::BrowserBack) => Self::Back,
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
pub struct Translator {
    mouse: Vec2,
    is_mouse_down: bool,
    /// Control, or Command on a Mac, is down.
    is_commanding: bool,
    /// The one finger that counts.
    finger: Option<u64>,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = vec2(position.x as f32, position.y as f32);
                self.is_mouse_down.then_some(Input::Drag(self.mouse))
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.is_mouse_down = *state == ElementState::Pressed;
                Some(if self.is_mouse_down { Input::Press(self.mouse) } else { Input::Release(self.mouse) })
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => Some(Input::Wheel(-lines)),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(way), .. } => {
                Some(Input::Wheel(-way.y as f32 / 100.0))
            }
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                // Only arrows repeat: a held Enter or Z would spend moves and undos.
                match Key::of(&event.logical_key) {
                    Some(key) => (!event.repeat || key.direction().is_some()).then_some(Input::Key(key)),
                    None if self.is_commanding => {
                        matches!(event.logical_key.to_text()?, "v" | "V").then_some(Input::Key(Key::Paste))
                    }
                    None => event.logical_key.to_text()?.chars().next().filter(|_| !event.repeat).map(Input::Typed),
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                // Windows reports AltGr as Control and Alt.
                self.is_commanding =
                    modifiers.state().control_key() && !modifiers.state().alt_key() || modifiers.state().super_key();
                None
            }
            WindowEvent::Focused(has_focus) => Some(Input::Focus(*has_focus)),
            WindowEvent::Occluded(true) => Some(Input::Hidden),
            _ => None,
        }
    }

    fn touch(&mut self, touch: &Touch) -> Option<Input> {
        let point = vec2(touch.location.x as f32, touch.location.y as f32);
        if touch.phase == TouchPhase::Started {
            // A second finger cancels the first, and does nothing itself.
            self.finger = self.finger.is_none_or(|finger| finger == touch.id).then_some(touch.id);
            return Some(if self.finger.is_some() { Input::Press(point) } else { Input::Cancel });
        }
        if self.finger != Some(touch.id) {
            return None;
        }
        self.finger.take_if(|_| touch.phase != TouchPhase::Moved);
        Some(match touch.phase {
            TouchPhase::Moved => Input::Drag(point),
            TouchPhase::Ended => Input::Release(point),
            TouchPhase::Started | TouchPhase::Cancelled => Input::Cancel,
        })
    }
}
