//! The games on screen. Each has a board script, a view and a [`GameEntry`], and none imports another.

pub mod blast;
pub mod bubbles;
pub mod rosie;
pub mod rows;
pub mod ten;

mod colours;
mod diagram;
mod entry;
mod gauges;
mod grid;
mod tap;

pub use diagram::{CellShape, Diagram, DraftArt};
pub use entry::{Finale, GameEntry, Illustration, LevelGoal, LoadedGame, Rule};
pub use grid::{Grid, draw_mark};
