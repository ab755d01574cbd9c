//! Turns a move's events into motions, phase by phase. Each phase starts when the one before has settled.

use std::collections::HashMap;

use blastbox_rules::blast::{Blast, Effect, Kind, Piece};
use blastbox_rules::{Cell, Event, Events};

use super::actors::BoardActors;
use super::counters::Counters;
use super::encore::{self, SpareRocket};
use super::look::{self, GLOW_LAYER, Spot};
use super::spouts::Pour;
use super::travel::{self, Travel};
use super::{Timings, belts, boss, gates, hammer, hits, items};
use crate::animation::{Animation, Change, EFFECTS_LAYER, Ease, Time, pulse, set, tween};
use crate::audio::Sound;
use crate::items::{Cue, Pose};
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Figure, Sprite, vec2};

pub const SHUFFLE_TIME: Time = 1.2;
const SPREAD_TIME: Time = 0.3;
/// So few goal pieces are hard to find among the cubes, and are pointed out.
const LAST_PIECES: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The first waves of a move. They overlap, as each explosion starts when it is reached.
    Hits,
    NewHammer,
    Gates,
    Fall,
    Ducks,
    Belts,
    Travel,
    Slime,
    Throw,
    Aim,
    Shuffle,
}

impl Phase {
    fn of(wave: &[Event<Effect>]) -> Self {
        match wave[0].effect {
            Effect::Fell { .. } | Effect::Spawned { .. } | Effect::Poured { .. } => Self::Fall,
            Effect::EarnedHammer => Self::NewHammer,
            Effect::Unlocked { .. } => Self::Gates,
            Effect::Carried { .. } => Self::Belts,
            Effect::Travelled { .. } => Self::Travel,
            Effect::Thrown { .. } | Effect::Missed { .. } => Self::Throw,
            Effect::Marked { .. } => Self::Aim,
            Effect::Left { .. } => Self::Ducks,
            Effect::Spread { .. } => Self::Slime,
            Effect::Shuffled => Self::Shuffle,
            _ => Self::Hits,
        }
    }
}

/// When those parts of a move happen for which the view draws something of its own.
#[derive(Clone, Debug, Default)]
pub struct Moments {
    pub shuffle: Option<Time>,
    pub travel: Option<Travel>,
    pub pours: Vec<Pour>,
}

