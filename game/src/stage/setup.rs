use fyrox::asset::Resource;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;

use crate::assets::LevelFile;

/// The fields that every game's board script has.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e3b9407d-1c6a-4f85-92d7-48a0c5f61b3e")]
pub struct BoardSetup {
    /// The level that the editor shows, and that is played when this scene is run by itself.
    pub level: Option<Resource<LevelFile>>,
    /// Fixes all chance in the preview and when this scene is run by itself. Without one, each attempt gets its own.
    pub seed: Option<u64>,
    /// The largest that a cell is drawn, in pixels of a screen 1080 wide. A board that does not fit gets smaller ones.
    #[reflect(min_value = 40.0, max_value = 300.0, step = 5.0)]
    pub cell_size: f32,
}

impl Default for BoardSetup {
    fn default() -> Self {
        Self { level: None, seed: None, cell_size: 160.0 }
    }
}
