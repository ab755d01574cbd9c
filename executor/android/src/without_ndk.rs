//! What the NDK links into every library, for builds that have no NDK.

use std::ffi::{c_int, c_void};

// The standard library's backtraces need `_Unwind_*`, which Android's own libraries do not export.
use unwinding as _;

type Handler = Option<unsafe extern "C" fn()>;

unsafe extern "C" {
    fn __register_atfork(prepare: Handler, parent: Handler, child: Handler, library: *mut c_void) -> c_int;
}

/// Some releases of Android's libc leave this to the NDK's start-up object on arm64.
#[unsafe(no_mangle)]
unsafe extern "C" fn pthread_atfork(prepare: Handler, parent: Handler, child: Handler) -> c_int {
    // SAFETY: the handlers are the caller's. A null library means that they are never removed.
    unsafe { __register_atfork(prepare, parent, child, std::ptr::null_mut()) }
}
