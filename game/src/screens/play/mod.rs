//! A game on its board.

mod action;
mod aids;
mod arrangement;
mod ending;
mod finish;
mod hud;
mod level_info;
mod loss;
mod opening;
mod par;
mod popups;
mod screen;
mod star_bar;
mod surface;
mod tip;
mod tutor;
mod victory;

pub use action::Action;
pub use arrangement::Arrangement;
pub use hud::{Hud, Mode};
use level_info::LevelInfo;
pub use opening::{Opened, WayOut, begin, begin_or_resume, carry_on, choose, recall, resume, shortest_win};
pub use screen::Play;
