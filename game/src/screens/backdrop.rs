//! The evening sky and the hills, which fill any window.

use crate::draw::palette::{SKY, WHITE, faded};
use crate::draw::{Area, Figure, Picture, Quad, Sprite, vec2};
use crate::motion::Scatter;

const HILLS_WIDTH: f32 = 1400.0;
/// The sky repeats its stars and clouds over this width.
const TILE: f32 = 1080.0;

pub fn draw(sky: &mut Picture, picture: &mut Picture, window: Area) {
    let hills = Sprite::Hills.size(HILLS_WIDTH);
    let horizon = window.bottom() - hills.y * 0.55;
    let (upper, lower) =
        (Area { height: horizon / 2.0, ..window }, Area { top: horizon / 2.0, height: horizon / 2.0, ..window });
    sky.gradient(upper, SKY[0], SKY[1]);
    sky.gradient(lower, SKY[1], SKY[2]);

    for left in tiles(window, TILE) {
        let mut scatter = Scatter::default();
        for star in 0..36 {
            let place = vec2(left + scatter.between(0.0, TILE), horizon * 0.6 * scatter.between(0.0, 1.0).powf(1.5));
            let (sprite, size) = if star % 5 == 0 { (Sprite::Spark, 30.0) } else { (Sprite::Disc, 7.0) };
            let tint = faded(WHITE, scatter.between(0.25, 0.8));
            picture.figure(Figure::new(sprite, place, size * scatter.between(0.5, 1.0)).tinted(tint));
        }
        for (x, height, width) in [(130.0, 0.42, 380.0), (930.0, 0.56, 300.0), (480.0, 0.8, 440.0)] {
            picture
                .figure(Figure::new(Sprite::Cloud, vec2(left + x, horizon * height), width).tinted(faded(WHITE, 0.12)));
        }
    }
    for left in tiles(window, HILLS_WIDTH) {
        let area = Area::new(left, window.bottom() - hills.y, hills.x, hills.y);
        picture.quads.push(Quad::upright(area, Sprite::Hills.uv(), WHITE));
    }
}

/// The left edges of tiles that cover the window, with one in the middle.
fn tiles(window: Area, width: f32) -> impl Iterator<Item = f32> {
    // The limit keeps a window that is a few pixels high from asking for thousands.
    let each_side = (((window.width - width) / (2.0 * width)).ceil() as i32).clamp(0, 8);
    (-each_side..=each_side).map(move |index| window.centre().x + (index as f32 - 0.5) * width)
}
