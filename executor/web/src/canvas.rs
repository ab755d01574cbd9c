//! Drawing into the page's canvas.

use blastbox::{Driver, Shell};
use fyrox::engine::GraphicsContext;
use fyrox::event_loop::ActiveEventLoop;
use fyrox::platform::web::{WindowAttributesExtWebSys, WindowExtWebSys};
use fyrox::plugin::error::GameResult;
use fyrox::window::{Window, WindowAttributes};
use wasm_bindgen::prelude::*;

use crate::Host;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn mark(name: &str);
}

pub struct PageCanvas {
    host: Host,
    has_drawn: bool,
}

impl PageCanvas {
    pub fn new(host: Host) -> Self {
        Self { host, has_drawn: false }
    }
}

impl Shell for PageCanvas {
    fn prepare_window(&mut self, attributes: &mut WindowAttributes, _: &ActiveEventLoop) {
        *attributes = std::mem::take(attributes).with_canvas(self.host.next_canvas());
    }

    fn render(&mut self, driver: &mut Driver) -> GameResult {
        let GraphicsContext::Initialized(graphics) = &driver.engine.graphics_context else { return Ok(()) };
        // Until there is a screen, the page's cover is over the canvas.
        if !driver.plugin.has_first_screen() {
            return Ok(());
        }
        fit_canvas(&graphics.window);
        if !std::mem::replace(&mut self.has_drawn, true) {
            mark("first-screen");
        }
        driver.render()
    }
}

/// winit measures the canvas on the page, in device pixels, but leaves its buffer at the size it had.
fn fit_canvas(window: &Window) {
    let size = window.inner_size();
    if let Some(canvas) = window.canvas().filter(|canvas| (canvas.width(), canvas.height()) != size.into()) {
        canvas.set_width(size.width);
        canvas.set_height(size.height);
    }
}
