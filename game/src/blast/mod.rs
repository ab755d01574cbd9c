//! Blast on screen. One unit of its scene is one cell, and the origin is the middle of the board.

mod board;
mod choreography;
mod effects;
mod explosions;
mod item;
mod look;
mod teaching;
mod top_bar;
mod view;

use blastbox_rules::GameName;

pub use board::BlastBoard;
pub use item::BlastItem;
pub use look::Grid;

use crate::catalogue::GameEntry;
use crate::stage::find_script;

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Blast,
    scene: "data/scenes/blast.rgs",
    register_scripts: |scripts| {
        scripts.add::<BlastBoard>("Blast Board").add::<BlastItem>("Blast Item");
    },
    register_editors: |editors| editors.register_inheritable_enum::<item::ItemKind, _>(),
    build_scene: BlastBoard::build_scene,
    open: BlastBoard::open,
    table: |graph| find_script::<BlastBoard>(graph)?.table(),
    setup: |graph| Some(&mut find_script::<BlastBoard>(graph)?.setup),
    timings: |graph| format!("{:?}", BlastBoard::tuning(graph)),
    token_figures: look::token_figures,
    how_to_play: teaching::how_to_play,
    describe_score: |spare| format!("{spare} {} to spare", if spare == 1 { "move" } else { "moves" }),
};
