//! What the tests play the game with. It has no tests of its own.

pub mod chromium;
pub mod harness;
pub mod nodes;
pub mod outside;
pub mod rig;
pub mod site;
