//! One cell of a wall or a block. Faces tile, and only a whole body's edges get a line, so it looks like one piece.

use blastbox_rules::rosie::{Direction, Kind};
use fyrox::core::color::Color;

use super::camera::{COMPASS, Camera, RISE, Vec3, flatten, way};
use crate::render::palette::rgb;
use crate::render::{Figure, Sprite, Vec2, vec2};

pub fn line_colour(kind: Kind) -> Color {
    rgb(match kind {
        Kind::Standard => 0x4E2508,
        Kind::Paper => 0x44508C,
        Kind::Magnet => 0x560A1E,
        Kind::Goo => 0x8CE03C,
        Kind::Temple => 0x06433F,
    })
}

/// The place of a cube whose floor has its middle at this point.
pub fn cube(floor: Vec2) -> Figure {
    Figure::place(floor - vec2(0.0, RISE / 2.0), 1.0)
}

/// The place of what stands on top of such a cube.
pub fn cap(floor: Vec2) -> Figure {
    Figure::place(floor - vec2(0.0, RISE + 0.1), 1.0)
}

pub fn wall(floor: Vec2) -> Figure {
    Figure::new(Sprite::IsoWall, cube(floor).centre, 1.0)
}

/// The lines of a cube's edges that face the eye, but for those where its body goes on.
pub fn edges(camera: Camera, floor: Vec2, thickness: f32, goes_on: impl Fn(Direction) -> bool) -> Vec<Figure> {
    let sides = COMPASS.into_iter().chain([Direction::Up, Direction::Down]);
    let open: Vec<_> = sides.filter(|&side| !goes_on(side)).map(|side| camera.axis(side)).collect();
    let mut lines = Vec::new();
    for (index, one) in open.iter().enumerate() {
        for other in open[..index].iter().filter(|&other| one.dot(other) == 0.0 && one.sum().max(other.sum()) > 0.0) {
            let middle: Vec3 = (way(Direction::Up) + one + other) / 2.0;
            let [from, to] = [-0.5, 0.5].map(|half| floor + flatten(middle + one.cross(other) * half));
            // The room's own line, as one from another atlas would cost two draw calls on every layer.
            lines.push(Figure { image: Sprite::IsoLine.into(), ..Figure::line(from, to, thickness) });
        }
    }
    lines
}

/// Whether a cube covers the legs, the body or the head of what stands at a point of the room.
pub fn hides(camera: Camera, cube: Vec3, target: Vec3) -> bool {
    let between = camera.view(cube) - camera.view(target);
    let covers = |(height, width): (f32, f32)| {
        let offset = (flatten(between) + vec2(0.0, height - RISE / 2.0)).abs();
        offset.x < width && offset.y < 0.58 - 0.6 * offset.x
    };
    between.min() > -0.51 && [(0.1, 0.3), (0.3, 0.55), (0.6, 0.55)].into_iter().any(covers)
}
