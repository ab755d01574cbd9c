//! Turns a font into signed distance fields, with the metrics and kerning to set them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use resvg::tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Face, Feature, UnicodeBuffer};

use crate::distance;
use crate::image::Image;

/// The font size, in atlas pixels like every length in this module.
pub const EM: f32 = 56.0;
/// How far the field reaches to each side of the outline.
pub const SPREAD: f32 = 10.0;
const SUPERSAMPLING: usize = 8;
const SMALLEST_KERNING: f32 = 0.5;

const ASCII: RangeInclusive<char> = ' '..='~';
const LATIN_1: RangeInclusive<char> = '¡'..='ÿ';
const PUNCTUATION: &str = "‘’“”–—…•";

pub struct Font {
    pub cap_height: f32,
    pub glyphs: BTreeMap<char, Glyph>,
    /// What to add to the first letter's advance when the second follows it.
    pub kerning: BTreeMap<[char; 2], f32>,
}

pub struct Glyph {
    /// `None` for a space.
    pub field: Option<Image>,
    /// From the pen on the baseline to the field's top-left corner, y down.
    pub offset: [i32; 2],
    pub advance: f32,
}

impl Font {
    pub fn bake(file: &[u8]) -> Result<Self> {
        let face = Face::from_slice(file, 0).context("not a TrueType or OpenType font")?;
        let scale = EM / face.units_per_em() as f32;
        let cap_height = f32::from(face.capital_height().context("the font gives no cap height")?) * scale;

        let mut glyphs = BTreeMap::new();
        for letter in ASCII.chain(LATIN_1).chain(PUNCTUATION.chars()) {
            if let Some(id) = face.glyph_index(letter) {
                glyphs.insert(letter, bake_glyph(&face, id, scale).with_context(|| format!("in {letter:?}"))?);
            }
        }

        let kerning = ASCII
            .flat_map(|first| ASCII.map(move |second| [first, second]))
            .filter_map(|pair| Some((pair, kerning_units(&face, pair)? as f32 * scale)))
            .filter(|(_, amount)| amount.abs() >= SMALLEST_KERNING)
            .collect();
        Ok(Self { cap_height, glyphs, kerning })
    }
}

fn bake_glyph(face: &Face, id: GlyphId, scale: f32) -> Result<Glyph> {
    let advance = f32::from(face.glyph_hor_advance(id).context("the glyph has no advance")?) * scale;
    let mut outline = Outline(PathBuilder::new());
    face.outline_glyph(id, &mut outline);
    // Fonts have y up.
    let Some(path) = outline.0.finish().and_then(|path| path.transform(Transform::from_scale(scale, -scale))) else {
        return Ok(Glyph { field: None, offset: [0, 0], advance });
    };
    let (field, offset) = distance_field(&path)?;
    Ok(Glyph { field: Some(field), offset, advance })
}

/// The field around a path, and the position of its top-left corner. Measuring on a raster rather than to the curves
/// keeps the hidden edges of overlapping contours out of the field.
fn distance_field(path: &Path) -> Result<(Image, [i32; 2])> {
    let bounds = path.bounds();
    let (left, top) = ((bounds.left() - SPREAD).floor(), (bounds.top() - SPREAD).floor());
    let width = (bounds.right() + SPREAD - left).ceil() as usize;
    let height = (bounds.bottom() + SPREAD - top).ceil() as usize;

    let (fine_width, fine_height) = (width * SUPERSAMPLING, height * SUPERSAMPLING);
    let zoom = SUPERSAMPLING as f32;
    let mut mask = Mask::new(fine_width.try_into()?, fine_height.try_into()?).context("the glyph is too large")?;
    mask.fill_path(path, FillRule::Winding, true, Transform::from_translate(-left, -top).post_scale(zoom, zoom));
    let inside: Vec<bool> = mask.data().iter().map(|&coverage| coverage >= 128).collect();
    let distances = distance::signed(&inside, fine_width);

    let field = Image::from_fn(width, height, |x, y| {
        // A pixel's centre is the corner where four fine cells meet.
        let cell = (y * SUPERSAMPLING + SUPERSAMPLING / 2) * fine_width + x * SUPERSAMPLING + SUPERSAMPLING / 2;
        let around = [cell, cell - 1, cell - fine_width, cell - fine_width - 1];
        let distance = around.map(|cell| distances[cell] as f32).iter().sum::<f32>() / (4.0 * zoom);
        let alpha = (0.5 + distance / (2.0 * SPREAD)).clamp(0.0, 1.0);
        [255, 255, 255, (alpha * 255.0).round() as u8]
    });
    Ok((field, [left as i32, top as i32]))
}

/// How far shaping moves the second letter of a pair, in font units.
fn kerning_units(face: &Face, pair: [char; 2]) -> Option<i32> {
    let mut text = UnicodeBuffer::new();
    text.push_str(&String::from_iter(pair));
    // The game draws one glyph for each letter, so "fi" must be measured as two.
    let no_ligatures = [b"liga", b"clig", b"calt"].map(|tag| Feature::new(Tag::from_bytes(tag), 0, ..));
    let shaped = rustybuzz::shape(face, &no_ligatures, text);
    let [first, second] = shaped.glyph_positions() else { return None };
    let plain_advance = face.glyph_hor_advance(face.glyph_index(pair[0])?)?;
    Some(first.x_advance - i32::from(plain_advance) + second.x_offset - first.x_offset)
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_contours_give_the_field_of_their_union() -> Result<()> {
        let mut builder = PathBuilder::new();
        builder.push_circle(0.0, 0.0, 12.0);
        builder.push_circle(4.0, 0.0, 7.0);
        let (field, [left, top]) = distance_field(&builder.finish().context("empty path")?)?;

        for (index, pixel) in field.pixels.iter().enumerate() {
            let x = left as f32 + (index % field.width) as f32 + 0.5;
            let y = top as f32 + (index / field.width) as f32 + 0.5;
            let expected = (12.0 - x.hypot(y)).clamp(-SPREAD, SPREAD);
            let found = (f32::from(pixel[3]) / 255.0 - 0.5) * 2.0 * SPREAD;
            assert!((found - expected).abs() < 0.15, "{found} instead of {expected} at {x}, {y}");
        }
        Ok(())
    }

    #[test]
    fn the_game_font_kerns_and_has_a_blank_space() -> Result<()> {
        let font = Font::bake(include_bytes!("../../../data/fonts/Fredoka-SemiBold.ttf"))?;
        assert!(font.kerning[&['A', 'V']] < 0.0);
        assert!(font.glyphs[&' '].field.is_none() && font.glyphs[&' '].advance > 0.0);
        assert!((font.glyphs[&'H'].offset[1] as f32 + SPREAD + font.cap_height).abs() < 2.0);
        Ok(())
    }
}
