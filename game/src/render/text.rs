//! Measuring text, breaking it into lines, and turning a line into glyph quads.

use std::borrow::Cow;

use blastbox_rules::is_invisible;
use fyrox::core::color::Color;
use unicode_linebreak::linebreaks;

use super::fonts::MAIN_FONT;
use super::fonts::{Letter, with_fonts};
use super::glyphs::{EM, SPREAD, with_sheet};
use super::theme::theme;
use super::{Area, Quad, Vec2, vec2};
use crate::text::Language;

/// These four sizes are shares of the font size.
const OUTLINE: f32 = 0.11;
const CAP_HEIGHT: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.25;
const TIGHT_LINE_HEIGHT: f32 = 1.05;
/// Text that does not fit shrinks to this size, is then narrowed to this share, and is then cut.
const SMALLEST_SIZE: f32 = 30.0;
const NARROWEST: f32 = 0.76;
/// A label stays on one line while that costs no more than this share of its size.
const EASY_SHRINKING: f32 = 0.25;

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
    /// The file of the font to try first, if not the current language's.
    font: Option<&'static str>,
    /// The letters' width, as a share of their own.
    stretch: f32,
    /// Lines break between Japanese phrases, and not between any two characters.
    keeps_phrases: bool,
}

/// Text that has been fitted to some room.
pub struct Block<'a> {
    pub style: TextStyle,
    pub lines: Vec<Cow<'a, str>>,
    pub line_height: f32,
    /// The text is neither cut short nor too high.
    pub fits: bool,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Color) -> Self {
        Self { size, colour, outline: None, align: Align::Centre, font: None, stretch: 1.0, keeps_phrases: false }
    }

    pub const fn outlined(self, colour: Color) -> Self {
        Self { outline: Some(colour), ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn written_in(self, language: &'static Language) -> Self {
        Self { font: Some(language.font()), ..self }
    }

    /// One line, if need be a smaller one. Failing that, several if there is the height, or else one that is narrow or cut.
    pub fn label(self, text: &str, room: Vec2) -> Block<'_> {
        let line = |size, line, fits| Block { style: Self { size, ..self }, lines: vec![line], line_height: 0.0, fits };
        let (size, smallest) = (self.size * (room.x / self.width(text)).min(1.0), SMALLEST_SIZE.min(self.size));
        if text.is_empty() || size >= smallest.max(self.size * (1.0 - EASY_SHRINKING)) {
            return line(size.max(smallest), text.into(), true);
        }
        let keeps_phrases = Language::current().tag == "ja";
        let first = Self { size: self.size.min(room.y / (2.0 * TIGHT_LINE_HEIGHT)), keeps_phrases, ..self };
        let broken = (first.size >= smallest).then(|| first.block(text, room, TIGHT_LINE_HEIGHT));
        match broken.filter(|block| block.fits && block.style.size > size) {
            Some(block) => block,
            None if size >= smallest => line(size, text.into(), true),
            None => Self { size: smallest, stretch: (size / smallest).max(NARROWEST), ..self }.cut_to(text, room.x),
        }
    }

    fn cut_to(self, text: &str, width: f32) -> Block<'_> {
        let fits = self.longest_start(text, width) == text.len();
        let start = || text[..self.longest_start(text, width - self.width("…"))].trim_end();
        let line = if fits { text.into() } else { format!("{}…", start()).into() };
        Block { style: self, lines: vec![line], line_height: 0.0, fits }
    }

    /// As many lines as it takes, smaller if they are too high.
    pub fn paragraph(self, text: &str, room: Vec2) -> Block<'_> {
        self.block(text, room, LINE_HEIGHT)
    }

    fn block(self, text: &str, room: Vec2, spacing: f32) -> Block<'_> {
        let (lines, line_height) = (self.wrap(text, room.x), self.size * spacing);
        // A label would rather be smaller than have a word broken.
        let keeps_words =
            || spacing == LINE_HEIGHT || self.words(text).all(|word| self.width(word.trim_end()) <= room.x);
        let fits = lines.len() as f32 * line_height <= room.y + 1.0 && keeps_words();
        if fits || self.size <= SMALLEST_SIZE {
            return Block { style: self, lines: lines.into_iter().map(Cow::from).collect(), line_height, fits };
        }
        Self { size: (self.size - 2.0).max(SMALLEST_SIZE), ..self }.block(text, room, spacing)
    }

    pub fn width(self, text: &str) -> f32 {
        self.letters(text).last().map_or(0.0, |(pen, letter)| (pen + letter.advance) * self.em_width())
    }

    /// Whether every letter's font is here. On the web one may still have to be downloaded.
    pub fn can_show(self, text: &str) -> bool {
        let is_blank = |character: char| character.is_whitespace() || is_invisible(character);
        self.letters(text)
            .zip(text.chars())
            .all(|((_, letter), character)| letter.glyph.is_some() || is_blank(character))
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
                let end = self.breaks(rest).take_while(|&end| end <= with_spaces).last();
                let (line, after) = rest.split_at(end.unwrap_or(fits));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
        }
        lines
    }

    /// The quads of one line, with the middle of its capitals at the anchor's height.
    pub fn quads(self, text: &str, anchor: Vec2) -> impl Iterator<Item = Quad> {
        let indent = match self.align {
            Align::Left => 0.0,
            Align::Centre => self.width(text) / 2.0,
            Align::Right => self.width(text),
        };
        let (start, scale) =
            (anchor + vec2(-indent, CAP_HEIGHT * self.size / 2.0), vec2(self.em_width(), self.size) / EM);
        let outline_edge = 0.5 - OUTLINE * EM / (2.0 * SPREAD as f32);
        let outline = self.outline.map(|tint| (start + vec2(0.0, self.size * 0.03), tint, outline_edge));
        outline.into_iter().chain([(start, self.colour, 0.5)]).flat_map(move |(start, tint, edge)| {
            self.letters(text).filter_map(move |(pen, letter)| {
                let stamp = with_sheet(|sheet| sheet.stamp(letter.glyph?))?;
                let corner = start + (vec2(pen * EM, 0.0) + stamp.offset).component_mul(&scale);
                let area = Area::spanning(corner, corner + stamp.image.size.component_mul(&scale));
                Some(Quad { edge: Some(edge), ..Quad::upright(area, stamp.image, tint) })
            })
        })
    }

    /// Where a line may end. Korean has spaces, so it takes Unicode's option of keeping its words whole.
    fn breaks(self, text: &str) -> impl Iterator<Item = usize> {
        let is_korean = |character| matches!(character, '가'..='힣');
        let is_in_a_word = move |(before, after): (&str, &str)| {
            before.ends_with(char::is_alphanumeric) && after.starts_with(is_korean)
                || self.keeps_phrases && is_in_a_phrase(before, after)
        };
        linebreaks(text).map(|(end, _)| end).filter(move |&end| !is_in_a_word(text.split_at(end)))
    }

    fn words(self, text: &str) -> impl Iterator<Item = &str> {
        self.breaks(text).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
    }

    fn em_width(self) -> f32 {
        self.size * self.stretch
    }

    /// How many bytes of the text fit a width. The first character always does.
    fn longest_start(self, text: &str, width: f32) -> usize {
        let fit =
            self.letters(text).take_while(|(pen, it)| (pen + it.advance) * self.em_width() <= width + 0.01).count();
        text.char_indices().nth(fit.max(1)).map_or(text.len(), |(end, _)| end)
    }

    /// The theme's fonts take the place of the main one. A language that needs another keeps that.
    fn font_file(self) -> &'static str {
        match self.font.unwrap_or_else(|| Language::current().font()) {
            MAIN_FONT if self.outline.is_some() => &theme().fonts.headings.0,
            MAIN_FONT => &theme().fonts.text.0,
            own => own,
        }
    }

    /// Each character, with the pen's position as a share of the size.
    fn letters(self, text: &str) -> impl Iterator<Item = (f32, Letter)> {
        let first = with_fonts(|fonts| fonts.named(self.font_file()));
        let (mut pen, mut previous) = (0.0, None);
        text.chars().map(move |character| {
            with_fonts(|fonts| {
                let letter = fonts.letter(character, first);
                let start = pen + previous.zip(letter.glyph).map_or(0.0, |pair| fonts.kerning(pair.into()));
                (pen, previous) = (start + letter.advance, letter.glyph);
                (start, letter)
            })
        })
    }
}

