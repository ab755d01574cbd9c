//! Makes up for the two things that winit does not pass on: changed insets, and the activity's end.

use std::sync::{Arc, Mutex};

use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::EventLoopProxy;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContext};

use crate::activity::Activity;
use crate::end_process;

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
            let found = activity.insets();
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
