//! One cell of a wall or a block. Faces tile, and only a whole body's edges get a line, so it looks like one piece.

use blastbox_rules::rosie::{Direction, Kind};
use fyrox::core::color::Color;

use super::camera::{COMPASS, Camera, RISE, Vec3, flatten, way};
use crate::draw::palette::rgb;
use crate::draw::{Figure, Sprite, Vec2, vec2};

pub struct Material {
    pub cube: Sprite,
    /// It stands on top, and gives the kind a shape of its own.
    pub cap: Sprite,
    pub line: Color,
}

pub fn material(kind: Kind) -> Material {
    let (cube, cap, line) = match kind {
        Kind::Standard => (Sprite::IsoStandard, Sprite::IsoStandardCap, 0x4E2508),
        Kind::Paper => (Sprite::IsoPaper, Sprite::IsoPaperCap, 0x44508C),
        Kind::Magnet => (Sprite::IsoMagnet, Sprite::IsoMagnetCap, 0x560A1E),
        Kind::Goo => (Sprite::IsoGoo, Sprite::IsoGooCap, 0x8CE03C),
        Kind::Temple => (Sprite::IsoTemple, Sprite::IsoTempleCap, 0x06433F),
    };
    Material { cube, cap, line: rgb(line) }
}

/// A cube whose floor has its middle at this place.
pub fn cube(sprite: Sprite, floor: Vec2) -> Figure {
    Figure::new(sprite, floor - vec2(0.0, RISE / 2.0), 1.0)
}

pub fn cap(sprite: Sprite, floor: Vec2) -> Figure {
    Figure::new(sprite, floor - vec2(0.0, RISE + 0.1), 1.0)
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
            lines.push(Figure::line(from, to, thickness));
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
