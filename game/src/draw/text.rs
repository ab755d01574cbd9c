//! Lines of text as glyph quads.

use fyrox::core::color::Color;

use super::atlas::{ATLAS, Glyph};
use super::{Area, Picture, Quad, Vec2, vec2};

/// An outline's thickness, as a share of the font size.
const OUTLINE: f32 = 0.11;
const LINE_HEIGHT: f32 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    size: f32,
    colour: Color,
    outline: Option<Color>,
    align: Align,
}

impl Style {
    pub const fn new(size: f32, colour: Color) -> Self {
        Self { size, colour, outline: None, align: Align::Centre }
    }

    pub const fn outlined(self, colour: Color) -> Self {
        Self { outline: Some(colour), ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Shrinks the style, if it must, for this line to fit a width.
    pub fn fitting(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        glyphs(text).last().map_or(0.0, |(pen, glyph)| (pen + glyph.advance) * self.size / ATLAS.font.em)
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    /// Breaks text into lines at spaces, and inside a word that is itself too long.
    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let scale = self.size / ATLAS.font.em;
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let fit = glyphs(rest).take_while(|(pen, glyph)| (pen + glyph.advance) * scale <= width).count();
            let end = match rest.char_indices().nth(fit.max(1)) {
                Some((end, ' ')) => end,
                Some((end, _)) => rest[..end].rfind(' ').unwrap_or(end),
                None => rest.len(),
            };
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        lines
    }
}

/// Each character's glyph and pen position, in the atlas's pixels. What the font lacks is a question mark.
fn glyphs(text: &str) -> impl Iterator<Item = (f32, &'static Glyph)> {
    let font = &ATLAS.font;
    let (mut pen, mut previous) = (0.0, 0);
    text.char_indices().filter_map(move |(index, character)| {
        let glyph = font.glyphs.get(&character).or_else(|| font.glyphs.get(&'?'))?;
        let start = pen + font.kerning.get(&text[previous..index + character.len_utf8()]).unwrap_or(&0.0);
        (pen, previous) = (start + glyph.advance, index);
        Some((start, glyph))
    })
}

impl Picture {
    /// One line, with the middle of its capitals at the anchor's height.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: Style) {
        self.words.push(text.to_owned());
        self.line(text, anchor, style);
    }

    /// Wrapped lines, centred as a block on the anchor's height.
    pub fn paragraph(&mut self, text: &str, anchor: Vec2, width: f32, style: Style) {
        self.words.push(text.to_owned());
        let lines = style.wrap(text, width);
        for (index, line) in lines.iter().enumerate() {
            let offset = index as f32 - (lines.len() - 1) as f32 / 2.0;
            self.line(line, anchor + vec2(0.0, offset * style.line_height()), style);
        }
    }

    fn line(&mut self, text: &str, anchor: Vec2, style: Style) {
        let font = &ATLAS.font;
        let scale = style.size / font.em;
        let indent = match style.align {
            Align::Left => 0.0,
            Align::Centre => style.width(text) / 2.0,
            Align::Right => style.width(text),
        };
        let start = anchor + vec2(-indent, font.cap_height * scale / 2.0);
        let mut pass = |start: Vec2, tint: Color, edge: f32| {
            self.quads.extend(glyphs(text).map(|(pen, &Glyph { frame, offset: [right, down], .. })| {
                let corner = start + vec2(pen + right, down) * scale;
                let area = Area::new(corner.x, corner.y, frame[2] * scale, frame[3] * scale);
                Quad { edge: Some(edge), ..Quad::upright(area, ATLAS.uv(frame), tint) }
            }));
        };
        if let Some(outline) = style.outline {
            pass(start + vec2(0.0, style.size * 0.03), outline, 0.5 - OUTLINE * font.em / (2.0 * font.spread));
        }
        pass(start, style.colour, 0.5);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::new(40.0, Color::WHITE);

    #[test]
    fn lines_break_at_spaces() {
        assert_eq!(STYLE.wrap("one two three", STYLE.width("one two") + 1.0), ["one two", "three"]);
    }

    #[test]
    fn a_word_that_is_too_long_is_cut_between_characters() {
        assert_eq!(STYLE.wrap("ééééé", STYLE.width("éé") + 1.0), ["éé", "éé", "é"]);
        assert_eq!(STYLE.wrap("日本", 0.0), ["日", "本"]);
    }
}
