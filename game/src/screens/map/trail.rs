//! The stops of a map, and where each lies.

use std::ops::Range;

use crate::progress::{Earned, PackId, PackLevel};
use crate::render::{Vec2, vec2};
use crate::screens::{Context, wording};
use crate::text::tr;

/// The distance from one stop up to the next.
const PITCH: f32 = 250.0;
/// The room for a world's name, below its first stop, and for Rosie above the last.
const GATE: f32 = 300.0;
/// How far the trail swings to each side.
const SWING: f32 = 290.0;

/// The distance between the stops of a side path, which lie two in a row.
const SIDE_PITCH: f32 = 228.0;

pub struct Stop {
    pub stem: String,
    pub title: String,
    pub numeral: String,
    pub world: usize,
    pub is_open: bool,
    pub is_hard: bool,
    /// On a side path, the title of the level at which the path branches off.
    pub fork: Option<String>,
    /// `None` at the way to the Endless levels.
    pub earned: Option<Earned>,
    /// To the right of the middle, and up from the foot of the map.
    position: Vec2,
    /// The stops of the side path that branches off here.
    pub aside: Vec<Stop>,
}

pub struct Trail {
    /// The stops of the main path.
    pub stops: Vec<Stop>,
}

impl Trail {
    /// Lays out a pack's trail, with the stop at which the player is.
    pub fn of(id: PackId, context: &mut Context) -> (Self, usize) {
        let (game, profile) = (context.game(id.game).entry, &mut context.profile);
        let (earned, progress, pack) = (profile.earned(id), profile.progress(id), profile.pack(id));
        let stop = |level: &PackLevel, earned, is_open| Stop {
            stem: level.stem.clone(),
            title: wording::level_title(game, level),
            numeral: level.label.numeral().unwrap_or_default(),
            world: level.listed.world.unwrap_or(0),
            is_open,
            is_hard: level.listed.is_hard,
            fork: None,
            earned: Some(earned),
            position: Vec2::zeros(),
            aside: Vec::new(),
        };
        let mut stops: Vec<Stop> = Vec::new();
        for ((level, earned), is_open) in pack.course().iter().zip(earned).zip(pack.open_levels(&progress)) {
            match stops.last_mut().filter(|_| level.is_aside()) {
                Some(fork) => {
                    let aside =
                        Stop { world: fork.world, fork: Some(fork.title.clone()), ..stop(level, earned, is_open) };
                    fork.aside.push(aside);
                }
                None => stops.push(stop(level, earned, is_open)),
            }
        }
        let next = pack.next_to_play(&progress);
        if pack.is_endless {
            let stem = next.clone().filter(|_| pack.next_endless(&progress).is_some());
            stops.push(Stop {
                title: stem.as_ref().map_or_else(|| tr!("endless"), |it| wording::title_of_stem(game, pack, it)),
                numeral: String::new(),
                is_open: stem.is_some(),
                stem: stem.unwrap_or_default(),
                world: pack.worlds.len().saturating_sub(1),
                is_hard: false,
                fork: None,
                earned: None,
                position: Vec2::zeros(),
                aside: Vec::new(),
            });
        }
        lay_out(&mut stops);
        let current = stops.iter().position(|stop| Some(&stop.stem) == next.as_ref());
        let current = current.unwrap_or(stops.len().saturating_sub(1));
        (Self { stops }, current)
    }

    pub fn length(&self) -> f32 {
        self.stops.last().map_or(0.0, |last| last.aside.last().unwrap_or(last).position.y) + GATE
    }

    /// To the right of the middle, and down from the top of the map.
    pub fn point(&self, stop: usize) -> Vec2 {
        self.stops.get(stop).map_or(Vec2::zeros(), |stop| self.point_of(stop))
    }

    pub fn point_of(&self, stop: &Stop) -> Vec2 {
        vec2(stop.position.x, self.length() - stop.position.y)
    }

    /// Each stop of the main path, and after it those of its side path.
    pub fn all(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().flat_map(|stop| [stop].into_iter().chain(&stop.aside))
    }

    pub fn depth_of(&self, stop: usize) -> f32 {
        self.point(stop).y
    }

    pub fn nearest(&self, depth: f32) -> Option<&Stop> {
        let distance = |stop: &Stop| (self.length() - stop.position.y - depth).abs();
        self.stops.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A point of the road, like [`Self::point`], so many stops along it. It runs on past both ends.
    pub fn road(&self, along: f32) -> Vec2 {
        let depth = |stop: f32| {
            let nearest = stop.clamp(0.0, self.stops.len().saturating_sub(1) as f32);
            self.depth_of(nearest as usize) - PITCH * (stop - nearest)
        };
        let (below, above) = (depth(along.floor()), depth(along.floor() + 1.0));
        vec2(swing(along), below + (above - below) * (along - along.floor()))
    }

    /// The stops of a world at which the road turns.
    pub fn bends_of(&self, world: usize) -> impl Iterator<Item = usize> {
        let reach = |stop: usize, offset: f32| swing(stop as f32 + offset).abs();
        let turns = move |&stop: &usize| reach(stop, 0.0) > reach(stop, -1.0).max(reach(stop, 1.0));
        (0..self.stops.len()).filter(move |&stop| self.stops[stop].world == world).filter(turns)
    }

    /// The depth at which a world begins.
    pub fn border_of(&self, world: usize) -> f32 {
        let first = self.stops.iter().position(|stop| stop.world >= world);
        first.map_or(0.0, |stop| self.depth_of(stop) + (PITCH + GATE) / 2.0)
    }

    /// The depths that a world's land covers. The first and the last go on without end.
    pub fn depths_of(&self, world: usize) -> Range<f32> {
        let is_last = self.stops.last().is_none_or(|stop| stop.world <= world);
        let top = if is_last { f32::MIN } else { self.border_of(world + 1) };
        top..if world == 0 { f32::MAX } else { self.border_of(world) }
    }
}

/// A side path leaves for the wider verge. If it has more than two stops it winds upwards, and the road waits for it.
fn lay_out(stops: &mut [Stop]) {
    let mut further_rows = 0;
    for (index, stop) in stops.iter_mut().enumerate() {
        let height = PITCH * ((index + further_rows) as f32 + 0.3) + GATE * (stop.world + 1) as f32;
        stop.position = vec2(swing(index as f32), height);
        for (place, aside) in stop.aside.iter_mut().enumerate() {
            let across = [1.0, 2.0, 2.0, 1.0][place % 4] * SIDE_PITCH * -stop.position.x.signum();
            aside.position = stop.position + vec2(across, PITCH * (place / 2) as f32);
        }
        further_rows += stop.aside.len().saturating_sub(1) / 2;
    }
}

/// How far to the right of the middle the road is, so many stops along it.
fn swing(along: f32) -> f32 {
    SWING * (along * 0.95).sin()
}
