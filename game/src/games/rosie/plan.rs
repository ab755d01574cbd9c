//! A room from above, layer by layer, under its picture. There each height has a place of its own, and nothing hides.

use blastbox_rules::Cell;
use blastbox_rules::rosie::{Direction, Kind, Spot};
use fyrox::core::color::Color;

use super::camera::{Camera, point};
use super::items;
use super::room::Room;
use super::scenery::storey_colour;
use crate::items::{Items, Pose};
use crate::render::palette::{WHITE, faded, night, rgb};
use crate::render::{Area, Figure, Painter, Placement, Quad, Sprite, TextStyle, Vec2, vec2};

/// Of a higher room, those round Rosie's are shown.
const MOST_LAYERS: u8 = 4;
/// These sizes are in cells of a plan.
const GAP: f32 = 0.6;
const HEADING: f32 = 1.0;
const WALL: Color = rgb(0x4C3F88);

/// Where the plans lie, in the board's units. They are turned like the picture, so an arrow key points the same way.
#[derive(Clone, Copy, Debug)]
pub struct Plans {
    camera: Camera,
    /// The columns and rows of one, on screen.
    cells: Vec2,
    cell: f32,
    lowest: u8,
    count: u8,
}

impl Plans {
    /// `None` for a room of one layer. `camera` does not yet make room for them.
    pub fn of(room: &Room, camera: Camera) -> Option<Self> {
        let ([width, depth, layers], picture) = (room.size, camera.extent());
        let (size, count) = (vec2(width.into(), depth.into()), layers.min(MOST_LAYERS));
        let cells = if camera.axis(Direction::East).x == 0.0 { size.yx() } else { size };
        let across = f32::from(count) * (cells.x + GAP) - GAP;
        let cell = (1.3 * picture.x / across).min(0.55 * picture.y / (cells.y + HEADING));
        let lowest = room.rosie.map_or(0, |rosie| rosie.z.saturating_sub(count / 2)).min(layers - count);
        (layers > 1).then_some(Self { camera, cells, cell, lowest, count })
    }

    pub fn extent(self) -> Vec2 {
        vec2(f32::from(self.count) * (self.cells.x + GAP) - GAP + 0.3, self.cells.y + HEADING + 0.3) * self.cell
    }

    /// The middle of a layer's plan.
    fn middle(self, layer: u8) -> Vec2 {
        let place = f32::from(layer - self.lowest) - f32::from(self.count - 1) / 2.0;
        vec2(place * (self.cells.x + GAP) * self.cell, self.camera.extent().y / 2.0 + HEADING * self.cell / 2.0)
    }

    pub fn centre(self, spot: Spot) -> Vec2 {
        self.middle(spot.z) + self.camera.view(point(spot)).xy() * self.cell
    }

    fn spots(self, room: &Room) -> impl Iterator<Item = Spot> + use<> {
        let [width, depth, _] = room.size;
        let layer = move |z| Cell::all(width, depth).map(move |Cell { x, y }| Spot { x, y, z });
        (self.lowest..self.lowest + self.count).flat_map(layer)
    }

    pub fn spot_at(self, room: &Room, point: Vec2) -> Option<Spot> {
        self.spots(room).find(|&spot| (self.centre(spot) - point).amax() <= self.cell / 2.0)
    }

    pub fn draw(self, painter: &mut Painter, room: &Room, items: &Items, placement: Placement) {
        let side = self.cell * placement.scale;
        let square = |spot, share: f32| Area::square(placement.outward(self.centre(spot)), side * share);
        for layer in self.lowest..self.lowest + self.count {
            let size = self.cells * side;
            let sheet = Area::around(placement.outward(self.middle(layer)), size.x, size.y).grown(side * 0.12);
            painter.plate(Sprite::Rounded, sheet, 20.0, night());
            draw_height_mark(painter, layer, sheet.below_top(-side * 0.4), (side * 0.8).max(40.0));
        }
        let mut fill = |area, tint| painter.gradient(area, tint, tint);
        for spot in self.spots(room) {
            match room.block_at(spot) {
                Some(block) => {
                    let joined = block.cells.iter().filter(|cell| (point(**cell) - point(spot)).lp_norm(1) <= 1.0);
                    for &next in joined.filter(|cell| cell.z == spot.z) {
                        let body = Area::spanning(square(spot, 0.0).centre(), square(next, 0.0).centre());
                        fill(body.grown(side * 0.43), block_colour(block.kind));
                    }
                }
                None if room.is_solid(spot) => fill(square(spot, 1.0), WALL),
                None if room.ground(spot) == spot => fill(square(spot, 0.92), storey_colour(spot.z)),
                None => fill(square(spot, 0.12), faded(WHITE, 0.35)),
            }
        }
        for spot in self.spots(room) {
            let centre = square(spot, 0.0).centre();
            if let Some(block) = room.block_at(spot) {
                let look = items.get(items::block(block.kind));
                painter
                    .quads
                    .extend(look.map(|look| Quad::from(look.body(items::CAP, Figure::place(centre, side * 1.5)))));
            }
            if room.goal == Some(spot) {
                painter.figure(Figure::new(Sprite::IsoGoal, centre, side * 1.5));
            }
            if room.rosie == Some(spot) {
                items.draw(painter, items::ROSIE, Pose::PLAIN, centre - vec2(0.0, side * 0.1), side * 1.35);
            }
        }
    }
}

/// A layer's number, on the colour of its floor.
pub fn draw_height_mark(painter: &mut Painter, layer: u8, centre: Vec2, width: f32) {
    painter.figure(Figure::new(Sprite::Disc, centre, width + 8.0).tinted(night()));
    painter.figure(Figure::new(Sprite::Disc, centre, width).tinted(storey_colour(layer)));
    painter.text(&(layer + 1).to_string(), centre, TextStyle::new(width * 0.85, night()));
}

fn block_colour(kind: Kind) -> Color {
    rgb(match kind {
        Kind::Standard => 0xD08A3C,
        Kind::Paper => 0xFFFFFF,
        Kind::Magnet => 0xF0405A,
        Kind::Goo => 0x8CE03C,
        Kind::Temple => 0x2CC0A0,
    })
}
