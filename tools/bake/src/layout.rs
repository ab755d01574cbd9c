//! Writes an atlas's `.layout`: JSON with one entry a line, so that its diffs can be read.

use crate::atlas::Atlas;
use crate::font::{EM, Font, SPREAD};
use crate::pack::Frame;

pub fn to_json(atlas: &Atlas, font: Option<&Font>) -> String {
    let size = format!("[{},{}]", atlas.image.width, atlas.image.height);
    let sprites = object(atlas.sprites.iter().map(|(name, &frame)| (name.clone(), array(frame))));
    let font = font.map(|font| ("font".to_owned(), font_json(atlas, font)));
    object([("size".to_owned(), size), ("sprites".to_owned(), sprites)].into_iter().chain(font)) + "\n"
}

fn font_json(atlas: &Atlas, font: &Font) -> String {
    let glyphs = object(font.glyphs.iter().map(|(letter, glyph)| {
        let frame = array(atlas.glyphs.get(letter).copied().unwrap_or_default());
        let ([dx, dy], advance) = (glyph.offset, glyph.advance);
        (letter.to_string(), format!(r#"{{"frame":{frame},"offset":[{dx},{dy}],"advance":{advance:.2}}}"#))
    }));
    let kerning = object(font.kerning.iter().map(|(pair, amount)| (String::from_iter(pair), format!("{amount:.2}"))));

    record([
        ("em", EM.to_string()),
        ("spread", SPREAD.to_string()),
        ("cap_height", format!("{:.2}", font.cap_height)),
        ("glyphs", glyphs),
        ("kerning", kerning),
    ])
}

fn record<const N: usize>(fields: [(&str, String); N]) -> String {
    object(fields.into_iter().map(|(key, value)| (key.to_owned(), value)))
}

/// The values are JSON already.
fn object(entries: impl Iterator<Item = (String, String)>) -> String {
    let lines: Vec<String> = entries.map(|(key, value)| format!("{}:{value}", quoted(&key))).collect();
    format!("{{\n{}\n}}", lines.join(",\n"))
}

fn array(frame: Frame) -> String {
    format!("[{},{},{},{}]", frame.x, frame.y, frame.width, frame.height)
}

fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_escaped() {
        assert_eq!(quoted("\"\\é\n"), r#""\"\\é\u000a""#);
    }
}
