//! The `data` folder, built into the program and loaded as engine resources.

mod embedded;
mod level;
mod loading;
mod shelf;

pub use embedded::{Embedded, level_paths, solution};
pub use level::{LevelFile, LevelLoader};
pub use loading::Loading;
pub use shelf::{Shelf, ShelvedLevel, own_stem};

pub const ATLAS: &str = "data/art/atlas.png";
