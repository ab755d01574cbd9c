//! How a room looks: the one function from a room, and what is moving in it, to its figures.

use blastbox_rules::rosie::{Block, Direction, Kind, Spot};
use fyrox::core::color::Color;

use super::camera::{COMPASS, Camera, RISE, Vec3, flatten, point, way};
use super::cubes;
use super::items;
use super::room::{Room, spots};
use crate::animation::{Piece, Placed};
use crate::items::{ItemKind, Items, Pose};
use crate::render::palette::{WHITE, faded, gold, night, rgb};
use crate::render::{Figure, Sprite, Vec2, vec2};

/// The colours of the walls, from the floor up. Each layer of walls has a colour of its own, so that equal colours are
/// equal heights.
const STOREYS: [Color; 5] = [rgb(0x4F8FC4), rgb(0xC9C2FF), rgb(0xF7C6E4), rgb(0xFFF0B0), rgb(0xFFFFFF)];
const SEE_THROUGH: f32 = 0.55;
/// The colour of all that has to do with revert.
pub const REVERT: Color = rgb(0xFF9A3C);

/// The colour of a layer's floor.
pub fn storey_colour(layer: u8) -> Color {
    STOREYS[usize::from(layer).min(STOREYS.len() - 1)]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gait {
    #[default]
    Standing,
    Walking,
    Pushing,
    Falling,
    Cheering,
    Flattened,
}

/// How far something is from where the room has it, and its width and height as shares of the usual.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub offset: Vec3,
    pub stretch: Vec2,
}

