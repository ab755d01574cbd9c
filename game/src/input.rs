//! Mouse, touch and keys become one type here, and nowhere else.

use fyrox::event::{ElementState, MouseButton, Touch, TouchPhase, WindowEvent};
use fyrox::keyboard::{self, NamedKey};

use crate::draw::{Vec2, vec2};

/// Points are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Vec2),
    Drag(Vec2),
    Release(Vec2),
    /// The press under way comes to nothing.
    Cancel,
    Key(Key),
    Focus(bool),
    /// The game has gone out of sight.
    Hidden,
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

    fn of(key: &keyboard::Key) -> Option<Self> {
        use keyboard::Key::{Character, Named};
        Some(match key.as_ref() {
            Named(NamedKey::ArrowLeft) => Self::Left,
            Named(NamedKey::ArrowRight) => Self::Right,
            Named(NamedKey::ArrowUp) => Self::Up,
            Named(NamedKey::ArrowDown) => Self::Down,
            Named(NamedKey::Enter | NamedKey::Space) => Self::Confirm,
            Named(NamedKey::Escape) => Self::Escape,
            Named(NamedKey::BrowserBack) => Self::Back,
            Character("z" | "Z") => Self::Undo,
            Character("h" | "H") => Self::Hint,
            Character("r" | "R") => Self::Restart,
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
pub struct Translator {
    mouse: Vec2,
    is_mouse_down: bool,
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
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                // Only arrows repeat: a held Enter or Z would spend moves and undos.
                Key::of(&event.logical_key).filter(|key| !event.repeat || key.direction().is_some()).map(Input::Key)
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
