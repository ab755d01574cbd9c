//! The page's event loop, and its canvas.

use blastbox::internal::{self, Driver};
use fyrox::core::log::Log;
use fyrox::engine::{ApplicationLoopController, Engine, GraphicsContext};
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use fyrox::platform::web::{EventLoopExtWebSys, WindowExtWebSys};
use fyrox::plugin::Plugin;
use fyrox::plugin::error::GameResult;
use fyrox::window::Window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn mark(name: &str);
}

pub fn run(event_loop: EventLoop<()>, driver: Driver) {
    let mut frames = Frames { driver, has_drawn: false };
    #[allow(deprecated, reason = "a plugin takes its events in this form")]
    event_loop.spawn(move |event, event_loop| {
        if let Err(error) = frames.on_event(&event, event_loop) {
            Log::err(error.to_string());
        }
    });
}

struct Frames {
    driver: Driver,
    has_drawn: bool,
}

impl Frames {
    fn on_event(&mut self, event: &Event<()>, event_loop: &ActiveEventLoop) -> GameResult {
        let (driver, controller) = (&mut self.driver, ApplicationLoopController::ActiveEventLoop(event_loop));
        event_loop.set_control_flow(ControlFlow::Wait);
        driver.hook(controller, |plugin, context| plugin.on_os_event(event, context))?;
        match event {
            Event::Resumed => {
                driver.engine.initialize_graphics_context(event_loop).expect("the page has checked for WebGL 2");
                driver.hook(controller, |plugin, context| plugin.on_graphics_context_initialized(context))?;
            }
            Event::Suspended => {
                driver.engine.destroy_graphics_context().expect("a page resumes before it is suspended")
            }
            Event::AboutToWait if internal::needs_frame(&driver.plugin) => {
                driver.update(controller)?;
                if let GraphicsContext::Initialized(graphics) = &driver.engine.graphics_context {
                    graphics.window.request_redraw();
                }
            }
            Event::WindowEvent { event: WindowEvent::Resized(size), .. } => {
                driver.engine.set_frame_size((*size).into())?;
            }
            Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } => self.draw()?,
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self) -> GameResult {
        let engine = &mut self.driver.engine;
        let GraphicsContext::Initialized(graphics) = &engine.graphics_context else { return Ok(()) };
        // Until there is a screen, the page's cover is over the canvas.
        if !internal::has_first_screen(&self.driver.plugin) {
            return Ok(());
        }
        fit_canvas(&graphics.window);
        if !std::mem::replace(&mut self.has_drawn, true) {
            mark("first-screen");
        }
        render_without_scenes(engine)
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

/// The game's interface draws their nodes. The renderer would still make buffers for each scene, and clear them,
/// and `scripts/web` leaves out its shaders for scenes.
fn render_without_scenes(engine: &mut Engine) -> GameResult {
    let were_on: Vec<_> = engine.scenes.iter_mut().map(|scene| scene.enabled.set_value_silent(false)).collect();
    let rendered = engine.render();
    for (scene, was_on) in engine.scenes.iter_mut().zip(were_on) {
        scene.enabled.set_value_silent(was_on);
    }
    Ok(rendered?)
}
