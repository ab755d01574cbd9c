//! The script of a thing in a place that starts run down, and that the player's stars mend.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::script::ScriptTrait;

/// Shows its child "Run down" until the thing is mended, and from then on its child "Mended". An animation below
/// that which does not loop plays at the moment of mending.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d1c8e72-3b94-4f06-a7c5-91e0b4d6f238")]
#[visit(optional)]
pub struct Mendable {
    /// The `thing` of a mending in a pack's manifest, which says how many stars it takes.
    pub thing: InheritableVariable<String>,
}

impl Mendable {
    pub const RUN_DOWN_NODE: &str = "Run down";
    pub const MENDED_NODE: &str = "Mended";
}

impl ScriptTrait for Mendable {}
