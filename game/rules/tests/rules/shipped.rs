//! Reading the packs in `data`.

use std::fs::File;
use std::path::{Path, PathBuf};

use blastbox_rules::{Bot, Finding, Level, Manifest, Playtest, Search};

pub fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data")
}

pub fn pack(name: &str) -> (Manifest, Vec<Level>) {
    let open = |file: &str| File::open(data().join("levels").join(name).join(file)).unwrap();
    let manifest = Manifest::read(open(Manifest::FILE_NAME)).unwrap();
    let levels = manifest.levels.iter().map(|listed| Level::read(open(&listed.file)).unwrap()).collect();
    (manifest, levels)
}

/// With another seed than the one that the levels were tuned on.
pub fn win_rate(level: &Level, bot: Bot) -> f64 {
    Playtest::new(level, bot, 1234).play(0..1000).win_rate()
}

pub fn is_solved(level: &Level, seed: u64) -> bool {
    matches!(Search::new(level, seed).step(u64::MAX), Some(Finding::Solution(_)))
}