impl Default for Shift {
    fn default() -> Self {
        Self { offset: Vec3::zeros(), stretch: vec2(1.0, 1.0) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct RoomMotion {
    pub cells: Vec<(Spot, Shift)>,
    pub rosie: Shift,
    pub gait: Gait,
    /// Blocks that are outlined in a colour, each by one of its cells.
    pub marks: Vec<(Spot, Color)>,
}

pub struct Scenery<'a> {
    room: &'a Room,
    motion: &'a RoomMotion,
    camera: Camera,
    items: &'a Items,
    placed: Vec<Placed>,
}

impl<'a> Scenery<'a> {
    pub fn placed(room: &'a Room, motion: &'a RoomMotion, camera: Camera, items: &'a Items) -> Vec<Placed> {
        let mut scenery = Self { room, motion, camera, items, placed: Vec::new() };
        for spot in spots([room.size[0], room.size[1], 1]) {
            scenery.floor(spot);
        }
        for &spot in room.walls.iter() {
            scenery.wall(spot);
        }
        for (block, &spot) in room.blocks.iter().flat_map(|block| block.cells.iter().map(move |spot| (block, spot))) {
            scenery.block_cell(block, spot);
        }
        if let Some(spot) = room.goal {
            scenery.goal(spot);
        }
        if let Some(spot) = room.rosie {
            scenery.rosie(spot);
        }
        // Nodes that are handed out back to front keep that order where their layers are equal.
        scenery.placed.sort_by(|a, b| a.figure.layer.total_cmp(&b.figure.layer));
        scenery.placed
    }

    fn add(&mut self, figure: Figure, tint: Color, layer: f32) {
        self.placed.push(Placed::effect(figure.tinted(tint).on_layer(layer)));
    }

    fn add_piece(&mut self, kind: ItemKind, pose: Pose, place: Figure) {
        let piece = Piece { id: self.placed.len() as u32, kind, pose, rests: None };
        self.placed.push(Placed::piece(piece, place));
    }

    /// A trim has an item's picture, but is no piece of its own.
    fn add_trim(&mut self, kind: ItemKind, pose: Pose, place: Figure) {
        self.placed.extend(self.items.get(kind).map(|look| Placed::effect(look.body(pose, place))));
    }

    fn floor(&mut self, spot: Spot) {
        let (place, layer) = (self.camera.place(point(spot)), self.camera.layer(point(spot)) / 40.0 - 1.0);
        let is_rim =
            COMPASS.into_iter().any(|side| self.camera.axis(side).sum() > 0.0 && self.beside(spot, side).is_none());
        if is_rim {
            self.add(cubes::wall(place + vec2(0.0, RISE)), rgb(0x34569C), layer - 1.0);
        }
        let shade = if (spot.x + spot.y).is_multiple_of(2) { STOREYS[0] } else { STOREYS[0].lerp(night(), 0.14) };
        self.add(Figure::new(Sprite::IsoTile, place, 1.01), shade, 0.0);
    }

    fn wall(&mut self, spot: Spot) {
        let (place, layer, opacity) =
            (self.camera.place(point(spot)), self.camera.layer(point(spot)), self.opacity(point(spot)));
        let storey = storey_colour(spot.z + 1);
        let tint = if (spot.x + spot.y).is_multiple_of(2) { storey } else { storey.lerp(night(), 0.08) };
        self.add(cubes::wall(place), faded(tint, opacity), layer);
        // Each layer keeps its own lines, so that they can be counted.
        let goes_on = |side| {
            COMPASS.contains(&side) && self.beside(spot, side).is_some_and(|next| self.room.walls.contains(&next))
        };
        for line in cubes::edges(self.camera, place, 0.022, goes_on) {
            self.add(line, faded(night(), 0.75 * opacity), layer + 0.1);
        }
    }

    fn block_cell(&mut self, block: &Block, spot: Spot) {
        let (shift, kind) = (self.shift(spot), items::block(block.kind));
        let at = point(spot) + shift.offset;
        let (place, layer, opacity) = (self.camera.place(at), self.camera.layer(at), self.opacity(at));
        let shaped = |figure: Figure| stretched(figure, place, shift.stretch);
        let goes_on = |side| {
            self.beside(spot, side)
                .is_some_and(|next| block.cells.contains(&next) && self.shift(next).offset == shift.offset)
        };
        let mark = self.motion.marks.iter().find(|(cell, _)| block.cells.contains(cell)).map(|&(_, colour)| colour);
        let is_goo = block.kind == Kind::Goo;
        let lines = cubes::edges(self.camera, place, if mark.is_some() { 0.055 } else { 0.035 }, goes_on);
        let necks: Vec<_> = [Direction::North, Direction::East, Direction::Up]
            .into_iter()
            .filter(|&side| is_goo && goes_on(side))
            .collect();
        let is_bare = self
            .beside(spot, Direction::Up)
            .is_none_or(|above| !self.room.is_solid(above) && self.room.rosie != Some(above));

        let tint = faded(WHITE, opacity);
        self.add_piece(kind, Pose::PLAIN, shaped(cubes::cube(place)).tinted(tint).on_layer(layer));
        for neck in necks.into_iter().map(|side| at + way(side) / 2.0) {
            let (place, layer) = (self.camera.place(neck), self.camera.layer(neck));
            self.add_trim(
                kind,
                Pose::PLAIN,
                stretched(cubes::cube(place), place, shift.stretch).tinted(tint).on_layer(layer),
            );
        }
        for line in lines.into_iter().filter(|_| shift.stretch == vec2(1.0, 1.0) && (!is_goo || mark.is_some())) {
            self.add(line, faded(mark.unwrap_or(cubes::line_colour(block.kind)), opacity.max(0.9)), layer + 0.1);
        }
        if is_bare {
            let layer = layer + if is_goo { 0.5 } else { 0.2 };
            self.add_trim(kind, items::CAP, shaped(cubes::cap(place)).tinted(tint).on_layer(layer));
        }
        if self.room.ground(spot) != spot {
            self.shadow(
                spot,
                shift.offset,
                Figure::new(Sprite::IsoTile, Vec2::zeros(), 0.86),
                block.kind == Kind::Temple,
            );
        }
    }

    fn goal(&mut self, spot: Spot) {
        let star = Figure::new(Sprite::IsoGoal, self.camera.place(point(spot)) - vec2(0.0, 0.225), 1.0);
        let hides_rosie = self
            .rosie_now()
            .is_some_and(|rosie| rosie.z < point(spot).z && cubes::hides(self.camera, point(spot), rosie));
        self.add(star, faded(WHITE, if hides_rosie { 0.35 } else { 1.0 }), self.camera.layer(point(spot)) - 0.05);
        if self.room.ground(spot) != spot {
            self.shadow(spot, Vec3::zeros(), Figure::new(Sprite::Disc, Vec2::zeros(), 1.0).sized(vec2(0.5, 0.3)), true);
        }
    }

    fn rosie(&mut self, spot: Spot) {
        let (RoomMotion { rosie: shift, gait, .. }, facing) =
            (self.motion, flatten(self.camera.axis(self.room.facing)));
        let pose = match (gait, facing.y > 0.0) {
            (Gait::Falling | Gait::Flattened, _) => items::FALLING,
            (Gait::Cheering, _) => items::CHEERING,
            (Gait::Standing, is_front) => [items::FROM_BEHIND, Pose::PLAIN][usize::from(is_front)],
            (Gait::Walking, is_front) => [items::WALKING_AWAY, items::WALKING][usize::from(is_front)],
            (Gait::Pushing, is_front) => [items::PUSHING_AWAY, items::PUSHING][usize::from(is_front)],
        };
        let at = point(spot) + shift.offset;
        let feet = self.camera.place(at) + vec2(0.0, 0.04);
        let flat = if *gait == Gait::Flattened { vec2(1.6, 0.3) } else { vec2(1.0, 1.0) };
        let stretch = shift.stretch.component_mul(&flat).component_mul(&vec2(facing.x.signum(), 1.0));
        let figure = stretched(Figure::place(feet - vec2(0.0, 0.4), 1.0), feet, stretch);
        self.add_piece(items::ROSIE, pose, figure.on_layer(self.camera.layer(at) + 0.3));
        self.shadow(spot, shift.offset, Figure::new(Sprite::Disc, Vec2::zeros(), 1.0).sized(vec2(0.46, 0.26)), false);
    }

    /// A shadow on whatever is below. What hovers has a ghost of a cube for each layer of air under it.
    fn shadow(&mut self, spot: Spot, offset: Vec3, shape: Figure, hovers: bool) {
        let ground = self.room.ground(spot);
        let at = point(ground) + Vec3::new(offset.x, offset.y, 0.0);
        let (place, layer) = (self.camera.place(at), self.camera.layer(at) - 0.15);
        self.add(Figure { centre: place, ..shape }, faded(night(), 0.42), layer);
        for z in (ground.z..spot.z).filter(|_| hovers) {
            let air = point(Spot { z, ..spot }) + Vec3::new(offset.x, offset.y, 0.0);
            let (place, layer) = (self.camera.place(air), self.camera.layer(air));
            self.add(cubes::wall(place), faded(gold(), 0.16), layer);
            for line in cubes::edges(self.camera, place, 0.016, |_| false) {
                self.add(line, faded(gold(), 0.85), layer + 0.1);
            }
        }
    }

    /// A cube is see-through if it hides Rosie or the goal.
    fn opacity(&self, cube: Vec3) -> f32 {
        let hides = |target| cubes::hides(self.camera, cube, target);
        if self.rosie_now().into_iter().chain(self.room.goal.map(point)).any(hides) { SEE_THROUGH } else { 1.0 }
    }

    fn rosie_now(&self) -> Option<Vec3> {
        self.room.rosie.map(|spot| point(spot) + self.motion.rosie.offset)
    }

    fn shift(&self, spot: Spot) -> Shift {
        self.motion.cells.iter().find(|&&(cell, _)| cell == spot).map(|&(_, shift)| shift).unwrap_or_default()
    }

    /// `None` outside the room.
    fn beside(&self, spot: Spot, side: Direction) -> Option<Spot> {
        let [width, depth, layers] = self.room.size;
        Some(spot.step(side)).filter(|next| next.x < width && next.y < depth && next.z < layers)
    }
}

/// Stretches a figure away from the point that it stands on.
fn stretched(mut figure: Figure, foot: Vec2, stretch: Vec2) -> Figure {
    figure.centre = foot + (figure.centre - foot).component_mul(&stretch);
    figure.sized(figure.size.component_mul(&stretch))
}
