//! Turns a move's effects into tweens, phase by phase. Each phase starts when the one before has settled.

use std::collections::HashMap;

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Effect, Event, Filling, Hue, Piece};

use super::cast::Cast;
use super::encore::ARRIVAL_TIME;
use super::look::{self, GLOW_LAYER, Spot};
use super::tally::Tally;
use super::{Timings, hits};
use crate::animation::{Animation, Change, Ease, Time};
use crate::audio::Sound;
use crate::items::{Cue, ItemKind, Pose};
use crate::render::palette::{GOLD, WHITE, faded};
use crate::render::{Figure, Sprite, vec2};

pub const SHUFFLE_TIME: Time = 1.2;
const SPREAD_TIME: Time = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Hits,
    Fall,
    Ducks,
    Slime,
    Shuffle,
}

impl Phase {
    /// `None` for an effect that belongs to the phase of the one before it.
    fn begun_by(effect: &Effect) -> Option<Self> {
        match effect {
            Effect::Fell { .. } | Effect::Spawned { .. } => Some(Self::Fall),
            Effect::Left { .. } => Some(Self::Ducks),
            Effect::Spread { .. } => Some(Self::Slime),
            Effect::Shuffled => Some(Self::Shuffle),
            _ => None,
        }
    }
}

pub struct Animator<'a> {
    cast: Cast<'a>,
    tally: &'a mut Tally,
    timings: Timings,
    /// The actors that make specials glow.
    glows: Vec<usize>,
}

impl<'a> Animator<'a> {
    /// Ends the running animation, and sets out a state's pieces at rest.
    pub fn begin(
        animation: &'a mut Animation,
        tally: &'a mut Tally,
        timings: Timings,
        state: &Blast,
        now: Time,
    ) -> Self {
        animation.cut(now);
        tally.cut(now);
        let mut animator = Self { cast: Cast::new(animation, look::grid(state)), tally, timings, glows: Vec::new() };
        for part in look::parts(state) {
            animator.cast.enter(part);
        }
        animator.glow(state, Time::NEG_INFINITY);
        animator
    }

    /// Animates the way to `after`, and says when a shuffle starts, if there is one.
    pub fn play(mut self, effects: &[Effect], after: &Blast) -> Option<Time> {
        let (mut rest, mut shuffle) = (effects, None);
        self.put_out_glows();
        while let Some(first) = rest.first() {
            let phase = Phase::begun_by(first).unwrap_or(Phase::Hits);
            let is_next = |effect| Phase::begun_by(effect).is_some_and(|other| other != phase);
            let (effects, later) = rest.split_at(rest.iter().position(is_next).unwrap_or(rest.len()));
            match phase {
                Phase::Hits => hits::animate(&mut self.cast, self.tally, self.timings, effects),
                Phase::Fall => self.fall(effects, after),
                Phase::Ducks => self.collect_ducks(effects),
                Phase::Slime => self.spread(effects),
                Phase::Shuffle => shuffle = Some(self.shuffle(effects, after)),
            }
            rest = later;
        }
        self.finish(after);
        shuffle
    }

    /// Pops the opening board in, row by row. One that had to be shuffled is shown as it was before.
    pub fn introduce(mut self, events: &[Event], state: &Blast) -> Option<Time> {
        let start = self.cast.animation.settles;
        let exchange =
            |event: &Event| if let Event::Exchanged(one, other) = *event { Some((one, other)) } else { None };
        let exchanges: Vec<_> = events.iter().filter_map(exchange).collect();
        for &(one, other) in exchanges.iter().rev() {
            self.cast.exchange(one, other);
        }
        let is_shuffled = events.contains(&Event::Shuffled);
        for cell in free_cubes(state).filter(|_| is_shuffled) {
            let (kind, centre) = (self.cast.kind(Spot::Piece(cell)).unwrap_or_default(), self.cast.grid.centre(cell));
            if let Some(cube) = self.cast.turn_into(Spot::Piece(cell), kind, Pose::Plain, start) {
                cube.set(start, Change::MoveTo(centre));
            }
        }
        self.put_out_glows();
        self.cast.animation.pop_in_pieces();
        let effects: Vec<_> = exchanges.into_iter().map(|(one, other)| Effect::Exchanged(one, other)).collect();
        let shuffle = is_shuffled.then(|| self.shuffle(&effects, state));
        self.finish(state);
        shuffle
    }

    /// Turns these cubes into the rockets that `after` has there, one after another.
    pub fn arm(mut self, cells: &[Cell], after: &Blast) {
        let start = self.cast.animation.settles;
        self.put_out_glows();
        for (index, &cell) in cells.iter().enumerate() {
            let time = start + 0.1 + ARRIVAL_TIME * index as Time / cells.len() as Time;
            let Some(rocket) = after.piece(cell) else { continue };
            self.cast.remove(Spot::Piece(cell), time);
            self.cast.enter_piece(cell, look::kind(rocket)).pop_in(time, 0.2);
            self.cast.animation.sparks(self.cast.grid.centre(cell), 4, 4.0, time);
            self.cast.animation.sound(time, Sound::Collect);
            self.cast.animation.hold_until(time + 0.25);
        }
        self.finish(after);
    }

