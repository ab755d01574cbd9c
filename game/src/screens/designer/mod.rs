//! The level designer inside the game.

mod drawing;
mod machinery;
mod opening;
mod rules;
mod screen;
mod size;
mod stepper;
mod verdict;
mod workbench;

pub use opening::{ask_to_open, resume, unsaved_draft};
