//! Stops the engine's loop from redrawing a still screen.
//!
//! The loop asks for another frame whenever it has a graphics context. So while nothing moves the context is kept
//! here, the loop blocks, and the last picture stays in the window.

use fyrox::engine::executor::Executor;
use fyrox::engine::{GraphicsContext, GraphicsContextParams};
use fyrox::event::Event;
use fyrox::plugin::PluginContext;

#[derive(Default)]
pub struct Rest {
    parked: Option<GraphicsContext>,
}

impl Rest {
    /// Sees every event before the engine does.
    pub fn on_event(&mut self, event: &Event<()>, needs_frame: bool, context: &mut PluginContext) {
        match event {
            Event::AboutToWait if !needs_frame => {
                if matches!(context.graphics_context, GraphicsContext::Initialized(_)) {
                    let stand_in = GraphicsContext::Uninitialized(GraphicsContextParams::default());
                    self.parked = Some(std::mem::replace(context.graphics_context, stand_in));
                }
                *context.lag = f32::MIN;
            }
            Event::AboutToWait => {
                self.wake(context);
                *context.lag = Executor::DEFAULT_TIME_STEP;
            }
            Event::NewEvents(_) | Event::DeviceEvent { .. } => {}
            _ => self.wake(context),
        }
    }

    /// The game reads real time, so one update a frame is enough, however long the loop has slept.
    pub fn on_update(context: &mut PluginContext) {
        *context.lag = 0.0;
    }

    fn wake(&mut self, context: &mut PluginContext) {
        if let Some(parked) = self.parked.take() {
            *context.graphics_context = parked;
        }
    }
}
