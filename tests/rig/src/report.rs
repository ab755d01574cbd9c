//! The way back to the test, and the stand-in for `liblog`.

use std::ffi::{CStr, c_char, c_int};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::{LazyLock, Mutex};

use crate::protocol::Report;

const ANDROID_LOG_WARN: c_int = 5;

/// android-activity turns the standard output into a pipe that leads to the log, so this is a copy from before that.
pub static OUTPUT: LazyLock<Mutex<File>> =
    LazyLock::new(|| Mutex::new(io::stdout().as_fd().try_clone_to_owned().unwrap().into()));

pub fn report(report: Report) {
    let line = serde_json::to_string(&report).unwrap() + "\n";
    // This fails once the test has lost interest.
    _ = OUTPUT.lock().unwrap().write_all(line.as_bytes());
}

pub fn fault(what: impl Into<String>) {
    report(Report::Fault(what.into()));
}

/// A healthy game prints nothing. What is printed is an error of the engine, or a warning of `-Xcheck:jni`.
#[unsafe(no_mangle)]
unsafe extern "C" fn __android_log_write(priority: c_int, tag: *const c_char, text: *const c_char) -> c_int {
    // SAFETY: the caller passes two C strings.
    let [tag, text] = [tag, text].map(|string| unsafe { CStr::from_ptr(string) }.to_string_lossy());
    if priority >= ANDROID_LOG_WARN || tag == "RustStdoutStderr" {
        fault(format!("logged by {tag}: {}", text.trim_end()));
    }
    1
}
