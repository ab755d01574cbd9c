//! From the room to the board.
//!
//! In *view* coordinates x runs down and to the right on screen, y down and to the left, and z up. So a larger sum
//! of the three is nearer to the eye.

use std::f32::consts::FRAC_PI_2;

use blastbox_rules::rosie::{Direction, Spot};
use fyrox::core::algebra::{Rotation3, Vector3};

use crate::render::{Vec2, vec2};

pub type Vec3 = Vector3<f32>;

/// How far a step along the floor goes down the screen, and how high a cube's side is.
pub const SLOPE: f32 = 0.3;
pub const RISE: f32 = 0.45;
/// Room above the top layer for Rosie's head.
const AIR: f32 = 0.2;
/// The floor is one layer thick.
const SLAB: f32 = 1.0;

pub const COMPASS: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    size: Vec3,
    /// Quarter turns. Cubes keep the look of the nearest whole number while their places swing round.
    turn: f32,
    /// How far up the screen the room is moved, to make way for what is under it.
    lift: f32,
}

/// The middle of a cell's floor.
pub fn point(spot: Spot) -> Vec3 {
    Vec3::new(spot.x.into(), spot.y.into(), spot.z.into())
}

pub fn way(direction: Direction) -> Vec3 {
    Vec3::from(direction.offset().map(f32::from))
}

/// Converts a point from view coordinates to the screen.
pub fn flatten(view: Vec3) -> Vec2 {
    vec2((view.x - view.y) / 2.0, (view.x + view.y) * SLOPE - view.z * RISE)
}

impl Camera {
    pub fn new(size: [u8; 3], turn: f32) -> Self {
        Self { size: Vec3::from(size.map(f32::from)), turn, lift: 0.0 }
    }

    pub fn lifted(self, lift: f32) -> Self {
        Self { lift, ..self }
    }

    /// The same for every turn.
    pub fn extent(self) -> Vec2 {
        let across = self.size.x + self.size.y;
        vec2(across / 2.0 + 0.1, across * SLOPE + (self.size.z + SLAB) * RISE + AIR)
    }

    /// A point of the room in view coordinates, from the middle of the floor.
    pub fn view(self, point: Vec3) -> Vec3 {
        rotated(point - Vec3::new(self.size.x - 1.0, self.size.y - 1.0, 0.0) / 2.0, self.turn)
    }

    pub fn place(self, point: Vec3) -> Vec2 {
        flatten(self.view(point)) + vec2(0.0, ((self.size.z - SLAB) * RISE + AIR) / 2.0 - self.lift)
    }

    /// A direction in view coordinates, with whole numbers.
    pub fn axis(self, direction: Direction) -> Vec3 {
        rotated(way(direction), self.turn.round()).map(f32::round)
    }

    /// The way of the compass that is nearest to a way on screen.
    pub fn direction(self, on_screen: Vec2) -> Direction {
        let likeness = |&direction: &Direction| flatten(self.axis(direction)).dot(&on_screen);
        COMPASS.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or(Direction::North)
    }

    /// Nearer things get higher layers. There are few different ones, as the editor's camera pays for each.
    pub fn layer(self, point: Vec3) -> f32 {
        (self.view(point).sum() * 2.0).round() * 0.4 + 16.0
    }
}

fn rotated(way: Vec3, turn: f32) -> Vec3 {
    Rotation3::from_axis_angle(&Vec3::z_axis(), turn * FRAC_PI_2) * Vec3::new(way.x, -way.y, way.z)
}