/// The characters that no font has.
pub fn lacking(text: &str) -> String {
    text.chars()
        .filter(|&character| with_fonts(|fonts| fonts.letter(character, Default::default()).is_lacking))
        .collect()
}

/// Whether a place between two characters is inside a Japanese phrase. One ends with a particle or with punctuation.
fn is_in_a_phrase(before: &str, after: &str) -> bool {
    let is_hiragana = |character| matches!(character, 'ぁ'..='ゖ');
    let ends_with_a_particle = before.ends_with(['の', 'を', 'に', 'で', 'が', 'は', 'と', 'へ', 'も']);
    let follows_a_particle = before.ends_with('を') || ends_with_a_particle && !after.starts_with(is_hiragana);
    before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric) && !follows_a_particle
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: TextStyle = TextStyle::new(40.0, Color::WHITE);

    #[test]
    fn lines_break_at_spaces() {
        assert_eq!(STYLE.wrap("one two three", STYLE.width("one two") + 1.0), ["one two", "three"]);
        assert_eq!(STYLE.wrap("가나 다라마", STYLE.width("가나 다라") + 1.0), ["가나", "다라마"]);
    }

    #[test]
    fn japanese_breaks_between_characters_but_not_before_a_full_stop() {
        assert_eq!(STYLE.wrap("迷路です。次", STYLE.width("迷路です") + 1.0), ["迷路で", "す。次"]);
    }

    #[test]
    fn a_japanese_label_breaks_only_between_phrases() {
        Language::matching("ja").unwrap().make_current();
        let lines = |text| STYLE.label(text, vec2(STYLE.width(text) * 0.7, 100.0)).lines.join("/");
        assert_eq!(lines("このレベルをスキップ"), "このレベルを/スキップ");
        assert_eq!(lines("バックアップ"), "バックアップ");
    }

    #[test]
    fn a_word_that_is_too_long_is_cut_between_characters() {
        assert_eq!(STYLE.wrap("ééééé", STYLE.width("éé") + 1.0), ["éé", "éé", "é"]);
        assert_eq!(STYLE.wrap("日本", 0.0), ["日", "本"]);
    }

    #[test]
    fn a_long_label_shrinks_a_little_then_breaks_and_is_then_cut() {
        let label = |share: f32, height| {
            let block = STYLE.label("one two", vec2(STYLE.width("one two") * share, height));
            (block.style.size.round(), block.lines.join("/"), block.fits)
        };
        assert_eq!(label(0.9, 100.0), (36.0, "one two".into(), true));
        assert_eq!(label(0.65, 100.0), (40.0, "one/two".into(), true));
        assert_eq!(label(0.65, 50.0), (SMALLEST_SIZE, "one two".into(), true));
        assert_eq!(label(0.43, 50.0), (SMALLEST_SIZE, "one…".into(), false));
    }

    #[test]
    fn letters_are_kerned() {
        assert!(STYLE.width("AV") < STYLE.width("A") + STYLE.width("V") - 0.5);
    }

    #[test]
    fn names_in_any_shipped_script_have_their_glyphs() {
        assert_eq!(
            lacking("Łódź Lo\u{301}dz\u{301} İğne Việt Ёжик Їжак Ωμέγα 迷路 めいろ ﾒｲﾛ 미로 迷宫\u{200D}\t"),
            ""
        );
        assert_eq!(lacking("a😀b"), "😀");
        assert_eq!(STYLE.width("😀"), STYLE.width("?"));
    }

    #[test]
    fn the_fonts_have_every_character_of_every_catalogue() {
        for (path, bytes) in crate::assets::files_in("data/locales") {
            assert_eq!(lacking(&blastbox_rules::decode_text(bytes).unwrap()), "", "{path}");
        }
    }
}
