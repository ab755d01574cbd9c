//! A small immediate-mode interface: each frame, the screens draw themselves and say where their buttons are.

mod controls;
mod layout;
mod scroll;
mod widgets;

pub use controls::{Controls, Hotspot};
pub use layout::Layout;
pub use scroll::Scroll;
pub use widgets::{Tone, Ui};
