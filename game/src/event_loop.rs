//! The event loop of every platform. It draws frames while something moves, and blocks on a still screen.
//!
//! The engine's own executor redraws for ever, and links in every widget of the editor.

use std::time::Duration;

use fyrox::core::log::Log;
use fyrox::engine::{ApplicationLoopController, GraphicsContext, InitializedGraphicsContext};
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use fyrox::plugin::Plugin;
use fyrox::plugin::error::GameResult;
use fyrox::window::WindowAttributes;

use crate::animation::Pace;
use crate::driver::Driver;

/// A resting game draws one frame this often, so that the home screen notices midnight.
const LONGEST_REST: Duration = Duration::from_secs(30);
/// Idle motion gets 20 to 25 frames a second.
const BETWEEN_IDLE_FRAMES: Duration = Duration::from_millis(40);

/// What a platform adds to the loop.
pub trait Shell: 'static {
    /// Called before each new window. A phone's or a page's is closed whenever the game is out of sight.
    fn prepare_window(&mut self, _attributes: &mut WindowAttributes, _event_loop: &ActiveEventLoop) {}

    fn window_opened(&mut self, _graphics: &mut InitializedGraphicsContext) {}

    fn window_closed(&mut self) {}

    /// Sees each event after the game has.
    fn on_event(&mut self, _event: &Event<()>) {}

    fn update(&mut self, driver: &mut Driver, controller: ApplicationLoopController) -> GameResult {
        driver.update(controller)
    }

    fn render(&mut self, driver: &mut Driver) -> GameResult {
        driver.render()
    }
}

/// Runs the game until its window is closed. On the web it returns at once, and the page runs the loop.
///
/// # Panics
/// If no window can be opened, as the engine itself does for most causes of that.
#[allow(deprecated, reason = "a plugin takes its events in this form")]
pub fn run(event_loop: EventLoop<()>, driver: Driver, shell: impl Shell) -> Result<(), String> {
    let mut frames = Frames { driver, shell, rest: None };
    let handler = move |event: Event<()>, event_loop: &ActiveEventLoop| {
        if let Err(error) = frames.on_event(&event, event_loop) {
            Log::err(error.to_string());
        }
    };
    #[cfg(not(target_arch = "wasm32"))]
    event_loop.run(handler).map_err(|error| error.to_string())?;
    #[cfg(target_arch = "wasm32")]
    fyrox::platform::web::EventLoopExtWebSys::spawn(event_loop, handler);
    Ok(())
}

struct Frames<S> {
    driver: Driver,
    shell: S,
    /// When the rest ends. That is fixed as it begins, or a mouse that moves in another window would put it off for ever.
    rest: Option<ControlFlow>,
}

impl<S: Shell> Frames<S> {
    fn on_event(&mut self, event: &Event<()>, event_loop: &ActiveEventLoop) -> GameResult {
        let Self { driver, shell, rest } = self;
        let controller = ApplicationLoopController::ActiveEventLoop(event_loop);
        driver.hook(controller, |plugin, context| plugin.on_os_event(event, context))?;
        shell.on_event(event);
        match event {
            Event::Resumed => {
                if let GraphicsContext::Uninitialized(params) = &mut driver.engine.graphics_context {
                    shell.prepare_window(&mut params.window_attributes, event_loop);
                    driver.engine.initialize_graphics_context(event_loop).expect("no graphics context");
                }
                shell.window_opened(driver.engine.graphics_context.as_initialized_mut());
                driver.hook(controller, |plugin, context| plugin.on_graphics_context_initialized(context))?;
            }
            Event::Suspended => {
                Log::verify(driver.engine.destroy_graphics_context());
                shell.window_closed();
            }
            Event::AboutToWait if driver.plugin.pace == Pace::Full => {
                *rest = None;
                event_loop.set_control_flow(ControlFlow::Wait);
                if let GraphicsContext::Initialized(graphics) = &driver.engine.graphics_context {
                    graphics.window.request_redraw();
                }
                shell.update(driver, controller)?;
            }
            Event::AboutToWait => {
                let wait = if driver.plugin.pace == Pace::Idle { BETWEEN_IDLE_FRAMES } else { LONGEST_REST };
                event_loop.set_control_flow(*rest.get_or_insert(ControlFlow::wait_duration(wait)))
            }
            Event::WindowEvent { event, .. } => match event {
                WindowEvent::Resized(size) => driver.engine.set_frame_size((*size).into())?,
                WindowEvent::RedrawRequested => shell.render(driver)?,
                WindowEvent::CloseRequested => event_loop.exit(),
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }
}
