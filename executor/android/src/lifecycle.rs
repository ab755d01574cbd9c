//! Makes up for what winit does not pass on: changed insets, a resize while the app is paused, and the activity's end.

use std::sync::{Arc, Mutex};

use blastbox::{Driver, Shell};
use fyrox::engine::{GraphicsContext, InitializedGraphicsContext};
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::EventLoopProxy;
use fyrox::plugin::error::GameResult;

use crate::activity::Activity;
use crate::{end_process, view};

pub type SharedInsets = Arc<Mutex<[f32; 4]>>;

#[derive(Clone)]
pub struct Lifecycle {
    activity: Activity,
    insets: SharedInsets,
    event_loop: EventLoopProxy<()>,
    has_window: bool,
}

impl Lifecycle {
    pub fn new(activity: Activity, insets: SharedInsets, event_loop: EventLoopProxy<()>) -> Self {
        Self { activity, insets, event_loop, has_window: false }
    }

    /// The answer is not waited for: Java's main thread may itself be waiting for this one.
    fn ask_for_insets(&self) {
        let Self { activity, insets, event_loop, .. } = self.clone();
        self.activity.0.run_on_java_main_thread(Box::new(move || {
            let found = activity.with(view::insets);
            if let Ok(mut insets) = insets.lock() {
                *insets = found;
            }
            // This fails only if the loop has ended, and then nobody needs a new frame.
            let _ = event_loop.send_event(());
        }));
    }
}

impl Shell for Lifecycle {
    fn window_opened(&mut self, _: &mut InitializedGraphicsContext) {
        self.has_window = true;
        self.ask_for_insets();
    }

    fn render(&mut self, driver: &mut Driver) -> GameResult {
        let GraphicsContext::Initialized(graphics) = &driver.engine.graphics_context else { return Ok(()) };
        let size: (u32, u32) = graphics.window.inner_size().into();
        if size.0 > 0 && size.1 > 0 && size != graphics.renderer.get_frame_size() {
            driver.engine.set_frame_size(size)?;
            self.ask_for_insets();
        }
        driver.render()
    }

    fn on_event(&mut self, event: &Event<()>) {
        match event {
            Event::Suspended => self.has_window = false,
            Event::WindowEvent {
                event: WindowEvent::Resized(_) | WindowEvent::Focused(true) | WindowEvent::ScaleFactorChanged { .. },
                ..
            } => self.ask_for_insets(),
            // `onDestroy` waits for this thread to end. winit drops its event, but does wake the loop for it.
            Event::AboutToWait if !self.has_window && self.activity.is_ending() => end_process(),
            _ => {}
        }
    }
}
