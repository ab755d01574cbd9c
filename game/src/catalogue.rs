//! The list of games. A new game gets one line here.

use blastbox_rules::{GameName, RecordError};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::scene::graph::Graph;
use fyrox::script::constructor::ScriptConstructorContainer;

use crate::blast;
use crate::draw::{Area, Figure, Picture};
use crate::motion::Clock;
use crate::stage::{AnyTable, BoardSetup, Opening, SceneDraft};

pub const GAMES: &[GameEntry] = &[blast::ENTRY];

/// What the shared screens and the editor need from a game.
pub struct GameEntry {
    pub name: GameName,
    pub scene: &'static str,
    pub register_scripts: fn(&ScriptConstructorContainer),
    pub register_editors: fn(&PropertyEditorDefinitionContainer),
    pub build_scene: fn(&mut SceneDraft),
    /// Hands a game to the scene's board script. `Ok(false)` means that the scene has none.
    pub open: fn(&mut Graph, Opening, Clock) -> Result<bool, RecordError>,
    /// The game that the board script holds.
    pub table: fn(&mut Graph) -> Option<&mut dyn AnyTable>,
    pub setup: fn(&mut Graph) -> Option<&mut BoardSetup>,
    /// The values of the scripts' other fields, as text.
    pub timings: fn(&mut Graph) -> String,
    /// How a token of a draft looks, in a cell round the origin.
    pub token_figures: fn(&str) -> Vec<Figure>,
    pub how_to_play: fn(&mut Picture, Area),
    /// Says what a score counts.
    pub describe_score: fn(u32) -> String,
}

pub fn entry(game: GameName) -> &'static GameEntry {
    GAMES.iter().find(|entry| entry.name == game).expect("every game is in the catalogue")
}
