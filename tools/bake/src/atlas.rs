//! Puts sprites into one image.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::image::Image;
use crate::pack::{Frame, Packer};

/// Every graphics chip takes a texture this wide and high.
const LONGEST_SIDE: usize = 2048;
/// Both sides are multiples of this, so that the first mipmaps divide them evenly.
const STEP: usize = 32;
/// Filled with the sprite's own edge, so that filtering and the first mipmaps do not pick up a neighbour.
const SPRITE_MARGIN: usize = 4;

pub struct Atlas {
    pub image: Image,
    pub sprites: BTreeMap<String, Frame>,
}

impl Atlas {
    /// Tries every width, and takes the one that needs the fewest pixels, as each costs memory twice.
    pub fn compose(sprites: &BTreeMap<String, Image>) -> Result<Self> {
        let packings = (STEP..LONGEST_SIDE).step_by(STEP).filter_map(|width| Packing::new(width, sprites).ok());
        let widest = Packing::new(LONGEST_SIDE, sprites)?;
        let best = packings.fold(widest, |best, other| if other.area() < best.area() { other } else { best });

        let mut image = Image::clear(best.width, best.height);
        for (name, frame) in &best.sprites {
            image.paste(&sprites[name].extruded(SPRITE_MARGIN), frame.x - SPRITE_MARGIN, frame.y - SPRITE_MARGIN);
        }
        Ok(Self { image, sprites: best.sprites })
    }
}

/// Where everything would go in an atlas of one width.
struct Packing {
    width: usize,
    height: usize,
    sprites: BTreeMap<String, Frame>,
}

impl Packing {
    fn new(width: usize, sprites: &BTreeMap<String, Image>) -> Result<Self> {
        let mut atlas = Self { width, height: 0, sprites: BTreeMap::new() };
        let mut packer = Packer::new(width, LONGEST_SIDE);

        for (name, image) in tallest_first(sprites.iter()) {
            let frame =
                packer.place(image.width, image.height, SPRITE_MARGIN).with_context(|| format!("cannot add {name}"))?;
            atlas.sprites.insert(name.clone(), frame);
        }
        Ok(Self { height: packer.level().next_multiple_of(STEP), ..atlas })
    }

    fn area(&self) -> usize {
        self.width * self.height
    }
}

/// The sort is stable, so equal heights keep the order of their names and the atlas is the same on every run.
fn tallest_first<'a, Key>(images: impl Iterator<Item = (Key, &'a Image)>) -> Vec<(Key, &'a Image)> {
    let mut images: Vec<_> = images.collect();
    images.sort_by_key(|(_, image)| Reverse(image.height));
    images
}
