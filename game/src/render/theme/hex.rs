//! A colour as `#RRGGBB`, or as `#RRGGBBAA` if it is not opaque.

use fyrox::core::color::Color;
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(&Color { r, g, b, a }: &Color, serializer: S) -> Result<S::Ok, S::Error> {
    let alpha = if a == u8::MAX { String::new() } else { format!("{a:02X}") };
    serializer.serialize_str(&format!("#{r:02X}{g:02X}{b:02X}{alpha}"))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    let text = String::deserialize(deserializer)?;
    let digits = text.trim().trim_start_matches('#');
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'));
    match (digits.len(), number.map(u32::to_be_bytes)) {
        (6, Some([_, r, g, b])) => Ok(Color::opaque(r, g, b)),
        (8, Some([r, g, b, a])) => Ok(Color::from_rgba(r, g, b, a)),
        _ => Err(Error::invalid_value(Unexpected::Str(&text), &"a colour such as #FF4757")),
    }
}
