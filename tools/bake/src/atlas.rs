//! Puts the sprites and the glyphs into one image.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::font::Glyph;
use crate::image::Image;
use crate::pack::{Frame, Packer};

/// An atlas is the smallest of these squares that holds it. Every graphics chip takes the largest.
const SIDES: [usize; 4] = [256, 512, 1024, 2048];
/// Empty rows are cut off in steps of this many, which its first mipmaps still divide evenly.
const HEIGHT_STEP: usize = 32;
/// Filled with the sprite's own edge, so that filtering and the first mipmaps do not pick up a neighbour.
const SPRITE_MARGIN: usize = 4;
/// A glyph's frame already fades to nothing at its edge.
const GLYPH_MARGIN: usize = 1;

pub struct Atlas {
    pub image: Image,
    pub sprites: BTreeMap<String, Frame>,
    /// Glyphs that draw nothing have no frame.
    pub glyphs: BTreeMap<char, Frame>,
}

impl Atlas {
    pub fn compose(sprites: &BTreeMap<String, Image>, glyphs: &BTreeMap<char, Glyph>) -> Result<Self> {
        let [smaller @ .., largest] = SIDES;
        let small = smaller.into_iter().find_map(|side| Self::pack(side, sprites, glyphs).ok());
        small.map_or_else(|| Self::pack(largest, sprites, glyphs), Ok)
    }

    fn pack(side: usize, sprites: &BTreeMap<String, Image>, glyphs: &BTreeMap<char, Glyph>) -> Result<Self> {
        let mut atlas = Self { image: Image::clear(side, side), sprites: BTreeMap::new(), glyphs: BTreeMap::new() };
        let mut packer = Packer::new(side);

        for (name, image) in tallest_first(sprites.iter()) {
            let frame = atlas.add(&mut packer, image, SPRITE_MARGIN).with_context(|| format!("cannot add {name}"))?;
            atlas.sprites.insert(name.clone(), frame);
        }

        // Glyphs get rows of their own, as their margin is too thin to keep sprites out of their mipmaps.
        packer.level();
        let fields = glyphs.iter().filter_map(|(&letter, glyph)| Some((letter, glyph.field.as_ref()?)));
        for (letter, field) in tallest_first(fields) {
            let frame =
                atlas.add(&mut packer, field, GLYPH_MARGIN).with_context(|| format!("cannot add {letter:?}"))?;
            atlas.glyphs.insert(letter, frame);
        }
        let height = packer.level().next_multiple_of(HEIGHT_STEP);
        Ok(Self { image: Image::from_fn(side, height, |x, y| atlas.image.get(x, y)), ..atlas })
    }

    fn add(&mut self, packer: &mut Packer, image: &Image, margin: usize) -> Result<Frame> {
        let frame = packer.place(image.width, image.height, margin)?;
        self.image.paste(&image.extruded(margin), frame.x - margin, frame.y - margin);
        Ok(frame)
    }
}

/// The sort is stable, so equal heights keep the order of their names and the atlas is the same on every run.
fn tallest_first<'a, Key>(images: impl Iterator<Item = (Key, &'a Image)>) -> Vec<(Key, &'a Image)> {
    let mut images: Vec<_> = images.collect();
    images.sort_by_key(|(_, image)| Reverse(image.height));
    images
}
