//! A game on its board.

mod arrangement;
mod ending;
mod hud;
mod opening;
mod popups;
mod screen;

pub use arrangement::Arrangement;
pub use hud::{Hud, Mode};
pub use opening::{Opened, WayOut, begin, begin_or_resume, choose, resume, shortest_win};
pub use screen::Play;
