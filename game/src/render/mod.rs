//! Everything on screen is a list of quads, which one widget draws in a few calls.

mod atlas;
mod canvas;
mod figure;
mod fonts;
mod geometry;
mod glyphs;
mod image;
mod painter;
pub mod palette;
mod picture_name;
mod sprite;
mod text;
pub mod theme;

pub use atlas::{MAIN_ATLAS, check_layout, sprites};
pub use canvas::{CANVAS_SHADER, Canvas, Layers, push_quad};
pub use figure::Figure;
pub use fonts::retry_fonts;
pub use geometry::{Area, Placement, Transform, Vec2, vec2};
pub use glyphs::with_sheet;
pub use image::{Image, Page};
pub use painter::{Painter, Quad};
pub use picture_name::PictureName;
pub use sprite::Sprite;
pub use text::{Align, TextStyle, lacking};
