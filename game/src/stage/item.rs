//! The script on each piece.

use blastbox_rules::blast::{Axis, Colour, Item};
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::script::ScriptTrait;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The rules' items as a flat list, which the Inspector can show.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "5e8b0a9c-77d4-4f1b-8c26-a3f41d6e09b7")]
pub enum ItemKind {
    #[default]
    RedCube,
    GreenCube,
    BlueCube,
    YellowCube,
    RowRocket,
    ColumnRocket,
    Box,
    Stone,
    Vase,
    CrackedVase,
}

impl From<Item> for ItemKind {
    fn from(item: Item) -> Self {
        match item {
            Item::Cube(Colour::Red) => Self::RedCube,
            Item::Cube(Colour::Green) => Self::GreenCube,
            Item::Cube(Colour::Blue) => Self::BlueCube,
            Item::Cube(Colour::Yellow) => Self::YellowCube,
            Item::Rocket(Axis::Row) => Self::RowRocket,
            Item::Rocket(Axis::Column) => Self::ColumnRocket,
            Item::Box => Self::Box,
            Item::Stone => Self::Stone,
            Item::Vase => Self::Vase,
            Item::CrackedVase => Self::CrackedVase,
        }
    }
}

/// How one kind of piece behaves on screen. The board copies each template's values to the pieces of its kind.
#[derive(Clone, Copy, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "9a6e3c12-0d48-4b7f-a5c9-e27b81f4d360")]
pub struct BlastItem {
    /// The item that this node shows.
    pub kind: ItemKind,
    /// How many fragments fly when it breaks.
    #[reflect(max_value = 24.0)]
    pub debris: u32,
    /// The share of its height by which it squashes when it lands.
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub squash: f32,
}

impl BlastItem {
    pub fn template(item: Item) -> Self {
        let (debris, squash) = match item {
            Item::Cube(_) => (5, 0.14),
            Item::Rocket(_) => (0, 0.14),
            Item::Box | Item::Stone => (7, 0.05),
            Item::Vase | Item::CrackedVase => (7, 0.08),
        };
        Self { kind: item.into(), debris, squash }
    }
}

impl ScriptTrait for BlastItem {}
