//! Makes up for what winit does not pass on: changed insets, a resize while the app is paused, and the activity's end.

use std::ffi::c_uint;
use std::sync::{Arc, Mutex};

use blastbox::{Driver, Shell};
use fyrox::engine::{GraphicsContext, InitializedGraphicsContext};
use fyrox::event::{Event, WindowEvent};
use fyrox::plugin::error::GameResult;
use libloading::Library;

use crate::activity::{Activity, Waker};
use crate::platform::Android;
use crate::text_dialog::TextDialog;
use crate::{end_process, log_error, view};

pub struct Lifecycle {
    activity: Activity,
    waker: Waker,
    insets: Arc<Mutex<[f32; 4]>>,
    text_dialog: TextDialog,
    has_window: bool,
}

impl Lifecycle {
    pub fn new(platform: &Android) -> Self {
        Self {
            activity: platform.activity.clone(),
            waker: platform.waker.clone(),
            insets: platform.insets.clone(),
            text_dialog: platform.text_dialog.clone(),
            has_window: false,
        }
    }

    fn ask_for_insets(&self) {
        let (insets, waker) = (self.insets.clone(), self.waker.clone());
        self.activity.ask_main_thread(view::insets, move |found| {
            if let Ok(mut insets) = insets.lock() {
                *insets = found.unwrap_or_default();
            }
            waker.wake();
        });
    }
}

/// The engine destroys its context and its surface while they are current, and EGL keeps both until they are not.
fn release_graphics() -> Result<(), libloading::Error> {
    // SAFETY: the engine has loaded this library already, and the function has this signature in EGL 1.2 and later.
    unsafe { Library::new("libEGL.so")?.get::<unsafe extern "C" fn() -> c_uint>(b"eglReleaseThread")?() };
    Ok(())
}

impl Shell for Lifecycle {
    fn window_opened(&mut self, _: &mut InitializedGraphicsContext) {
        self.has_window = true;
        self.ask_for_insets();
    }

    fn window_closed(&mut self) {
        self.has_window = false;
        if let Err(error) = release_graphics() {
            log_error(&error.to_string());
        }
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
            Event::WindowEvent { event: WindowEvent::Focused(true), .. } => {
                self.ask_for_insets();
                self.text_dialog.collect(&self.activity, &self.waker);
            }
            Event::WindowEvent { event: WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. }, .. } => {
                self.ask_for_insets()
            }
            // `onDestroy` waits for this thread to end. winit drops its event, but does wake the loop for it.
            Event::AboutToWait if !self.has_window && self.activity.is_ending() => end_process(),
            _ => {}
        }
    }
}
