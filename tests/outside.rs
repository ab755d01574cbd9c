//! For tests that watch another process.

use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

/// Ends its process with SIGKILL.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..200).find_map(|_| {
        sleep(Duration::from_millis(250));
        look()
    });
    found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}
