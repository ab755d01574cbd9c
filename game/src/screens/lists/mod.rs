//! The scrolling lists of levels, and of the notes on a folder of them.

mod course;
mod earlier;
mod notes;
mod own;
mod parts;

pub use course::LevelList;
pub use notes::Notes;
pub use own::OwnLevelList;
