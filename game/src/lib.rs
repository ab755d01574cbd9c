//! The Blastbox plugin for Fyrox: boards, screens, effects, sound and saves.
//!
//! A program implements [`Platform`] and runs an [`executor`]. The editor adds [`Blastbox::default`].

mod app;
mod assets;
mod blast;
mod catalogue;
mod draw;
mod input;
mod launch;
mod motion;
mod platform;
mod plugin;
mod rest;
mod saves;
mod screens;
mod sound;
mod stage;
mod ui;

#[doc(hidden)]
pub mod internal;

pub use launch::{Launch, Start, level_count};
pub use platform::{Folder, Platform, Storage};
pub use plugin::{Blastbox, executor};
