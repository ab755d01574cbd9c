//! Turns a move's events into motions, phase by phase. Each phase starts when the one before has settled.

use std::collections::HashMap;

use blastbox_rules::blast::{Blast, Effect, Filling, Kind, Piece};
use blastbox_rules::{Cell, Colour, Event, Events};

use super::actors::BoardActors;
use super::counters::Counters;
use super::encore::ARRIVAL_TIME;
use super::look::{self, GLOW_LAYER, Spot};
use super::{Timings, hits, items};
use crate::animation::{Animation, Change, Ease, Time, pulse, set, tween};
use crate::audio::Sound;
use crate::items::{Cue, Pose};
use crate::render::palette::{WHITE, faded, gold};
use crate::render::{Figure, Sprite, vec2};

pub const SHUFFLE_TIME: Time = 1.2;
const SPREAD_TIME: Time = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The first waves of a move. They overlap, as each explosion starts when it is reached.
    Hits,
    Fall,
    Ducks,
    Slime,
    Shuffle,
}

impl Phase {
    fn of(wave: &[Event<Effect>]) -> Self {
        match wave[0].effect {
            Effect::Fell { .. } | Effect::Spawned { .. } => Self::Fall,
            Effect::Left { .. } => Self::Ducks,
            Effect::Spread { .. } => Self::Slime,
            Effect::Shuffled => Self::Shuffle,
            _ => Self::Hits,
        }
    }
}

pub struct Animator<'a> {
    actors: BoardActors<'a>,
    counters: &'a mut Counters,
    timings: Timings,
    /// The actors that make specials glow.
    glows: Vec<usize>,
}

impl<'a> Animator<'a> {
    /// Sets out a state's pieces at rest, under whatever earlier moves still show.
    pub fn begin(
        animation: &'a mut Animation,
        counters: &'a mut Counters,
        timings: Timings,
        state: &Blast,
        now: Time,
    ) -> Self {
        animation.overlap(now);
        counters.forget_the_past(now);
        let mut animator =
            Self { actors: BoardActors::new(animation, look::grid(state)), counters, timings, glows: Vec::new() };
        for part in look::parts(state) {
            animator.actors.enter(part);
        }
        animator.glow(state, Time::NEG_INFINITY);
        animator
    }

    /// Animates the way to `after`, and says when a shuffle starts, if there is one.
    pub fn play(mut self, events: &Events<Effect>, after: &Blast) -> Option<Time> {
        self.put_out_glows();
        let hit_count = events.waves().take_while(|wave| Phase::of(wave) == Phase::Hits).map(<[_]>::len).sum();
        hits::animate(&mut self.actors, self.counters, self.timings, events, hit_count);
        let mut shuffle = None;
        for wave in events.waves() {
            match Phase::of(wave) {
                Phase::Hits => {}
                Phase::Fall => self.fall(wave, after),
                Phase::Ducks => self.collect_ducks(wave),
                Phase::Slime => self.spread(wave),
                Phase::Shuffle => shuffle = Some(self.shuffle(wave, after)),
            }
        }
        self.finish(after);
        shuffle
    }

    /// Pops the opening board in, row by row. One that had to be shuffled is shown as it was before.
    pub fn introduce(mut self, events: &Events<Effect>, state: &Blast) -> Option<Time> {
        let start = self.actors.animation.settles;
        let exchange =
            |effect: &Effect| if let Effect::Exchanged(one, other) = *effect { Some((one, other)) } else { None };
        for (one, other) in events.effects().rev().filter_map(exchange) {
            self.actors.exchange(one, other);
        }
        let is_shuffled = events.effects().any(|&effect| effect == Effect::Shuffled);
        for cell in free_cubes(state).filter(|_| is_shuffled) {
            let (kind, centre) =
                (self.actors.kind(Spot::Piece(cell)).unwrap_or_default(), self.actors.grid.centre(cell));
            if let Some(cube) = self.actors.turn_into(Spot::Piece(cell), kind, Pose::PLAIN, start) {
                cube.play(start, set(Change::MoveTo(centre)));
            }
        }
        self.put_out_glows();
        self.actors.animation.pop_in_pieces();
        let shuffle = is_shuffled.then(|| self.shuffle(events, state));
        self.finish(state);
        shuffle
    }

    /// Turns these cubes into the rockets that `after` has there, one after another.
    pub fn arm(mut self, cells: &[Cell], after: &Blast) {
        let start = self.actors.animation.settles;
        self.put_out_glows();
        for (index, &cell) in cells.iter().enumerate() {
            let time = start + 0.1 + ARRIVAL_TIME * index as Time / cells.len() as Time;
            let Some(rocket) = after.piece(cell) else { continue };
            self.actors.remove(Spot::Piece(cell), time);
            self.actors.enter_piece(cell, rocket).pop_in(time, 0.2);
            self.actors.animation.sparks(self.actors.grid.centre(cell), 4, 4.0, time);
            self.actors.animation.sound(time, Sound::Collect);
            self.actors.animation.hold_until(time + 0.25);
        }
        self.finish(after);
    }

    fn fall(&mut self, wave: &[Event<Effect>], after: &Blast) {
        let start = self.actors.animation.settles;
        let mut waiting = HashMap::new();
        for Event { effect, .. } in wave {
            match *effect {
                Effect::Fell { from, to } => {
                    self.actors.exchange(from, to);
                    self.drop_to(to, from.y - to.y, start);
                }
                Effect::Spawned { at, colour } => {
                    // A column's new cubes are stacked above its highest cell, and fall as one.
                    let is_there = |&y: &u8| after.tile(Cell::new(at.x, y)).filling != Filling::Gap;
                    let top = (0..after.height()).rfind(is_there).unwrap_or(at.y);
                    let distance = *waiting.entry(at.x).or_insert(top + 1 - at.y);
                    self.spawn(at, colour, distance, top, start);
                    self.drop_to(at, distance, start);
                }
                _ => {}
            }
        }
    }

