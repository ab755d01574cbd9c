//! The `data` folder, built into the program and served to the engine as resources.

mod embedded;
mod io;
mod level;

pub use embedded::{file, files_in, level_paths, solution};
pub use io::EmbeddedIo;
pub use level::{LevelFile, LevelLoader};
