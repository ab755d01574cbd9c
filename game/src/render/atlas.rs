//! Where each sprite and glyph lies in the atlases. Each `NAME.layout` in `data/art` describes `NAME.png`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fyrox::fxhash::FxHashMap;
use serde::Deserialize;

use super::{Area, Image, Page, vec2};
use crate::assets;

/// It has the font, and all that the interface needs.
pub const MAIN_ATLAS: &str = "data/art/atlas.png";

static ATLASES: LazyLock<Atlases> = LazyLock::new(|| {
    let (mut sprites, mut font) = (BTreeMap::new(), None);
    for (path, bytes) in assets::files_in("data/art") {
        let Some(name) = path.strip_suffix(".layout") else { continue };
        let layout: Layout = serde_json::from_slice(bytes).expect("the baker writes a valid layout");
        let [width, height] = layout.size;
        let whole = Image { size: vec2(width, height), ..Image::whole(Page::of_path(&format!("{name}.png"))) };
        sprites.extend(layout.sprites.into_iter().map(|(name, frame)| (name, whole.part(area(frame)))));
        font = font.or(layout.font.map(|font| (whole, font)));
    }
    let (main, font) = font.expect("the baker puts the font into the main atlas");
    Atlases { sprites, main, font }
});

/// Left, top, width and height, in an atlas's pixels.
type Frame = [f32; 4];

fn area([left, top, width, height]: Frame) -> Area {
    Area::new(left, top, width, height)
}

#[derive(Deserialize)]
struct Layout {
    size: [f32; 2],
    sprites: BTreeMap<String, Frame>,
    font: Option<Font>,
}

struct Atlases {
    sprites: BTreeMap<String, Image>,
    main: Image,
    font: Font,
}

/// Glyphs are distance fields, so one bake is sharp at every size and gives outlines too.
#[derive(Deserialize)]
pub struct Font {
    pub em: f32,
    /// How far the field reaches beyond a glyph's edge.
    pub spread: f32,
    pub cap_height: f32,
    pub glyphs: FxHashMap<char, Glyph>,
    pub kerning: FxHashMap<String, f32>,
}

#[derive(Deserialize)]
pub struct Glyph {
    frame: Frame,
    /// From the pen on the baseline to the frame's top left.
    pub offset: [f32; 2],
    pub advance: f32,
}

impl Glyph {
    pub fn image(&self) -> Image {
        ATLASES.main.part(area(self.frame))
    }
}

/// The sprites of all atlases, by name.
pub fn sprites() -> &'static BTreeMap<String, Image> {
    &ATLASES.sprites
}

pub fn font() -> &'static Font {
    &ATLASES.font
}

pub fn main_atlas() -> Image {
    ATLASES.main
}
