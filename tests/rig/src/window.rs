//! `ANativeWindow`, and the frames that are shown in it.

use std::collections::HashSet;
use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

use crate::protocol::Report;
use crate::report::{fault, report};
use crate::{forever, gl};

/// Any screen of the game has hundreds.
const MOST_COLOURS_OF_A_BLANK: usize = 50;

/// Frames are blank while the game loads, and must never be so again.
static HAS_LOADED: AtomicBool = AtomicBool::new(false);

pub struct Window(Mutex<State>);

pub struct State {
    pub size: [c_int; 2],
    pub is_destroyed: bool,
    /// EGL has a surface on it.
    pub is_connected: bool,
    /// The latest frame that was not blank.
    pub picture: Option<Frame>,
    references: i32,
    made: Instant,
}

pub struct Frame {
    pub size: [c_int; 2],
    /// RGBA, from the bottom row up.
    pub pixels: Vec<[u8; 4]>,
}

impl Frame {
    fn is_blank(&self) -> bool {
        self.pixels.iter().step_by(97).collect::<HashSet<_>>().len() <= MOST_COLOURS_OF_A_BLANK
    }

    pub fn to_ppm(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let pixels = self.pixels.rchunks(width as usize).flatten().flat_map(|pixel| &pixel[..3]);
        format!("P6 {width} {height} 255\n").bytes().chain(pixels.copied()).collect()
    }
}

impl Window {
    pub fn new(size: [c_int; 2]) -> &'static Self {
        let made = Instant::now();
        forever(Self(Mutex::new(State {
            size,
            is_destroyed: false,
            is_connected: false,
            picture: None,
            references: 0,
            made,
        })))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn show(&self, frame: Frame) {
        if frame.is_blank() {
            if HAS_LOADED.load(Relaxed) {
                fault("a blank frame");
            }
            return;
        }
        HAS_LOADED.store(true, Relaxed);
        let mut state = self.state();
        if state.picture.replace(frame).is_none() {
            let gl::Work { programs, depth_megabytes } = gl::take_work();
            let milliseconds = state.made.elapsed().as_secs_f64() * 1e3;
            report(Report::FirstPicture { milliseconds, programs, depth_megabytes });
        }
    }

    /// Called once the game has been told, and should have let go.
    pub fn destroy(&self) {
        let mut state = self.state();
        state.is_destroyed = true;
        state.picture = None;
        if state.is_connected {
            fault("an EGL surface outlives its window");
        }
        if state.references != 0 {
            fault(format!("a destroyed window has {} references", state.references));
        }
    }

    fn size(&self) -> [c_int; 2] {
        let state = self.state();
        if state.is_destroyed {
            fault("a destroyed window was asked for its size");
        }
        state.size
    }
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_acquire(window: &Window) {
    window.state().references += 1;
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_release(window: &Window) {
    window.state().references -= 1;
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_getWidth(window: &Window) -> c_int {
    window.size()[0]
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_getHeight(window: &Window) -> c_int {
    window.size()[1]
}
