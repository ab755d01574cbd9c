//! The colours of cubes and of bubbles.

use blastbox_rules::Colour;

use crate::items::ItemKind;
use crate::text::tr;

pub const fn cube(colour: Colour) -> ItemKind {
    ItemKind(["red-cube", "green-cube", "blue-cube", "yellow-cube", "purple-cube"][colour as usize])
}

pub fn name(colour: Colour) -> String {
    match colour {
        Colour::Red => tr!("red"),
        Colour::Green => tr!("green"),
        Colour::Blue => tr!("blue"),
        Colour::Yellow => tr!("yellow"),
        Colour::Purple => tr!("blast-brush-purple-cube"),
    }
}
