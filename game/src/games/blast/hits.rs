//! The first phase of a move: all that is blasted, set off and hit.

use blastbox_rules::blast::{ChaliceBox, Corner, Effect, Goal, Kind, Pattern, Piece};
use blastbox_rules::{Cell, Events};

use super::actors::BoardActors;
use super::chain::Chain;
use super::counters::Counters;
use super::look::{self, Spot};
use super::strikes::StrikeAnimation;
use super::{Timings, boss, items};
use crate::animation::{Change, Ease, Time, effect, tween, wiggle};
use crate::audio::Sound;
use crate::items::{Cue, Pose};
use crate::render::Sprite;
use crate::render::palette::gold;

/// How long a piece swells before it bursts.
const SWELL: Time = 0.07;

/// Animates the first `count` events.
pub fn animate(
    actors: &mut BoardActors,
    counters: &mut Counters,
    timings: Timings,
    events: &Events<Effect>,
    count: usize,
) {
    let start = actors.animation.settles;
    let made = events.effects().find_map(|effect| if let Effect::Made { at, .. } = *effect { Some(at) } else { None });
    let chain = Chain::new(events, start, timings.rocket_speed);
    let mut hits = Hits { actors, counters, timings, events, chain, start, made };
    for index in 0..count {
        hits.follow(index);
    }
}

struct Hits<'a, 'b> {
    actors: &'a mut BoardActors<'b>,
    counters: &'a mut Counters,
    timings: Timings,
    events: &'a Events<Effect>,
    chain: Chain,
    start: Time,
    /// Where the tapped group leaves a special.
    made: Option<Cell>,
}

impl Hits<'_, '_> {
    fn follow(&mut self, index: usize) {
        let event = self.events[index];
        let strike = event.cause.and_then(|cause| self.chain.link(cause));
        let time_at = |cell| strike.map_or(self.start + SWELL, |strike| self.chain.reaches(strike, cell));
        match event.effect {
            Effect::Blasted { at, .. } => self.blast(at, time_at(at), self.made.filter(|_| strike.is_none())),
            Effect::Made { at, piece } => self.make(at, piece),
            Effect::Struck(_) => self.set_off(index),
            Effect::Turned { at, piece } => {
                let time = time_at(at);
                self.actors.burst(Spot::Piece(at), time - SWELL, time, 1.1);
                self.actors.enter_piece(at, piece).pop_in(time, 0.2);
            }
            Effect::Hit { at, piece, leaves } => self.hit(at, piece, leaves, time_at(at)),
            Effect::Mown { at, left } => self.mow(at, left, time_at(at)),
            Effect::Opened { at } => self.open(at, time_at(at)),
            Effect::Scored { at, goal } => self.score(at, goal, time_at(at)),
            // A special's own strike shows these.
            Effect::Used { .. } | Effect::Lit { .. } => {}
            // These effects are of later phases.
            Effect::Fell { .. }
            | Effect::Spawned { .. }
            | Effect::Poured { .. }
            | Effect::EarnedHammer
            | Effect::Unlocked { .. }
            | Effect::Carried { .. }
            | Effect::Marked { .. }
            | Effect::Thrown { .. }
            | Effect::Missed { .. }
            | Effect::Travelled { .. }
            | Effect::Brought { .. }
            | Effect::Left { .. }
            | Effect::Spread { .. }
            | Effect::Shuffled
            | Effect::Exchanged(..)
            | Effect::Repainted { .. } => {}
        }
    }

    fn blast(&mut self, cell: Cell, time: Time, special: Option<Cell>) {
        match special {
            Some(target) => self.actors.gather(cell, target, self.start, self.timings.gather_time),
            None => self.actors.burst(Spot::Piece(cell), time - SWELL, time, 1.1),
        }
    }

    fn make(&mut self, cell: Cell, piece: Piece) {
        let (made, centre) = (self.start + self.timings.gather_time, self.actors.grid.centre(cell));
        let rank = piece.special().map_or(0, |special| special as u8);
        self.actors.enter_piece(cell, piece).pop_in(made, 0.22);
        let animation = &mut *self.actors.animation;
        animation.sound(self.start, Sound::Gather);
        animation.timeline.flash(effect(Sprite::Ring, centre, 0.9).tinted(gold()), 2.6 + f32::from(rank), made, 0.3);
        animation.sparks(centre, 8 + 4 * u32::from(rank), 5.0 + f32::from(rank), made);
        animation.hold_until(made + 0.04);
    }

