//! A game on its board.

mod action;
mod aids;
mod arrangement;
mod ending;
mod finish;
mod hud;
mod loss;
mod opening;
mod par;
mod popups;
mod screen;
mod standing;
mod star_bar;
mod tip;

use action::Action;
pub use arrangement::Arrangement;
pub use hud::{Hud, Mode};
pub use opening::{Opened, WayOut, begin, begin_or_resume, choose, resume, shortest_win};
pub use screen::Play;
use standing::Standing;
