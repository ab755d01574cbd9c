//! Lets the desktop's input method compose text while a field is on screen.

use fyrox::dpi::{PhysicalPosition, PhysicalSize};
use fyrox::engine::GraphicsContext;

use crate::render::Area;

#[derive(Default)]
pub struct InputMethod {
    /// The text field's area, as the window was last told.
    field: Option<Area>,
}

impl InputMethod {
    /// The field is in the window's pixels. At other times an input method would swallow the game's keys.
    pub fn follow(&mut self, field: Option<Area>, graphics: &GraphicsContext) {
        // A page has a real field, and Android's keyboard cannot compose for a native activity.
        let is_a_desktop = !cfg!(any(target_arch = "wasm32", target_os = "android"));
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        if is_a_desktop && std::mem::replace(&mut self.field, field) != field {
            graphics.window.set_ime_allowed(field.is_some());
            if let Some(Area { left, top, width, height }) = field {
                // Under X11 the candidates open at the position itself, and would cover the field.
                graphics
                    .window
                    .set_ime_cursor_area(PhysicalPosition::new(left, top + height), PhysicalSize::new(width, 1.0));
            }
        }
    }
}
