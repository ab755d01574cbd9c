//! What differs between the desktop, Android and the web.

pub mod android_app;
pub mod android_run;
pub mod browser;
pub mod command_line;
pub mod device;
pub mod downloads;
pub mod phone;
pub mod window;
