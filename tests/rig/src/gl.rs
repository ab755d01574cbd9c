//! Mesa's OpenGL ES, watched for errors and for costly work.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::{LazyLock, Mutex};

use crate::report::fault;
use crate::window::Frame;

const DEBUG_OUTPUT: c_uint = 0x92E0;
const DEBUG_TYPE_ERROR: c_uint = 0x824C;
const DEPTH_COMPONENT: c_uint = 0x1902;
const DEPTH_COMPONENT16: c_int = 0x81A5;
const READ_FRAMEBUFFER: c_uint = 0x8CA8;
const READ_FRAMEBUFFER_BINDING: c_uint = 0x8CAA;
const RGBA: c_uint = 0x1908;
const UNSIGNED_BYTE: c_uint = 0x1401;

/// The address of one of Mesa's functions of EGL or OpenGL ES.
pub fn in_mesa(name: *const c_char) -> *const c_void {
    type Find = unsafe extern "C" fn(*const c_char) -> *const c_void;
    // SAFETY: EGL gives this function that signature.
    static FIND: LazyLock<Find> = LazyLock::new(|| unsafe {
        let library = libc::dlopen(c"libEGL.so.1".as_ptr(), libc::RTLD_NOW);
        assert!(!library.is_null(), "Mesa's EGL is not installed");
        std::mem::transmute(libc::dlsym(library, c"eglGetProcAddress".as_ptr()))
    });
    // SAFETY: each caller passes a C string.
    unsafe { FIND(name) }
}

/// Calls a function of Mesa. The arguments and the result have to have the types that its specification gives.
macro_rules! mesa {
    ($name:ident($($argument:expr),*) $(-> $result:ty)?) => {{
        let address = $crate::gl::in_mesa(concat!(stringify!($name), "\0").as_ptr().cast());
        // SAFETY: as the macro's documentation demands.
        let function: extern "C" fn($(mesa!(@infer $argument)),*) $(-> $result)? = unsafe { std::mem::transmute(address) };
        function($($argument),*)
    }};
    (@infer $argument:expr) => { _ };
}
pub(crate) use mesa;

#[derive(Default)]
pub struct Work {
    pub programs: u32,
    pub depth_megabytes: f64,
}

static WORK: LazyLock<Mutex<Work>> = LazyLock::new(Mutex::default);

/// What has been done since this was last asked.
pub fn take_work() -> Work {
    std::mem::take(&mut WORK.lock().unwrap())
}

/// The stand-in for a function, where there is one.
pub fn watched(name: &CStr) -> Option<*const c_void> {
    match name.to_bytes() {
        b"glLinkProgram" => Some(link_program as _),
        b"glTexImage2D" => Some(tex_image_2d as _),
        _ => None,
    }
}

/// Makes each error of the current context a fault.
pub fn report_errors() {
    extern "C" fn on_message(_: c_uint, kind: c_uint, _: c_uint, _: c_uint, _: c_int, text: *const c_char, _: usize) {
        if kind == DEBUG_TYPE_ERROR {
            // SAFETY: OpenGL passes a C string.
            fault(format!("GL error: {}", unsafe { CStr::from_ptr(text) }.to_string_lossy()));
        }
    }
    mesa!(glEnable(DEBUG_OUTPUT));
    mesa!(glDebugMessageCallback(on_message as *const c_void, 0_usize));
}

pub fn read_frame(size @ [width, height]: [c_int; 2]) -> Frame {
    let (mut pixels, mut bound) = (vec![[0_u8; 4]; (width * height) as usize], 0_i32);
    mesa!(glGetIntegerv(READ_FRAMEBUFFER_BINDING, &raw mut bound));
    mesa!(glBindFramebuffer(READ_FRAMEBUFFER, 0));
    mesa!(glReadPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels.as_mut_ptr()));
    mesa!(glBindFramebuffer(READ_FRAMEBUFFER, bound));
    Frame { size, pixels }
}

extern "C" fn link_program(program: c_uint) {
    WORK.lock().unwrap().programs += 1;
    mesa!(glLinkProgram(program));
}

extern "C" fn tex_image_2d(
    target: c_uint,
    level: c_int,
    storage: c_int,
    width: c_int,
    height: c_int,
    border: c_int,
    format: c_uint,
    kind: c_uint,
    data: *const c_void,
) {
    if format == DEPTH_COMPONENT {
        let bytes_per_texel = if storage == DEPTH_COMPONENT16 { 2 } else { 4 };
        WORK.lock().unwrap().depth_megabytes += f64::from(width * height * bytes_per_texel) / 1e6;
    }
    mesa!(glTexImage2D(target, level, storage, width, height, border, format, kind, data));
}