    fn set_off(&mut self, index: usize) {
        let Some(link) = self.chain.link(index) else { return };
        let (strike, is_tapped) = (link.strike, self.events[index].cause.is_none());
        let partner = |effect: &Effect| match *effect {
            Effect::Used { at, .. } if is_tapped && at != strike.centre => Some(at),
            _ => None,
        };
        let target = |effect: &Effect| match (*effect, strike.pattern) {
            (Effect::Blasted { at, .. }, Pattern::Colour(_)) | (Effect::Turned { at, .. }, _) => Some(at),
            _ => None,
        };
        let animation = StrikeAnimation {
            strike,
            lit: link.lit,
            time: link.goes_off,
            speed: self.chain.speed(strike.pattern),
            joined: self.events.effects().filter_map(partner).collect(),
            targets: self.events.effects_of(index).filter_map(target).collect(),
        };
        animation.play(self.actors);
    }

    fn hit(&mut self, cell: Cell, piece: Piece, leaves: Option<Piece>, time: Time) {
        let spot = Spot::Piece(cell);
        match (piece.kind(), leaves) {
            (Kind::IcedCube, _) => self.actors.burst(Spot::Ice(cell), time, time + 0.02, 1.1),
            (Kind::Balloon | Kind::ColouredBalloon, _) => self.actors.burst(spot, time, time + 0.09, 1.3),
            (Kind::Slime, _) => {
                if let Some(slime) = self.actors.actor(spot) {
                    slime.squash(time, 0.45);
                }
                self.actors.burst(spot, time, time + 0.08, 1.0);
            }
            // The box stands until its last chalice is out.
            (Kind::ChaliceBox, _) if piece.variant().corner == Some(Corner::BottomLeft) => {
                self.actors.burst(spot, time + 0.1, time + 0.2, 1.05)
            }
            (Kind::Boss, _) => boss::fall(self.actors, time),
            // A firework leaves with its own strike, so it needs no burst.
            (Kind::Firework, None) => {}
            (_, None) => self.actors.burst(spot, time, time + 0.02, 1.1),
            (_, Some(rest)) => {
                self.actors.cue(spot, Cue::Hit, time);
                if let Some(actor) = self.actors.turn_into(spot, items::kind(rest), items::pose(rest), time) {
                    actor.play(time, wiggle(0.3, 0.25));
                }
            }
        }
    }

    fn mow(&mut self, cell: Cell, left: u8, time: Time) {
        self.actors.cue(Spot::Grass(cell), if left == 0 { Cue::Break } else { Cue::Hit }, time);
        for (spot, pose) in [(Spot::Grass(cell), Pose::PLAIN), (Spot::Tufts(cell), items::ORNAMENT)] {
            if left > 0 {
                self.actors.turn_into(spot, items::grass(left), pose, time);
            } else if let Some(grass) = self.actors.remove(spot, time + 0.1) {
                grass.play(time, tween(0.1, Ease::In, Change::FadeOut));
            }
        }
    }

    fn open(&mut self, cell: Cell, time: Time) {
        let spot = Spot::Piece(cell);
        self.actors.cue(spot, Cue::Hit, time);
        if let Some(doors) = self.actors.turn_into(spot, items::kind(Kind::ChaliceBox.piece()), items::OPEN, time) {
            doors.play(time, wiggle(0.3, 0.06));
        }
        for number in 0..ChaliceBox::FULL {
            self.actors
                .enter(look::chalice(self.actors.grid, cell, number))
                .pop_in(time + 0.012 * Time::from(number), 0.15);
        }
    }

    fn score(&mut self, cell: Cell, goal: Goal, mut time: Time) {
        let mut from = self.actors.grid.centre(cell);
        let on_a_shelf = |&number: &u8| goal == Goal::Chalices && self.actors.has(Spot::Chalice(cell, number));
        if let Some(number) = (0..ChaliceBox::FULL).rfind(on_a_shelf) {
            let chalice = look::chalice(self.actors.grid, cell, number);
            time += 0.02;
            from = chalice.place.centre;
            self.actors.cue(chalice.spot, Cue::Break, time);
            self.actors.remove(chalice.spot, time);
        }
        if goal == Goal::Boss {
            boss::wince(self.actors, time);
        }
        self.counters.score(goal, time, from);
    }
}
