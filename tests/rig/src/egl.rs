//! Android's EGL, on Mesa with no window system. A window's surface is a pbuffer that is read back at each swap.
//!
//! What is not exported here is found through `eglGetProcAddress`, and is Mesa's own.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::forever;
use crate::gl::{self, mesa};
use crate::report::fault;
use crate::window::Window;

const BAD_ALLOC: c_int = 0x3003;
const BAD_PARAMETER: c_int = 0x300C;
const BAD_SURFACE: c_int = 0x300D;
const CLIENT_APIS: c_int = 0x308D;
const EXTENSIONS: c_int = 0x3055;
const HEIGHT: c_int = 0x3056;
const NONE: c_int = 0x3038;
const OPENGL_BIT: c_int = 0x8;
const OPENGL_ES_API: c_uint = 0x30A0;
const PBUFFER_BIT: c_int = 0x1;
const PLATFORM_SURFACELESS_MESA: c_uint = 0x31DD;
const RENDERABLE_TYPE: c_int = 0x3040;
const SURFACE_TYPE: c_int = 0x3033;
const WIDTH: c_int = 0x3057;
const WINDOW_BIT: c_int = 0x4;

const REFRESH: Duration = Duration::from_micros(16_667);

/// A display, a configuration, a context or a pbuffer of Mesa's, or 0 for none.
type Handle = usize;
type Boolean = c_uint;

struct Surface {
    window: &'static Window,
    config: Handle,
    pbuffer: Cell<Handle>,
    size: Cell<[c_int; 2]>,
    is_destroyed: Cell<bool>,
}

thread_local! {
    static ERROR: Cell<Option<c_int>> = const { Cell::new(None) };
    static CURRENT: Cell<Option<&'static Surface>> = const { Cell::new(None) };
}

fn refuse<T: Default>(error: c_int) -> T {
    ERROR.set(Some(error));
    T::default()
}

impl Surface {
    /// Makes a pbuffer of the window's size.
    fn fit(&self, display: Handle) {
        self.size.set(self.window.state().size);
        let [width, height] = self.size.get();
        let attributes = [WIDTH, width, HEIGHT, height, NONE];
        self.pbuffer.set(mesa!(eglCreatePbufferSurface(display, self.config, attributes.as_ptr()) -> Handle));
    }
}

