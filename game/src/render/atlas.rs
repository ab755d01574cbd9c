//! Where each sprite lies in the atlases. Each `NAME.layout` in `data/art` describes `NAME.png`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Area, Image, Page};
use crate::assets::{self, Derived};

/// This atlas has all that the interface needs.
pub const MAIN_ATLAS: &str = "data/art/atlas.png";

static SPRITES: Derived<BTreeMap<String, Image>> = Derived::new(|| {
    let mut sprites = BTreeMap::new();
    for (path, bytes) in assets::files_in("data/art") {
        let Some(name) = path.strip_suffix(".layout") else { continue };
        let layout: Layout = serde_json::from_slice(bytes).expect("a layout is baked, or has been checked");
        let whole = Image { size: layout.size.into(), ..Image::whole(Page::of_path(&format!("{name}.png"))) };
        for (name, [left, top, width, height]) in layout.sprites {
            sprites.insert(name, whole.part(Area::new(left, top, width, height)));
        }
    }
    sprites
});

/// In the atlas's pixels.
#[derive(Deserialize)]
struct Layout {
    size: [f32; 2],
    /// Left, top, width and height.
    sprites: BTreeMap<String, [f32; 4]>,
}

/// The sprites of all atlases, by name.
pub fn sprites() -> &'static BTreeMap<String, Image> {
    SPRITES.get()
}

/// Says what is wrong with a `.layout` file.
pub fn check_layout(bytes: &[u8]) -> Result<(), String> {
    serde_json::from_slice::<Layout>(bytes).map(drop).map_err(|error| error.to_string())
}
