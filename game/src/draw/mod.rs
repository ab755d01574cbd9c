//! Everything on screen is a list of quads from one atlas, drawn by one widget in two calls.

mod atlas;
mod canvas;
pub mod colours;
mod geometry;
pub mod palette;
mod picture;
mod sprite;
mod text;
mod words;

pub use canvas::{Canvas, Layers, push_quad};
pub use geometry::{Area, Placement, Vec2, vec2};
pub use picture::{Picture, Quad};
pub use sprite::{Figure, Sprite};
pub use text::{Align, Style};
pub use words::{counted, day_and_month, sentence, shortened, thousands};
