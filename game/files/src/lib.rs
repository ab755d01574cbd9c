//! How the game, the editor and `levelkit` write files and read folders of levels. There is no engine in here.

mod levels;
mod replace;

pub use levels::{LevelReader, ReadLevel, level_files, read_manifest};
pub use replace::{Replacement, is_stream, remove_unfinished, replace};
