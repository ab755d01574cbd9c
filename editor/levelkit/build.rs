//! Lists what the game has built in, so that `check` can warn of a character or a place that it lacks,
//! and the sprites that a report may show.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let mut characters = BTreeSet::new();
    for font in files("../../data/fonts", "ttf")? {
        let bytes = fs::read(font)?;
        let face = ttf_parser::Face::parse(&bytes, 0)?;
        for table in face.tables().cmap.into_iter().flat_map(|cmap| cmap.subtables) {
            table.codepoints(|code| {
                characters.extend(char::from_u32(code).filter(|&character| face.glyph_index(character).is_some()));
            });
        }
    }
    let scenes = files("../../data/scenes/places", "rgs")?;
    let places: Vec<_> = scenes.iter().filter_map(|scene| scene.file_stem()?.to_str()).collect();

    let mut sprites = String::new();
    let folders =
        ["blast", "boss_mole", "bubbles"].map(|atlas| files(&format!("../../data/art/sprites/{atlas}"), "svg"));
    for file in folders.into_iter().collect::<io::Result<Vec<_>>>()?.iter().flatten() {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        sprites += &format!("({name:?}, {:?}),\n", fs::read_to_string(file)?);
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("sprites.rs"), format!("&[{sprites}]"))?;

    let characters = String::from_iter(characters);
    let code = format!("pub const CHARACTERS: &str = {characters:?};\npub const PLACES: &[&str] = &{places:?};\n");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built_in.rs"), code)?)
}

fn files(folder: &str, ending: &str) -> io::Result<BTreeSet<PathBuf>> {
    println!("cargo::rerun-if-changed={folder}");
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.extension().is_some_and(|found| found == ending)).collect())
}
