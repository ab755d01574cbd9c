//! Turns a shot's events into motions: the flight, the pops from the hit outwards, each link of a chain, and the drops.

use std::collections::HashMap;

use blastbox_rules::bubbles::{Arcade, Bubble, Effect, Flight, Place};
use blastbox_rules::{Colour, Events};

use super::Timings;
use super::ceiling::DESCENT_TIME;
use super::look::{self, EXTENT};
use super::overlay::Points;
use crate::animation::{Animation, Change, EFFECTS_LAYER, Ease, Time, effect, fade_out, in_turn, set, together, tween};
use crate::audio::Sound;
use crate::items::{Cue, Items, Pose};
use crate::render::palette::{FLAME, WHITE, faded, gold};
use crate::render::{Figure, Sprite, Vec2, vec2};

/// How long a bubble swells before it bursts.
const SWELL: Time = 0.06;
/// How long a star's sparks fly.
const SPARK_FLIGHT: Time = 0.3;
const GRAVITY: f32 = 55.0;

/// Animates a shot on an animation that has the board before it at rest.
pub struct Animator<'a> {
    animation: &'a mut Animation,
    items: &'a Items,
    timings: Timings,
    /// Where and when the shot has landed.
    hit: (Vec2, Time),
    /// Each special that has been reached, and when it fires.
    fuses: HashMap<Place, (Bubble, Time)>,
    /// How far down the ceiling is before the shot.
    lowering: Vec2,
    outcome: Outcome,
}

/// What the view has to draw of a shot, beside its pieces.
#[derive(Default)]
pub struct Outcome {
    /// What it would score in the arcade.
    pub points: Vec<Points>,
    /// When the ceiling begins to come down.
    pub descent: Option<Time>,
}

impl<'a> Animator<'a> {
    pub fn play(
        animation: &'a mut Animation,
        items: &'a Items,
        timings: Timings,
        lowered: u8,
        events: &Events<Effect>,
        now: Time,
    ) -> Outcome {
        let (fuses, outcome, lowering) = (HashMap::new(), Outcome::default(), look::drop(lowered));
        let mut it = Self { animation, items, timings, hit: (Vec2::zeros(), now), fuses, lowering, outcome };
        let mut loosens = None;
        for event in events.iter() {
            match event.effect {
                Effect::Shot { colour, ref flight } => it.fly(colour, flight, now),
                Effect::Popped { at, bubble } => match events.cause_of(event) {
                    Some(&Effect::Fired { at: special, .. }) => it.pop(at, bubble, Some(special)),
                    _ => it.pop(at, bubble, None),
                },
                Effect::Fired { at, .. } => it.fire(at),
                Effect::Dropped { at, .. } => {
                    let start = *loosens.get_or_insert(it.animation.settles);
                    it.drop(at, start);
                }
                Effect::Lowered => it.lower(),
                Effect::Swapped | Effect::Loaded(_) => {}
            }
        }
        if let Some(time) = loosens {
            it.animation.sound(time, Sound::Gather);
        }
        let (points, (place, since)) = (Arcade::POP * it.fuses.len() as u32, it.hit);
        it.outcome.points.extend((points > 0).then_some(Points { points, place, since, is_of_a_drop: false }));
        it.outcome
    }

    fn centre(&self, place: Place) -> Vec2 {
        look::centre(place) + self.lowering
    }

    fn lower(&mut self) {
        let start = self.animation.settles + 0.1;
        for actor in self.animation.timeline.actors.iter_mut().filter(|actor| actor.rests().is_some()) {
            actor.play(start, tween(DESCENT_TIME, Ease::In, Change::MoveBy(look::drop(1))));
        }
        self.animation.sound(start, Sound::Push);
        self.animation.jolt(start + DESCENT_TIME, 0.8);
        self.animation.hold_until(start + DESCENT_TIME);
        self.outcome.descent = Some(start);
    }

    fn fly(&mut self, colour: Colour, flight: &Flight, now: Time) {
        let (bubble, lands) = (Bubble::Coloured(colour), self.centre(flight.lands));
        let points: Vec<_> =
            flight.points.iter().copied().map(|point| look::point(point) + self.lowering).chain([lands]).collect();
        let cell = look::cell(flight.lands);
        let shot = self.animation.add_piece(look::kind(bubble), Pose::PLAIN, Some(cell), Figure::place(points[0], 1.0));
        let leg = |ends: &[Vec2]| {
            let seconds = Time::from((ends[1] - ends[0]).norm()) / self.timings.shot_speed;
            tween(seconds, Ease::Linear, Change::MoveTo(ends[1]))
        };
        let way_to = |point: usize| in_turn(points[..=point].windows(2).map(leg));
        // The shot sets out a moment ago, so that the first frame already shows it.
        let (start, last) = (now - 0.03, points.len() - 1);
        let time = start + way_to(last).seconds();
        shot.play(start, way_to(last));
        self.hit = (lands, time);

        self.animation.sound(now, Sound::Shoot);
        // The last two points are where the shot touches, and where it comes to hang.
        for (index, &wall) in points.iter().enumerate().take(last - 1).skip(1) {
            let bounces = start + way_to(index).seconds();
            self.animation.timeline.flash(effect(Sprite::Ring, wall, 0.6), 2.5, bounces, 0.2);
            self.animation.sound(bounces, Sound::Bounce);
        }
        self.animation.cue(cell, Cue::Land, time);
        self.animation.hold_until(time);
    }

