//! Each game on screen.

pub mod adventure;
pub mod arcade;
pub mod bubbles;
pub mod pieces;
pub mod playing;
pub mod rosie;
pub mod rows;
pub mod ten;
