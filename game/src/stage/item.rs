//! The script on each piece, in every game.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::script::ScriptTrait;

/// How one kind of piece behaves on screen. The board copies each template's values to the pieces of its kind.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "9a6e3c12-0d48-4b7f-a5c9-e27b81f4d360")]
pub struct ItemScript {
    /// The kind of piece that this node shows, as a level file spells it.
    pub token: String,
    /// How many fragments fly when it breaks.
    #[reflect(max_value = 24.0)]
    pub debris: u32,
    /// The share of its height by which it squashes when it lands.
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub squash: f32,
}

impl ScriptTrait for ItemScript {}
