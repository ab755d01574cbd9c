//! Opening the window, and saying plainly why that failed.

use std::panic;

use blastbox::Shell;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::InitializedGraphicsContext;
use fyrox::event_loop::{ActiveEventLoop, EventLoop};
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
pub struct FirstWindow;

impl Shell for FirstWindow {
    fn prepare_window(&mut self, attributes: &mut WindowAttributes, event_loop: &ActiveEventLoop) {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let screen = monitor.map(|monitor| monitor.size()).filter(|size| size.height > 0).unwrap_or((1280, 720).into());
        let height = HEIGHT_SHARE * f64::from(screen.height).min(f64::from(screen.width) * 16.0 / 9.0);
        attributes.inner_size.get_or_insert(PhysicalSize::new(height * 9.0 / 16.0, height).into());
    }

    fn window_opened(&mut self, graphics: &mut InitializedGraphicsContext) {
        drop(panic::take_hook());
        graphics.set_window_icon_from_memory(include_bytes!("../../data/art/icon.png"));
    }
}
