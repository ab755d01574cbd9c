//! The screens round the games, and input of every kind on them.

pub mod daily;
pub mod designer;
mod finale;
pub mod journey;
pub mod languages;
pub mod layouts;
pub mod monkey;
pub mod navigation;
pub mod packs;
pub mod reader;
pub mod rewards;
mod sharing;
pub mod slips;
