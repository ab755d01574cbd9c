//! Stands in for Android, so that the game's real x86_64 library can be played on Linux.
//!
//! A JVM with the few classes of `java` loads this library and runs [`system`] on its main thread. The other modules
//! export what the game imports from `libandroid`, `liblog`, `libaaudio` and `libEGL`, and report each misuse as a
//! fault. `bionic.c` adapts the C library, and `scripts/test-android` puts all of it together.
//!
//! The game passes back only pointers that the stand-ins gave it, so the exports take them as references.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]
#![allow(unsafe_code, non_snake_case, reason = "these are Android's own functions")]

mod aaudio;
mod activity;
mod configuration;
mod egl;
mod gl;
mod input;
mod java;
mod looper;
mod protocol;
mod report;
mod system;
mod window;

/// The stand-ins are small and a rig plays one launch, so none is ever freed. A late use is then a report, not a crash.
fn forever<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Exports functions that each read one thing of their first argument, and ignore any others.
macro_rules! getters {
    ($subject:ident: $kind:ty => $($name:ident -> $result:ty = $value:expr;)*) => {$(
        #[unsafe(no_mangle)]
        #[allow(unused_variables)]
        extern "C" fn $name($subject: $kind) -> $result {
            $value
        }
    )*};
}
use getters;
