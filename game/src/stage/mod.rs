//! Scenes, and what every game's board shares.

mod board;
mod draft;
mod gauges;
mod grid;
mod hints;
mod item;
mod nodes;
mod plan;
mod setup;
mod show;
mod showcase;
mod stages;
mod table;
mod view;

pub(crate) use board::board_script;
pub use board::{AnyScript, BoardNodes, BoardScript, Running};
pub use draft::{STAGE_PLACE, SceneDraft};
pub use gauges::{Counter, Gauge, draw_gauges};
pub use grid::{Grid, draw_mark};
pub use item::ItemScript;
pub use nodes::{NodePool, find_script, read_figure, show_on_canvas};
pub use plan::{Look, Plan};
pub use setup::BoardSetup;
pub use show::{EFFECTS_LAYER, Role, Show, effect};
pub use showcase::{MAIN_SCENE, Showcase};
pub use stages::Stages;
pub use table::{AnyTable, News, Opening, Table};
pub use view::{Ending, Marks, PadButton, Presentation, Target, Tip, View, draw_well};
