//! For this repository's own editor, tests and tools. It is not part of the public interface, and changes without
//! notice.

pub mod authoring;
mod probe;

pub use probe::*;

pub use crate::assets::ATLAS;
pub use crate::input::Key;
pub use crate::plugin::embedded_engine;
