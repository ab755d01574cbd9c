//! Bakes the game's sprite atlas, app icon and sounds. See `docs/art.md`.

mod atlas;
mod distance;
mod font;
mod image;
mod layout;
mod pack;
mod recipes;
mod sounds;
mod svg;
mod synth;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::atlas::Atlas;
use crate::font::Font;
use crate::svg::Renderer;

fn main() -> Result<()> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data");
    bake_art(&data.join("art"), &data.join("fonts/Fredoka-SemiBold.ttf"))?;
    bake_sounds(&data.join("sounds"))
}

fn bake_art(folder: &Path, font_path: &Path) -> Result<()> {
    let font_file = fs::read(font_path).with_context(|| format!("cannot read {}", font_path.display()))?;
    let font = Font::bake(&font_file).with_context(|| format!("cannot bake {}", font_path.display()))?;
    let renderer = Renderer::new(font_file);
    let sprites = renderer.render_folder(&folder.join("sprites"))?;
    let icon = renderer.render(&folder.join("icon.svg"))?;
    let atlas = Atlas::compose(&sprites, &font.glyphs)?;

    write(&folder.join("atlas.png"), &atlas.image.to_png()?)?;
    write(&folder.join("atlas.layout"), layout::to_json(&atlas, &font).as_bytes())?;
    write(&folder.join("icon.png"), &icon.to_png()?)?;
    println!("Baked {} sprites, {} glyphs and the icon.", sprites.len(), font.glyphs.len());
    Ok(())
}

fn bake_sounds(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for sound in sounds::ALL {
        write(&folder.join(format!("{}.wav", sound.name)), &synth::to_wav(&sound.render())?)?;
    }
    println!("Baked {} sounds.", sounds::ALL.len());
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
