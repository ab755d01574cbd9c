//! The scenes, levels and other files in `data`.

pub mod scenes;
pub mod shipped;