/// A surface that is destroyed while it is current keeps hold of its window until it no longer is.
fn set_current(surface: Option<&'static Surface>) {
    if let Some(earlier) = CURRENT.replace(surface).filter(|earlier| earlier.is_destroyed.get()) {
        earlier.window.state().is_connected = false;
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglGetProcAddress(name: *const c_char) -> *const c_void {
    // SAFETY: the caller passes a C string.
    gl::watched(unsafe { CStr::from_ptr(name) }).unwrap_or_else(|| gl::in_mesa(name))
}

#[unsafe(no_mangle)]
extern "C" fn eglGetError() -> c_int {
    let of_mesa = mesa!(eglGetError() -> c_int);
    ERROR.take().unwrap_or(of_mesa)
}

#[unsafe(no_mangle)]
extern "C" fn eglGetDisplay() -> Handle {
    mesa!(eglGetPlatformDisplay(PLATFORM_SURFACELESS_MESA, 0_usize, 0_usize) -> Handle)
}

#[unsafe(no_mangle)]
extern "C" fn eglGetPlatformDisplay() -> Handle {
    eglGetDisplay()
}

#[unsafe(no_mangle)]
extern "C" fn eglQueryString(display: Handle, name: c_int) -> *const c_char {
    match name {
        CLIENT_APIS => c"OpenGL_ES".as_ptr(),
        EXTENSIONS if display == 0 => c"EGL_EXT_client_extensions EGL_KHR_platform_android".as_ptr(),
        EXTENSIONS => c"EGL_KHR_create_context EGL_KHR_surfaceless_context EGL_KHR_get_all_proc_addresses".as_ptr(),
        _ => mesa!(eglQueryString(display, name) -> *const c_char),
    }
}

#[unsafe(no_mangle)]
extern "C" fn eglBindAPI(api: c_uint) -> Boolean {
    if api == OPENGL_ES_API { mesa!(eglBindAPI(api) -> Boolean) } else { refuse(BAD_PARAMETER) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglChooseConfig(
    display: Handle,
    wanted: *const c_int,
    found: *mut Handle,
    room: c_int,
    count: &mut c_int,
) -> Boolean {
    // SAFETY: the list has pairs of a name and a value, up to the name `NONE`.
    let entry = |index| unsafe { *wanted.add(index) };
    let mut list = Vec::new();
    while entry(list.len()) != NONE {
        let (name, value) = (entry(list.len()), entry(list.len() + 1));
        if name == RENDERABLE_TYPE && value & OPENGL_BIT != 0 {
            *count = 0;
            return 1;
        }
        list.extend([name, if name == SURFACE_TYPE { PBUFFER_BIT } else { value }]);
    }
    list.push(NONE);
    mesa!(eglChooseConfig(display, list.as_ptr(), found, room, &raw mut *count) -> Boolean)
}

#[unsafe(no_mangle)]
extern "C" fn eglGetConfigAttrib(display: Handle, config: Handle, name: c_int, value: &mut c_int) -> Boolean {
    let result = mesa!(eglGetConfigAttrib(display, config, name, &raw mut *value) -> Boolean);
    match name {
        SURFACE_TYPE => *value |= WINDOW_BIT,
        RENDERABLE_TYPE => *value &= !OPENGL_BIT,
        _ => {}
    }
    result
}

#[unsafe(no_mangle)]
extern "C" fn eglCreateWindowSurface(
    display: Handle,
    config: Handle,
    window: &'static Window,
) -> Option<&'static Surface> {
    let mut state = window.state();
    if state.is_destroyed || std::mem::replace(&mut state.is_connected, true) {
        fault("a surface for a window that is destroyed, or has one");
        return refuse(BAD_ALLOC);
    }
    drop(state);
    let surface =
        Surface { window, config, pbuffer: Cell::default(), size: Cell::default(), is_destroyed: Cell::default() };
    surface.fit(display);
    Some(forever(surface))
}

#[unsafe(no_mangle)]
extern "C" fn eglCreatePlatformWindowSurface(
    display: Handle,
    config: Handle,
    window: &'static Window,
) -> Option<&'static Surface> {
    eglCreateWindowSurface(display, config, window)
}

#[unsafe(no_mangle)]
extern "C" fn eglDestroySurface(display: Handle, surface: &Surface) -> Boolean {
    surface.is_destroyed.set(true);
    surface.window.state().is_connected = CURRENT.get().is_some_and(|current| std::ptr::eq(current, surface));
    mesa!(eglDestroySurface(display, surface.pbuffer.get()) -> Boolean)
}

#[unsafe(no_mangle)]
extern "C" fn eglMakeCurrent(
    display: Handle,
    surface: Option<&'static Surface>,
    _read: Handle,
    context: Handle,
) -> Boolean {
    set_current(surface);
    let pbuffer = surface.map_or(0, |surface| surface.pbuffer.get());
    let result = mesa!(eglMakeCurrent(display, pbuffer, pbuffer, context) -> Boolean);
    if context != 0 && result != 0 {
        gl::report_errors();
    }
    result
}

#[unsafe(no_mangle)]
extern "C" fn eglReleaseThread() -> Boolean {
    set_current(None);
    mesa!(eglReleaseThread() -> Boolean)
}

#[unsafe(no_mangle)]
extern "C" fn eglGetCurrentSurface() -> Option<&'static Surface> {
    CURRENT.get()
}

#[unsafe(no_mangle)]
extern "C" fn eglQuerySurface(display: Handle, surface: &Surface, name: c_int, value: *mut c_int) -> Boolean {
    mesa!(eglQuerySurface(display, surface.pbuffer.get(), name, value) -> Boolean)
}

#[unsafe(no_mangle)]
extern "C" fn eglSwapInterval() -> Boolean {
    1
}

#[unsafe(no_mangle)]
extern "C" fn eglSwapBuffers(display: Handle, surface: &'static Surface) -> Boolean {
    if surface.window.state().is_destroyed {
        fault("a frame for a destroyed window");
        return refuse(BAD_SURFACE);
    }
    surface.window.show(gl::read_frame(surface.size.get()));
    // As on Android, a window's new size reaches the buffer after the one that is being drawn.
    if surface.size.get() != surface.window.state().size {
        let earlier = surface.pbuffer.get();
        surface.fit(display);
        eglMakeCurrent(display, Some(surface), 0, mesa!(eglGetCurrentContext() -> Handle));
        mesa!(eglDestroySurface(display, earlier) -> Boolean);
    }
    wait_for_refresh();
    1
}

fn wait_for_refresh() {
    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    sleep(REFRESH - Duration::from_micros((FIRST.elapsed().as_micros() % REFRESH.as_micros()) as u64));
}
