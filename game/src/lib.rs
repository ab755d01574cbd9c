//! The Blastbox plugin for Fyrox: boards, screens, effects, sound and saves.
//!
//! A program implements [`Platform`] and runs an [`executor`]. The editor adds [`Blastbox::default`].

mod app;
mod assets;
mod blast;
mod bubbles;
mod catalogue;
mod designer;
mod downloads;
mod draw;
mod input;
mod launch;
mod motion;
mod platform;
mod plugin;
mod rest;
mod rosie;
mod rows;
mod saves;
mod screens;
mod sound;
mod stage;
mod ten;
mod ui;

#[doc(hidden)]
pub mod internal;

pub use downloads::check_address;
pub use launch::{Launch, Start, level_count};
pub use platform::{Fetch, Folder, Platform, Storage};
pub use plugin::{Blastbox, executor};
