//! Scenes, and what every board script shares.

mod draft;
mod nodes;
mod setup;
mod showcase;
mod stages;
mod table;
mod view;

pub use draft::{STAGE_PLACE, SceneDraft};
pub use nodes::{NodePool, find_script, read_figure, show_on_canvas};
pub use setup::BoardSetup;
pub use showcase::{MAIN_SCENE, Showcase};
pub use stages::Stages;
pub use table::{AnyTable, Opening, Table};
pub use view::{Presentation, Tip, View};
