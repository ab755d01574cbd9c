//! The colours that the code draws with. Those of the interface come from the theme.

use fyrox::core::color::Color;

use super::theme::theme;

pub const fn rgb(hex: u32) -> Color {
    Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const WHITE: Color = Color::WHITE;
pub const FLAME: Color = rgb(0xFF9A3C);

pub const RED: Color = rgb(0xFF4757);
pub const GREEN: Color = rgb(0x62D83A);
pub const BLUE: Color = rgb(0x38A4FF);
pub const YELLOW: Color = rgb(0xFFDD44);
pub const PURPLE: Color = rgb(0x9B3CF0);

/// What the window shows where a scene has nothing.
pub const SKY: Color = rgb(0x3A2884);

pub fn ink() -> Color {
    theme().colours.ink
}

pub fn soft_ink() -> Color {
    theme().colours.soft_ink
}

pub fn night() -> Color {
    theme().colours.night
}

pub fn alarm() -> Color {
    theme().colours.alarm
}

pub fn gold() -> Color {
    theme().colours.gold
}

pub fn faded(colour: Color, opacity: f32) -> Color {
    colour.with_new_alpha((f32::from(colour.a) * opacity.clamp(0.0, 1.0)).round() as u8)
}

/// One tint seen through another.
pub fn mixed(one: Color, other: Color) -> Color {
    let mix = |a: u8, b: u8| (u16::from(a) * u16::from(b) / 255) as u8;
    Color::from_rgba(mix(one.r, other.r), mix(one.g, other.g), mix(one.b, other.b), mix(one.a, other.a))
}
