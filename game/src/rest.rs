//! Stops the engine's loop from redrawing a still screen.
//!
//! The loop asks for another frame whenever it has a graphics context. So while nothing moves the context is kept
//! here, the loop blocks, and the last picture stays in the window.

use std::time::Duration;

use fyrox::engine::executor::Executor;
use fyrox::engine::{ApplicationLoopController, GraphicsContext, GraphicsContextParams};
use fyrox::event::Event;
use fyrox::event_loop::ControlFlow;
use fyrox::plugin::PluginContext;

/// A resting game draws one frame this often, so that the home screen notices midnight.
const LONGEST_REST: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Rest {
    parked: Option<GraphicsContext>,
    /// Fixed as the rest begins. Otherwise a mouse that moves in another window would put it off for ever.
    until: Option<ControlFlow>,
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
                if let ApplicationLoopController::ActiveEventLoop(event_loop) = context.loop_controller {
                    event_loop.set_control_flow(*self.until.get_or_insert(ControlFlow::wait_duration(LONGEST_REST)));
                }
            }
            Event::AboutToWait => {
                self.until = None;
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
