//! The four colours of cubes.

use blastbox_rules::Colour;

use crate::items::ItemKind;

pub fn cube(colour: Colour) -> ItemKind {
    match colour {
        Colour::Red => ItemKind::RedCube,
        Colour::Green => ItemKind::GreenCube,
        Colour::Blue => ItemKind::BlueCube,
        Colour::Yellow => ItemKind::YellowCube,
    }
}
