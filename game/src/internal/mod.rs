//! For this repository's own editor, tests and tools. It is not part of the public interface, and changes without
//! notice.

pub mod authoring;
mod preview;
mod probe;

pub use probe::*;

pub use crate::assets::serve_media;
pub use crate::driver::Driver;
pub use crate::input::Key;
pub use crate::items::{ItemKind, Pose};
pub use crate::platform::{Control, ControlRole, Deed, Mirror, Outline, Part, Request};
pub use crate::plugin::embedded_engine;
pub use crate::render::MAIN_ATLAS;
pub use crate::render::lacking;
pub use crate::text::{Language, Message};
pub use crate::ui::{Role, State};