pub struct Animator<'a> {
    actors: BoardActors<'a>,
    counters: &'a mut Counters,
    timings: Timings,
    /// The actors that make specials glow, and that frame the last goal pieces.
    glows: Vec<usize>,
    /// The highest row of each column.
    tops: Vec<u8>,
    moments: Moments,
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
        let (actors, tops) =
            (BoardActors::new(animation, look::grid(state)), (0..state.width()).map(|x| look::top_cell(state, x).y));
        let mut animator =
            Self { actors, counters, timings, glows: Vec::new(), tops: tops.collect(), moments: Moments::default() };
        for part in look::parts(state) {
            animator.actors.enter(part);
        }
        animator.glow(state, Time::NEG_INFINITY);
        animator
    }

    /// Animates the way to `after`.
    pub fn play(mut self, events: &Events<Effect>, after: &Blast) -> Moments {
        self.put_out_glows();
        let hit_count = events.waves().take_while(|wave| Phase::of(wave) == Phase::Hits).map(<[_]>::len).sum();
        hits::animate(&mut self.actors, self.counters, self.timings, events, hit_count);
        for wave in events.waves() {
            match Phase::of(wave) {
                Phase::Hits => {}
                Phase::NewHammer => hammer::earn(&mut self.actors),
                Phase::Gates => gates::swing(&mut self.actors, wave),
                Phase::Fall => self.fall(wave),
                Phase::Belts => belts::shift(&mut self.actors, wave),
                Phase::Throw => boss::throw(&mut self.actors, wave),
                Phase::Aim => boss::aim(&mut self.actors, wave),
                Phase::Travel => {
                    // The next board comes in as it is after its boss has aimed, and after any shuffle.
                    self.moments.travel = Some(travel::animate(&mut self.actors, wave, after));
                    break;
                }
                Phase::Ducks => self.collect_ducks(wave),
                Phase::Slime => self.spread(wave),
                Phase::Shuffle => self.shuffle(wave, after),
            }
        }
        self.finish(after);
        self.moments
    }

    /// Pops the opening board in, row by row. One that had to be shuffled is shown as it was before.
    pub fn introduce(mut self, events: &Events<Effect>, state: &Blast) -> Moments {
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
        if is_shuffled {
            self.shuffle(events, state);
        }
        self.finish(state);
        self.moments
    }

    /// Plays the show after a win, and gives the board that it leaves.
    pub fn celebrate(mut self, won: &Blast, is_calm: bool) -> (Blast, Vec<SpareRocket>) {
        self.put_out_glows();
        encore::animate(&mut self.actors, self.counters, self.timings, won, is_calm)
    }

    fn fall(&mut self, wave: &[Event<Effect>]) {
        let start = self.actors.animation.settles;
        let mut waiting = HashMap::new();
        for Event { effect, .. } in wave {
            let (at, piece) = match *effect {
                Effect::Fell { from, to } => {
                    self.actors.carry(&[(from, to)]);
                    self.drop_to(to, from.y - to.y, start);
                    continue;
                }
                Effect::Spawned { at, colour } => (at, Piece::cube(colour)),
                Effect::Poured { at, piece } => (at, piece),
                _ => continue,
            };
            // A column's new pieces are stacked above its highest cell, and fall as one.
            let depth = self.tops[usize::from(at.x)] + 1 - at.y;
            let distance = *waiting.entry(at.x).or_insert(depth);
            self.spawn(at, piece, distance, start);
            self.drop_to(at, distance, start);
            if matches!(effect, Effect::Poured { .. }) {
                self.pour(at.x, start + self.falling_time(distance - depth));
            }
        }
    }

    fn spawn(&mut self, cell: Cell, piece: Piece, distance: u8, start: Time) {
        let ceiling =
            self.actors.grid.ceiling() + f32::from(self.actors.grid.height - 1 - self.tops[usize::from(cell.x)]);
        let actor = self.actors.enter_piece(cell, piece);
        actor.first.figure.centre -= vec2(0.0, f32::from(distance) + 0.2);
        (actor.enters, actor.first.ceiling) = (start, Some(ceiling));
    }

    fn pour(&mut self, column: u8, time: Time) {
        self.actors.cue(Spot::Spout(column), Cue::Hit, time);
        if let Some(spout) = self.actors.actor(Spot::Spout(column)) {
            spout.play(time, pulse(0.25, 1.25));
        }
        self.moments.pours.push((column, time));
    }

    fn falling_time(&self, cells: u8) -> Time {
        (2.0 * Time::from(cells) / self.timings.gravity).sqrt()
    }

    fn drop_to(&mut self, cell: Cell, distance: u8, start: Time) {
        let seconds = self.falling_time(distance);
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

    fn shuffle(&mut self, wave: &[Event<Effect>], after: &Blast) {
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
        self.moments.shuffle = Some(start);
    }

    /// Shows what the settled board offers: the cubes' badges, the glow of combos, and a boss's glare.
    fn finish(&mut self, after: &Blast) {
        boss::recover(&mut self.actors, look::boss_pose(after));
        let time = self.actors.animation.settles;
        for cell in free_cubes(after) {
            // A cube keeps the kind that the effects have led to, so that a mistake in following them shows.
            let kind = self.actors.kind(Spot::Piece(cell)).unwrap_or_default();
            self.actors.turn_into(Spot::Piece(cell), kind, look::badge(after, cell), time);
        }
        self.glow(after, time);
    }

    fn glow(&mut self, state: &Blast, since: Time) {
        self.point_out_last_pieces(state, since);
        let timeline = &mut self.actors.animation.timeline;
        for centre in look::combinable(state).map(|cell| self.actors.grid.centre(cell)) {
            for (sprite, width, tint) in [(Sprite::Rounded, 1.04, faded(gold(), 0.7)), (Sprite::Rays, 1.25, WHITE)] {
                self.glows.push(timeline.actors.len());
                timeline.effect(Figure::new(sprite, centre, width).tinted(tint).on_layer(GLOW_LAYER)).enters = since;
            }
        }
    }

    /// Frames the last goal pieces, and has them pulse.
    fn point_out_last_pieces(&mut self, state: &Blast, since: Time) {
        for cell in state.last_pieces(LAST_PIECES) {
            let (centre, timeline) = (self.actors.grid.centre(cell), &mut self.actors.animation.timeline);
            // Dark round light shows on any piece.
            for (width, tint, layer) in [(1.12, night(), EFFECTS_LAYER - 3.0), (1.03, WHITE, EFFECTS_LAYER - 2.0)] {
                self.glows.push(timeline.actors.len());
                let frame = timeline.effect(Figure::new(Sprite::Outline, centre, width).tinted(tint).on_layer(layer));
                (frame.enters, frame.first.pulses) = (since, true);
            }
            for spot in [Spot::Piece, Spot::Ice, Spot::Tufts] {
                self.actors.actor(spot(cell)).into_iter().for_each(|part| part.first.pulses = true);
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
