//! What is in a room at one moment of an animation, which may be between two states of the rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use blastbox_rules::Cell;
use blastbox_rules::rosie::{Block, Direction, Rosie, Spot};

use super::camera::{Camera, RISE, SLOPE, point};
use super::cubes;
use crate::render::{Vec2, vec2};

#[derive(Clone, Debug)]
pub struct Room {
    pub size: [u8; 3],
    pub walls: Arc<BTreeSet<Spot>>,
    pub blocks: Vec<Block>,
    /// A draft may lack these two.
    pub goal: Option<Spot>,
    pub rosie: Option<Spot>,
    pub facing: Direction,
}

impl Room {
    pub fn of(state: &Rosie) -> Self {
        let walls = Arc::new(spots(state.size()).filter(|&spot| state.is_wall(spot)).collect());
        let (goal, rosie) = (Some(state.goal()), Some(state.player()));
        Self { size: state.size(), walls, blocks: state.blocks(), goal, rosie, facing: state.facing() }
    }

    /// The quarter turns of the view in which the least is hidden, and the tall things stand at the back.
    pub fn clearest_turn(&self) -> f32 {
        let blocks = self.blocks.iter().flat_map(|block| &block.cells);
        let things: Vec<_> = blocks.clone().chain(&self.rosie).chain(&self.goal).map(|&spot| point(spot)).collect();
        let cubes: Vec<_> = blocks.chain(self.walls.iter()).map(|&spot| point(spot)).collect();
        let clutter = |&turn: &u8| {
            let camera = Camera::new(self.size, turn.into());
            let pairs = cubes.iter().flat_map(|&cube| things.iter().map(move |&thing| (cube, thing)));
            let hidden = pairs.filter(|&(cube, thing)| cube != thing && cubes::hides(camera, cube, thing)).count();
            let tall_in_front: f32 = things.iter().chain(&cubes).map(|&it| it.z * camera.view(it).xy().sum()).sum();
            (hidden as f32 * 3.0 + tall_in_front).round() as i32
        };
        (0..4).min_by_key(clutter).unwrap_or(0).into()
    }

    /// The cell whose floor is seen at a point of the board, or the solid one whose side is. The goal's star stands for it.
    pub fn spot_at(&self, camera: Camera, at: Vec2) -> Option<Spot> {
        let offset = |spot, height| (at - camera.place(point(spot)) + vec2(0.0, height)).abs();
        let is_on_floor = |spot| offset(spot, 0.0).dot(&vec2(2.0, 1.0 / SLOPE)) <= 1.0;
        let is_on_cube = |spot| {
            let offset = offset(spot, RISE / 2.0);
            offset.x <= 0.5 && offset.y <= RISE / 2.0 + SLOPE * (1.0 - 2.0 * offset.x)
        };
        let is_seen = |&spot: &Spot| {
            if self.is_solid(spot) { is_on_cube(spot) } else { self.ground(spot) == spot && is_on_floor(spot) }
        };
        let nearness = |spot: &Spot| camera.view(point(*spot)).sum();
        let seen = spots([self.size[0], self.size[1], self.size[2] + 1]).filter(is_seen);
        self.goal
            .filter(|&goal| offset(goal, 0.35).norm() < 0.25)
            .or(seen.max_by(|a, b| nearness(a).total_cmp(&nearness(b))))
    }

    pub fn is_solid(&self, spot: Spot) -> bool {
        self.walls.contains(&spot) || self.block_at(spot).is_some()
    }

    pub fn block_at(&self, spot: Spot) -> Option<&Block> {
        self.blocks.iter().find(|block| block.cells.contains(&spot))
    }

    /// The lowest cell of the air under a cell, or the cell itself if it stands on something.
    pub fn ground(&self, spot: Spot) -> Spot {
        (0..spot.z).rev().map(|z| Spot { z, ..spot }).take_while(|&below| !self.is_solid(below)).last().unwrap_or(spot)
    }
}

pub fn spots([width, depth, layers]: [u8; 3]) -> impl Iterator<Item = Spot> {
    (0..layers).flat_map(move |z| Cell::all(width, depth).map(move |Cell { x, y }| Spot { x, y, z }))
}
