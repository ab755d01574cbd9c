//! The scrolling lists of levels.

mod course;
mod earlier;
mod own;
mod parts;

pub use course::LevelList;
pub use own::OwnLevelList;
