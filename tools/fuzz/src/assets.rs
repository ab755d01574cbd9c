//! The plugin's packs, in a program that has no files built in.

#[path = "../../../game/src/assets/derived.rs"]
mod derived;
#[path = "../../../game/src/assets/folder.rs"]
mod folder;
#[path = "../../../game/src/assets/pack.rs"]
mod pack;

use blastbox_rules::{Level, Record};
pub use derived::Derived;
pub use files::places;
pub use pack::{ListedLevel, PackFiles, PackId};

pub fn solution(_: PackId, _: &str) -> Option<Record> {
    None
}

pub fn carried_levels() -> impl Iterator<Item = (&'static str, Level)> {
    std::iter::empty()
}

mod files {
    pub fn revision() -> u32 {
        0
    }

    pub fn file(_: &str) -> Option<&'static [u8]> {
        None
    }

    pub fn files_in(_: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
        std::iter::empty()
    }

    pub fn places() -> Vec<&'static str> {
        Vec::new()
    }
}