    /// `by` is the special that reached the bubble, if the shot did not.
    fn pop(&mut self, at: Place, bubble: Bubble, by: Option<Place>) {
        let centre = self.centre(at);
        let ripple = |from: Vec2| Time::from((centre - from).norm()) * self.timings.ripple_time;
        let reached = match by.and_then(|by| Some((self.centre(by), *self.fuses.get(&by)?))) {
            Some((star, (Bubble::Star, fires))) => {
                let flight = tween(SPARK_FLIGHT, Ease::InOut, Change::MoveTo(centre));
                let spin = tween(SPARK_FLIGHT, Ease::Linear, Change::Turn(5.0));
                self.animation.timeline.flourish(effect(Sprite::Star, star, 0.5), fires, flight.with(spin));
                fires + SPARK_FLIGHT
            }
            Some((special, (_, fires))) => fires + ripple(special) / 2.0,
            None => self.hit.1 + ripple(self.hit.0),
        };
        let (swell, growth) = match bubble {
            Bubble::Coloured(_) => (SWELL, 1.25),
            _ => (self.timings.fuse_time, 1.7),
        };
        let bursts = reached + swell;
        self.fuses.insert(at, (bubble, bursts));
        self.animation.cue(look::cell(at), Cue::Break, bursts);
        if let Some(actor) = self.animation.resting_in(look::cell(at)) {
            let swelling = set(Change::Layer(growth)).then(tween(swell, Ease::Out, Change::Scale(growth)));
            actor.leave(bursts).play(reached, swelling);
        }
        let tint = self.items.get(look::kind(bubble)).map_or(WHITE, |look| look.reactions.debris_tint());
        self.animation.timeline.flash(effect(Sprite::Circle, centre, 1.0).tinted(tint), 1.7, bursts, 0.2);
        self.animation.hold_until(bursts);
    }

    fn fire(&mut self, at: Place) {
        let (centre, Some(&(special, time))) = (self.centre(at), self.fuses.get(&at)) else { return };
        match special {
            Bubble::Lightning => {
                for third in [-1.0, 0.0, 1.0] {
                    let middle = vec2(third * EXTENT.x / 3.0, centre.y);
                    // Not a flourish: even under reduced motion, the bolt shows why a row pops.
                    let bolt = effect(Sprite::Bolt, middle, 1.0).sized(vec2(EXTENT.x / 3.0, 1.5));
                    let crackle = tween(0.4, Ease::Wiggle, Change::Stretch(vec2(1.0, 1.5)));
                    self.animation.timeline.effect(bolt).appear_for(time, crackle.with(fade_out(0.2).after(0.2)));
                }
                self.animation.timeline.flash(
                    effect(Sprite::Glow, vec2(0.0, centre.y), 1.0).sized(vec2(EXTENT.x, 1.4)),
                    1.2,
                    time,
                    0.3,
                );
            }
            Bubble::Bomb => {
                self.animation.timeline.flash(effect(Sprite::Glow, centre, 3.0).tinted(FLAME), 1.8, time, 0.35);
                self.animation.timeline.flash(effect(Sprite::Ring, centre, 1.2), 3.5, time, 0.35);
                self.animation.timeline.flash(
                    effect(Sprite::Smoke, centre, 1.5).tinted(faded(WHITE, 0.8)),
                    2.0,
                    time,
                    0.5,
                );
                self.animation.jolt(time, 1.0);
            }
            _ => {
                self.animation.timeline.flash(effect(Sprite::Rays, centre, 2.5).tinted(gold()), 2.4, time, 0.45);
                self.animation.sparks(centre, 10, 6.0, time);
            }
        }
    }

    fn drop(&mut self, at: Place, loosens: Time) {
        let (start, drift) =
            (loosens + Time::from(self.animation.scatter.between(0.0, 0.1)), self.animation.scatter.between(-1.0, 1.0));
        let depth = EXTENT.y / 2.0 - 0.5 - self.centre(at).y;
        self.outcome.points.push(Points {
            points: Arcade::DROP,
            place: self.centre(at),
            since: start,
            is_of_a_drop: true,
        });
        let seconds = Time::from((2.0 * depth / GRAVITY).sqrt());
        if let Some(actor) = self.animation.resting_in(look::cell(at)) {
            let fall = together([
                set(Change::Layer(EFFECTS_LAYER)),
                tween(seconds, Ease::In, Change::MoveBy(vec2(0.0, depth))),
                tween(seconds, Ease::Linear, Change::MoveBy(vec2(drift * 0.4, 0.0))),
                tween(seconds, Ease::Linear, Change::Turn(drift * 3.0)),
                fade_out(seconds * 0.2).after(seconds * 0.8),
            ]);
            actor.leave(start + seconds).play(start, fall);
        }
        self.animation.hold_until(start + seconds);
    }
}
