//! The Blastbox plugin for Fyrox: boards, screens, effects, sound and saves.
//!
//! A program implements [`Platform`] and runs an [`executor`]. The editor adds [`Blastbox::default`].
//! `docs/architecture.md` says how the modules are layered.

mod animation;
mod assets;
mod audio;
mod catalogue;
mod downloads;
mod driver;
mod games;
mod input;
mod input_method;
mod items;
mod launch;
mod loading;
mod platform;
mod plugin;
mod progress;
mod reflection;
mod render;
mod rest;
mod runtime;
mod scenes;
mod screens;
mod scripts;
mod session;
mod storage;
mod text;
mod ui;

#[doc(hidden)]
pub mod internal;

pub use downloads::check_address;
pub use launch::{ChosenPack, Launch, Start, check_language, level_count};
pub use platform::{Fetch, Folder, Platform, Reply, Storage};
pub use plugin::{Blastbox, executor};
