//! Writes an atlas's `.layout`: JSON with one entry a line, so that its diffs can be read.

use crate::atlas::Atlas;
use crate::pack::Frame;

pub fn to_json(atlas: &Atlas) -> String {
    let size = format!("[{},{}]", atlas.image.width, atlas.image.height);
    let sprites = object(atlas.sprites.iter().map(|(name, &frame)| (name.clone(), array(frame))));
    object([("size".to_owned(), size), ("sprites".to_owned(), sprites)].into_iter()) + "\n"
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
