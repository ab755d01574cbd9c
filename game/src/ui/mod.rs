//! An immediate-mode interface. Each frame a screen describes itself as rows and columns of elements, which are
//! measured, drawn, and remembered as widgets for the input that follows.

mod chart;
mod controls;
mod element;
mod layout;
mod list;
mod scroll;
mod stars;
mod surface;
pub mod widgets;

pub use chart::{Bar, Chart};
pub use controls::{Controls, Role, State, Widget};
pub use element::{Decoration, Element, Flow, column, custom, measure, paragraph, row, slot, space, text};
pub use layout::{DESIGN, Layout};
pub use list::{list, scrolling};
pub use stars::{STAR_BEAT, draw_stars, draw_stars_arriving, star_count, stars};
pub use surface::Ui;
#[cfg(test)]
pub use surface::overflows;
pub use widgets::Tone;
