//! The four colours of cubes and bubbles.

use blastbox_rules::Colour;
use fyrox::core::color::Color;

use super::{Sprite, palette};

pub fn cube(colour: Colour) -> Sprite {
    [Sprite::CubeRed, Sprite::CubeGreen, Sprite::CubeBlue, Sprite::CubeYellow][colour as usize]
}

pub fn tint(colour: Colour) -> Color {
    [palette::RED, palette::GREEN, palette::BLUE, palette::YELLOW][colour as usize]
}