    fn spawn(&mut self, cell: Cell, colour: Colour, distance: u8, top: u8, start: Time) {
        let ceiling = self.actors.grid.ceiling() + f32::from(self.actors.grid.height - 1 - top);
        let cube = self.actors.enter_piece(cell, Piece::cube(colour));
        cube.first.figure.centre -= vec2(0.0, f32::from(distance) + 0.2);
        (cube.enters, cube.first.ceiling) = (start, Some(ceiling));
    }

    fn drop_to(&mut self, cell: Cell, distance: u8, start: Time) {
        let seconds = (2.0 * Time::from(distance) / self.timings.gravity).sqrt();
        self.actors.send(cell, start, seconds, Ease::In);
        self.actors.animation.hold_until(start + seconds);
        self.actors.animation.cue(cell, Cue::Land, start + seconds);
    }

    /// Each duck hops, and then flies to its counter.
    fn collect_ducks(&mut self, wave: &[Event<Effect>]) {
        let start = self.actors.animation.settles + 0.05;
        for Event { effect, .. } in wave {
            if let Effect::Scored { at, goal } = *effect {
                if let Some(duck) = self.actors.actor(Spot::Piece(at)) {
                    duck.squash(start, 0.25);
                }
                self.actors.burst(Spot::Piece(at), start, start + 0.15, 1.1);
                self.counters.score(goal, start + 0.15, self.actors.grid.centre(at));
            }
        }
    }

    fn spread(&mut self, wave: &[Event<Effect>]) {
        let start = self.actors.animation.settles + 0.1;
        for Event { effect, .. } in wave {
            let Effect::Spread { from, to } = *effect else { continue };
            let source = self.actors.grid.centre(from);
            if let Some(slime) = self.actors.actor(Spot::Piece(from)) {
                slime.squash(start, 0.25);
            }
            if let Some(cube) = self.actors.remove(Spot::Piece(to), start + SPREAD_TIME) {
                cube.play(start, tween(SPREAD_TIME, Ease::In, Change::Scale(0.5)));
            }
            let blob = self.actors.enter_piece(to, Kind::Slime.piece()).pop_in(start, SPREAD_TIME);
            let target = std::mem::replace(&mut blob.first.figure.centre, source);
            blob.first.figure.layer += 0.1;
            blob.play(start, tween(SPREAD_TIME, Ease::Out, Change::MoveTo(target)));
            self.actors.animation.sound(start, Sound::SlimeSpread);
            self.counters.spread(start + SPREAD_TIME);
        }
    }

    /// Says when the shuffle starts.
    fn shuffle(&mut self, wave: &[Event<Effect>], after: &Blast) -> Time {
        let start = self.actors.animation.settles + 0.2;
        let (leave, flight) = (start + 0.4, SHUFFLE_TIME - 0.5);
        for Event { effect, .. } in wave {
            match *effect {
                Effect::Exchanged(one, other) => self.actors.exchange(one, other),
                Effect::Repainted { at, colour } => {
                    self.actors.turn_into(
                        Spot::Piece(at),
                        items::kind(Piece::cube(colour)),
                        Pose::PLAIN,
                        leave + flight / 2.0,
                    );
                }
                _ => {}
            }
        }
        for cell in free_cubes(after) {
            let inwards = -self.actors.grid.centre(cell) * 0.3;
            if let Some(cube) = self.actors.send(cell, leave, flight, Ease::InOut) {
                cube.play(leave, tween(flight, Ease::Pulse, Change::MoveBy(inwards)).with(pulse(flight, 0.7)));
            }
        }
        self.actors.animation.sound(leave, Sound::Shuffle);
        self.actors.animation.hold_until(leave + flight);
        start
    }

    /// Shows what the settled board offers: the cubes' badges, and the glow of combos.
    fn finish(&mut self, after: &Blast) {
        let time = self.actors.animation.settles;
        for cell in free_cubes(after) {
            // A cube keeps the kind that the effects have led to, so that a mistake in following them shows.
            let kind = self.actors.kind(Spot::Piece(cell)).unwrap_or_default();
            self.actors.turn_into(Spot::Piece(cell), kind, look::badge(after, cell), time);
        }
        self.glow(after, time);
    }

    fn glow(&mut self, state: &Blast, since: Time) {
        let timeline = &mut self.actors.animation.timeline;
        for centre in look::combinable(state).map(|cell| self.actors.grid.centre(cell)) {
            for (sprite, width, tint) in [(Sprite::Rounded, 1.04, faded(gold(), 0.7)), (Sprite::Rays, 1.25, WHITE)] {
                self.glows.push(timeline.actors.len());
                timeline.effect(Figure::new(sprite, centre, width).tinted(tint).on_layer(GLOW_LAYER)).enters = since;
            }
        }
    }

    fn put_out_glows(&mut self) {
        let now = self.actors.animation.settles;
        for index in self.glows.drain(..) {
            self.actors.animation.timeline.actors[index].leave(now);
        }
    }
}

fn free_cubes(state: &Blast) -> impl Iterator<Item = Cell> {
    look::grid(state).cells().filter(|&cell| state.kind(cell) == Some(Kind::Cube))
}
