//! Opening the window, and saying plainly why that failed.

use std::panic;

use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::event_loop::EventLoop;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContext};
use fyrox::window::WindowAttributes;

/// The share of the monitor's height that leaves room for a title bar and a task bar.
const HEIGHT_SHARE: f64 = 0.85;

pub fn connect() -> Result<EventLoop<()>, String> {
    // The engine and winit panic when OpenGL or a system library is missing. `FirstWindow` takes this hook away again.
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or("unknown");
        crate::console::say_last(&format!(
            "Blastbox cannot open its window, which needs OpenGL 3.3. The cause: {cause}"
        ));
        std::process::exit(1);
    }));
    EventLoop::new()
        .map_err(|_| "Blastbox needs a display and cannot open one. Run it from a graphical desktop.".into())
}

pub fn attributes(size: Option<PhysicalSize<u32>>) -> WindowAttributes {
    let mut attributes =
        WindowAttributes::default().with_title("Blastbox").with_min_inner_size(PhysicalSize::new(100, 100));
    attributes.inner_size = size.map(Into::into);
    // The name by which both X11 and Wayland find the desktop entry.
    #[cfg(target_os = "linux")]
    let attributes =
        fyrox::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "blastbox", "blastbox");
    attributes
}

/// Fits the window to the monitor, which can only be asked once the event loop runs.
#[derive(Clone, Debug, Visit, Reflect)]
pub struct FirstWindow;

impl Plugin for FirstWindow {
    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        if let (ApplicationLoopController::ActiveEventLoop(event_loop), GraphicsContext::Uninitialized(params)) =
            (context.loop_controller, context.graphics_context)
        {
            let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
            let screen =
                monitor.map(|monitor| monitor.size()).filter(|size| size.height > 0).unwrap_or((1280, 720).into());
            let height = HEIGHT_SHARE * f64::from(screen.height).min(f64::from(screen.width) * 16.0 / 9.0);
            params.window_attributes.inner_size.get_or_insert(PhysicalSize::new(height * 9.0 / 16.0, height).into());
        }
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        drop(panic::take_hook());
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            graphics.set_window_icon_from_memory(include_bytes!("../../data/art/icon.png"));
        }
        Ok(())
    }
}
