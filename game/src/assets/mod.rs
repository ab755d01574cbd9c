//! The `data` folder, built into the program and served to the engine as resources.

mod embedded;
mod folder;
mod io;
mod level;
mod manifest;
mod pack;
mod served;

pub use embedded::{carried_levels, file, files_in, places, solution};
pub use io::EmbeddedIo;
pub use level::{LevelFile, LevelLoader};
pub use manifest::{ManifestFile, ManifestLoader};
pub use pack::{ListedLevel, PackFiles, PackId};
pub use served::{media_source, serve_media};
