//! The scenes, levels and other files in `data`.

mod cues;
mod editing;
mod places;
pub mod scenes;
pub mod shipped;
