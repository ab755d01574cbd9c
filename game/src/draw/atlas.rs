//! Where each sprite and glyph lies in `data/art/atlas.png`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::IntoEnumIterator;

use super::{Area, Sprite};

pub static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let layout: Layout =
        serde_json::from_str(include_str!("../../../data/art/atlas.layout")).expect("the baker writes a valid layout");
    let frames =
        Sprite::iter().map(|sprite| layout.sprites.get(sprite.as_ref()).copied().unwrap_or_default()).collect();
    Atlas { size: layout.size, frames, font: layout.font }
});

/// Left, top, width and height, in the atlas's pixels.
pub type Frame = [f32; 4];

#[derive(Deserialize)]
struct Layout {
    size: [f32; 2],
    sprites: HashMap<String, Frame>,
    font: Font,
}

pub struct Atlas {
    pub size: [f32; 2],
    frames: Vec<Frame>,
    pub font: Font,
}

/// Glyphs are distance fields, so one bake is sharp at every size and gives outlines too.
#[derive(Deserialize)]
pub struct Font {
    pub em: f32,
    /// How far the field reaches beyond a glyph's edge.
    pub spread: f32,
    pub cap_height: f32,
    pub glyphs: HashMap<char, Glyph>,
    pub kerning: HashMap<String, f32>,
}

#[derive(Deserialize)]
pub struct Glyph {
    pub frame: Frame,
    /// From the pen on the baseline to the frame's top left.
    pub offset: [f32; 2],
    pub advance: f32,
}

impl Atlas {
    pub fn frame(&self, sprite: Sprite) -> Frame {
        self.frames[sprite as usize]
    }

    pub fn uv(&self, [left, top, width, height]: Frame) -> Area {
        let [across, down] = self.size;
        Area::new(left / across, top / down, width / across, height / down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_in_the_atlas() {
        let missing: Vec<_> = Sprite::iter().filter(|&sprite| ATLAS.frame(sprite)[2] == 0.0).collect();
        assert_eq!(missing, []);
    }
}
