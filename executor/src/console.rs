//! Words for whoever started the program. On Windows it has no console of its own.

use std::io::{self, Write};

/// Borrows the console that the program was started from, so that `--help` prints. Redirected streams stay so.
pub fn attach() {
    #[cfg(windows)]
    #[allow(unsafe_code)]
    // SAFETY: it has no preconditions, and fails harmlessly where there is no console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// `eprintln!` would panic where standard error is closed or full.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Says why the program ends, in a dialog if that would go unseen.
pub fn say_last(message: &str) {
    say(message);
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        rfd::MessageDialog::new().set_title("Blastbox").set_description(message).show();
    }
}