    fn fall(&mut self, effects: &[Effect], after: &Blast) {
        let start = self.cast.animation.settles;
        let mut waiting = HashMap::new();
        for effect in effects {
            match *effect {
                Effect::Fell { from, to } => {
                    self.cast.exchange(from, to);
                    self.drop_to(to, from.y - to.y, start);
                }
                Effect::Spawned { at, hue } => {
                    // A column's new cubes are stacked above its highest cell, and fall as one.
                    let is_there = |&y: &u8| after.tile(Cell::new(at.x, y)).filling != Filling::Gap;
                    let top = (0..after.height()).rfind(is_there).unwrap_or(at.y);
                    let distance = *waiting.entry(at.x).or_insert(top + 1 - at.y);
                    self.spawn(at, hue, distance, top, start);
                    self.drop_to(at, distance, start);
                }
                _ => {}
            }
        }
    }

    fn spawn(&mut self, cell: Cell, hue: Hue, distance: u8, top: u8, start: Time) {
        let ceiling = self.cast.grid.ceiling() + f32::from(self.cast.grid.height - 1 - top);
        let cube = self.cast.enter_piece(cell, look::kind(Piece::Cube(hue)));
        cube.first.figure.centre -= vec2(0.0, f32::from(distance) + 0.2);
        (cube.enters, cube.first.ceiling) = (start, Some(ceiling));
    }

    fn drop_to(&mut self, cell: Cell, distance: u8, start: Time) {
        let seconds = (2.0 * Time::from(distance) / self.timings.gravity).sqrt();
        self.cast.send(cell, start, seconds, Ease::In);
        self.cast.animation.hold_until(start + seconds);
        self.cast.animation.cue(cell, Cue::Landed, start + seconds);
    }

    /// Each hops, and then flies to its counter.
    fn collect_ducks(&mut self, effects: &[Effect]) {
        let start = self.cast.animation.settles + 0.05;
        for effect in effects {
            if let Effect::Scored { at, goal } = *effect {
                if let Some(duck) = self.cast.actor(Spot::Piece(at)) {
                    duck.squash(start, 0.25);
                }
                self.cast.burst(Spot::Piece(at), start, start + 0.15, 1.1);
                self.tally.score(goal, start + 0.15, self.cast.grid.centre(at));
            }
        }
    }

    fn spread(&mut self, effects: &[Effect]) {
        let start = self.cast.animation.settles + 0.1;
        for effect in effects {
            let Effect::Spread { from, to } = *effect else { continue };
            let source = self.cast.grid.centre(from);
            if let Some(slime) = self.cast.actor(Spot::Piece(from)) {
                slime.squash(start, 0.25);
            }
            if let Some(cube) = self.cast.remove(Spot::Piece(to), start + SPREAD_TIME) {
                cube.tween(start, SPREAD_TIME, Ease::In, Change::Scale(0.5));
            }
            let blob = self.cast.enter_piece(to, ItemKind::Slime).pop_in(start, SPREAD_TIME);
            let target = std::mem::replace(&mut blob.first.figure.centre, source);
            blob.first.figure.layer += 0.1;
            blob.tween(start, SPREAD_TIME, Ease::Out, Change::MoveTo(target));
            self.cast.animation.sound(start, Sound::SlimeSpread);
            self.tally.spread(start + SPREAD_TIME);
        }
    }

    /// Says when it starts.
    fn shuffle(&mut self, effects: &[Effect], after: &Blast) -> Time {
        let start = self.cast.animation.settles + 0.2;
        let (leave, flight) = (start + 0.4, SHUFFLE_TIME - 0.5);
        for effect in effects {
            match *effect {
                Effect::Exchanged(one, other) => self.cast.exchange(one, other),
                Effect::Repainted { at, hue } => {
                    self.cast.turn_into(
                        Spot::Piece(at),
                        look::kind(Piece::Cube(hue)),
                        Pose::Plain,
                        leave + flight / 2.0,
                    );
                }
                _ => {}
            }
        }
        for cell in free_cubes(after) {
            let inwards = -self.cast.grid.centre(cell) * 0.3;
            if let Some(cube) = self.cast.send(cell, leave, flight, Ease::InOut) {
                cube.tween(leave, flight, Ease::Pulse, Change::MoveBy(inwards));
                cube.tween(leave, flight, Ease::Pulse, Change::Scale(0.7));
            }
        }
        self.cast.animation.sound(leave, Sound::Shuffle);
        self.cast.animation.hold_until(leave + flight);
        start
    }

    /// Shows what the settled board offers: the cubes' badges, and the glow of combos.
    fn finish(&mut self, after: &Blast) {
        let time = self.cast.animation.settles;
        for cell in free_cubes(after) {
            // It keeps the kind that the effects have led to, so that a mistake in following them shows.
            let kind = self.cast.kind(Spot::Piece(cell)).unwrap_or_default();
            self.cast.turn_into(Spot::Piece(cell), kind, look::pose(after, cell), time);
        }
        self.glow(after, time);
    }

    fn glow(&mut self, state: &Blast, since: Time) {
        let timeline = &mut self.cast.animation.timeline;
        for centre in look::combinable(state).map(|cell| self.cast.grid.centre(cell)) {
            for (sprite, width, tint) in [(Sprite::Rounded, 1.04, faded(GOLD, 0.7)), (Sprite::Rays, 1.25, WHITE)] {
                self.glows.push(timeline.actors.len());
                timeline.effect(Figure::new(sprite, centre, width).tinted(tint).on_layer(GLOW_LAYER)).enters = since;
            }
        }
    }

    fn put_out_glows(&mut self) {
        let now = self.cast.animation.settles;
        for index in self.glows.drain(..) {
            self.cast.animation.timeline.actors[index].leave(now);
        }
    }
}

fn free_cubes(state: &Blast) -> impl Iterator<Item = Cell> {
    look::grid(state).cells().filter(|&cell| matches!(state.piece(cell), Some(Piece::Cube(_))))
}
