//! The four colours of cubes and of bubbles.

use blastbox_rules::Colour;

use crate::items::ItemKind;
use crate::text::tr;

pub fn cube(colour: Colour) -> ItemKind {
    match colour {
        Colour::Red => ItemKind::RedCube,
        Colour::Green => ItemKind::GreenCube,
        Colour::Blue => ItemKind::BlueCube,
        Colour::Yellow => ItemKind::YellowCube,
    }
}

pub fn name(colour: Colour) -> String {
    match colour {
        Colour::Red => tr!("red"),
        Colour::Green => tr!("green"),
        Colour::Blue => tr!("blue"),
        Colour::Yellow => tr!("yellow"),
    }
}
