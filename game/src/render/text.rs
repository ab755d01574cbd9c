//! Measuring text, breaking it into lines, and turning a line into glyph quads.

use std::borrow::Cow;

use fyrox::core::color::Color;
use unicode_linebreak::linebreaks;

use super::atlas::{Glyph, font};
use super::{Area, Quad, Vec2, vec2};

/// An outline's thickness, as a share of the font size.
const OUTLINE: f32 = 0.11;
const LINE_HEIGHT: f32 = 1.25;
/// Text that does not fit shrinks this far, and is then cut.
const SMALLEST_SIZE: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub size: f32,
    pub align: Align,
    colour: Color,
    outline: Option<Color>,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Color) -> Self {
        Self { size, colour, outline: None, align: Align::Centre }
    }

    pub const fn outlined(self, colour: Color) -> Self {
        Self { outline: Some(colour), ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// A line that fits a width: a little smaller if that is enough, and else cut short as well.
    pub fn fit(self, text: &str, width: f32) -> (Self, Cow<'_, str>) {
        let size = self.size * (width / self.width(text)).min(1.0);
        let smallest = SMALLEST_SIZE.min(self.size);
        if size >= smallest || text.is_empty() {
            return (Self { size: size.max(smallest), ..self }, text.into());
        }
        let style = Self { size: smallest, ..self };
        let kept = style.longest_start(text, width - style.width("…"));
        (style, format!("{}…", text[..kept].trim_end()).into())
    }

    pub fn width(self, text: &str) -> f32 {
        glyphs(text).last().map_or(0.0, |(pen, glyph)| (pen + glyph.advance) * self.scale())
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    /// Breaks text into lines where Unicode allows it, and inside a word that is itself too long.
    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim) {
            while !rest.is_empty() {
                let fits = self.longest_start(rest, width);
                let with_spaces = rest.len() - rest[fits..].trim_start().len();
                let breaks = linebreaks(rest).map(|(end, _)| end).take_while(|&end| end <= with_spaces);
                let (line, after) = rest.split_at(breaks.last().unwrap_or(fits));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
        }
        lines
    }

    /// The quads of one line, with the middle of its capitals at the anchor's height.
    pub fn quads(self, text: &str, anchor: Vec2) -> impl Iterator<Item = Quad> {
        let (font, scale) = (font(), self.scale());
        let indent = match self.align {
            Align::Left => 0.0,
            Align::Centre => self.width(text) / 2.0,
            Align::Right => self.width(text),
        };
        let start = anchor + vec2(-indent, font.cap_height * scale / 2.0);
        let outline_edge = 0.5 - OUTLINE * font.em / (2.0 * font.spread);
        let outline = self.outline.map(|tint| (start + vec2(0.0, self.size * 0.03), tint, outline_edge));
        outline.into_iter().chain([(start, self.colour, 0.5)]).flat_map(move |(start, tint, edge)| {
            glyphs(text).map(move |(pen, glyph)| {
                let (image, corner) = (glyph.image(), start + vec2(pen + glyph.offset[0], glyph.offset[1]) * scale);
                let area = Area::new(corner.x, corner.y, image.size.x * scale, image.size.y * scale);
                Quad { edge: Some(edge), ..Quad::upright(area, image, tint) }
            })
        })
    }

    /// How many bytes of the text fit a width. The first character always does.
    fn longest_start(self, text: &str, width: f32) -> usize {
        let fit = glyphs(text).take_while(|(pen, glyph)| (pen + glyph.advance) * self.scale() <= width + 0.01).count();
        text.char_indices().nth(fit.max(1)).map_or(text.len(), |(end, _)| end)
    }

    fn scale(self) -> f32 {
        self.size / font().em
    }
}

/// Each character's glyph and pen position, in the atlas's pixels. What the font lacks is a question mark.
fn glyphs(text: &str) -> impl Iterator<Item = (f32, &'static Glyph)> {
    let font = font();
    let (mut pen, mut previous) = (0.0, 0);
    text.char_indices().filter_map(move |(index, character)| {
        let glyph = font.glyphs.get(&character).or_else(|| font.glyphs.get(&'?'))?;
        let start = pen + font.kerning.get(&text[previous..index + character.len_utf8()]).unwrap_or(&0.0);
        (pen, previous) = (start + glyph.advance, index);
        Some((start, glyph))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: TextStyle = TextStyle::new(40.0, Color::WHITE);

    #[test]
    fn lines_break_at_spaces() {
        assert_eq!(STYLE.wrap("one two three", STYLE.width("one two") + 1.0), ["one two", "three"]);
    }

    #[test]
    fn a_word_that_is_too_long_is_cut_between_characters() {
        assert_eq!(STYLE.wrap("ééééé", STYLE.width("éé") + 1.0), ["éé", "éé", "é"]);
        assert_eq!(STYLE.wrap("日本", 0.0), ["日", "本"]);
    }

    #[test]
    fn a_long_line_shrinks_a_little_and_is_then_cut() {
        let (style, text) = STYLE.fit("one two", STYLE.width("one two") * 0.9);
        assert_eq!((style.size.round(), &*text), (36.0, "one two"));
        let long = "W".repeat(200);
        let (style, text) = STYLE.fit(&long, 300.0);
        assert!(style.size == SMALLEST_SIZE && text.ends_with('…') && style.width(&text) <= 300.0);
    }
}
