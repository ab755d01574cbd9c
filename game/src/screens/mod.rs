//! Each screen is a type behind one trait, on a stack. A popup is a screen too.

mod backup;
mod calendar;
mod celebration;
mod confetti;
mod context;
mod daily;
mod designer;
mod dialog;
mod exhibit;
mod free_play;
mod help;
mod home;
mod languages;
mod lists;
mod map;
mod menu;
mod mounted;
mod next_up;
mod notices;
mod outline;
pub mod play;
mod screen;
mod settings;
mod sharing;
mod showroom;
mod stack;
mod start;
mod statistics;
mod text_entry;
mod waiting;
mod wording;
mod worlds;

pub use context::Context;
pub use exhibit::{Exhibit, ExhibitedLevel, ScreenName, exhibit};
pub use mounted::SeenWidget;
pub use outline::{Field, Reading};
pub use screen::{Answer, Kind, Screen, Transition};
pub use sharing::open_received;
pub use stack::{FullScreen, Stack};
pub use start::{follow_level_file, start, starts_at_home};
pub use wording::numbered;

/// What a search may do in one frame: a few milliseconds. The web has no threads.
pub const WORK_PER_FRAME: u64 = 15_000;
