//! The `data` folder, which is built into the program unless it is read live, and served to the engine as resources.

mod derived;
mod files;
mod folder;
mod io;
mod level;
mod manifest;
mod pack;
mod served;

pub use derived::Derived;
pub use files::{all_files, carried_levels, file, files_in, places, replace_files, solution};
pub use io::EmbeddedIo;
pub use level::{LevelFile, LevelLoader};
pub use manifest::{ManifestFile, ManifestLoader};
pub use pack::{ListedLevel, PackFiles, PackId};
pub use served::{media_source, serve_media};
