//! The clipboard of the display that the window is on.

use fyrox::event_loop::{EventLoop, OwnedDisplayHandle};
use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};

/// The clipboard has to stay open for others to paste what was copied.
pub struct Clipboard {
    provider: Option<Box<dyn ClipboardProvider>>,
    /// Fields are dropped in order, so the connection outlives the provider that borrows it.
    _display: OwnedDisplayHandle,
}

impl Clipboard {
    pub fn new(event_loop: &EventLoop<()>) -> Self {
        let display = event_loop.owned_display_handle();
        Self { provider: of_wayland(&display), _display: display }
    }

    pub fn write(&mut self, text: &str) -> Result<(), String> {
        self.open()?.set_contents(text.into()).map_err(|error| format!("the clipboard refused it: {error}"))
    }

    pub fn read(&mut self) -> Result<String, String> {
        self.open()?.get_contents().map_err(|_| "the clipboard has no text".into())
    }

    fn open(&mut self) -> Result<&mut Box<dyn ClipboardProvider>, String> {
        self.provider = self.provider.take().or_else(|| Some(Box::new(ClipboardContext::new().ok()?)));
        self.provider.as_mut().ok_or_else(|| "the clipboard cannot be opened".into())
    }
}

/// Wayland's clipboard is opened before the window, as it only works once it has seen the window get the focus.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn of_wayland(display: &OwnedDisplayHandle) -> Option<Box<dyn ClipboardProvider>> {
    use fyrox::gui::copypasta::wayland_clipboard::create_clipboards_from_external;
    use fyrox::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

    let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else { return None };
    // SAFETY: `Clipboard` keeps the connection open for longer than the provider.
    let (_primary, clipboard) = unsafe { create_clipboards_from_external(handle.display.as_ptr()) };
    Some(Box::new(clipboard))
}

#[cfg(not(target_os = "linux"))]
fn of_wayland(_: &OwnedDisplayHandle) -> Option<Box<dyn ClipboardProvider>> {
    None
}
