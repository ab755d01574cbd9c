//! Makes up for what winit does not pass on: changed insets, a resize while the app is paused, and the activity's end.

use std::sync::{Arc, Mutex};

use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::engine::GraphicsContext;
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::EventLoopProxy;
use fyrox::plugin::error::{GameError, GameResult};
use fyrox::plugin::{Plugin, PluginContext};
use fyrox::renderer::Renderer;

use crate::activity::Activity;
use crate::{end_process, view};

pub type SharedInsets = Arc<Mutex<[f32; 4]>>;

#[derive(Clone, Debug, Visit, Reflect)]
#[reflect(hide_all)]
pub struct Lifecycle {
    #[visit(skip)]
    activity: Activity,
    #[visit(skip)]
    insets: SharedInsets,
    #[visit(skip)]
    event_loop: EventLoopProxy<()>,
    has_window: bool,
}

impl Lifecycle {
    pub fn new(activity: Activity, insets: SharedInsets, event_loop: EventLoopProxy<()>) -> Self {
        Self { activity, insets, event_loop, has_window: false }
    }

    /// It does not wait for the answer: Java's main thread may itself be waiting for this one.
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

impl Plugin for Lifecycle {
    fn on_graphics_context_initialized(&mut self, _: PluginContext) -> GameResult {
        self.has_window = true;
        self.ask_for_insets();
        Ok(())
    }

    /// Only the engine's loop can resize a renderer, so one of the wrong size is replaced.
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return Ok(()) };
        let size: (u32, u32) = graphics.window.inner_size().into();
        if size.0 > 0 && size.1 > 0 && size != graphics.renderer.get_frame_size() {
            let (server, quality) = (graphics.renderer.server.clone(), graphics.renderer.get_quality_settings());
            server.set_frame_size(size);
            let renderer = Renderer::new(server, size, context.resource_manager);
            graphics.renderer = renderer.map_err(|error| GameError::str(error.to_string()))?;
            graphics.renderer.set_quality_settings(&quality)?;
            self.ask_for_insets();
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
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
        Ok(())
    }
}
