//! The moment of each special and combo: how it winds up, and what flies from it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use blastbox_rules::blast::{Axis, Kind, Pattern, Strike};
use blastbox_rules::{Cell, Colour};
use fyrox::core::color::Color;

use super::actors::BoardActors;
use super::chain::BEAM_TIME;
use super::look::{self, Spot};
use super::{hammer, items};
use crate::animation::{
    Animation, Burst, Change, EFFECTS_LAYER, Ease, Time, effect, fade_out, in_turn, set, together, tween, wiggle,
};
use crate::audio::Sound;
use crate::games::Grid;
use crate::items::{Cue, ItemKind};
use crate::render::palette::{FLAME, WHITE, faded, gold};
use crate::render::{Figure, Sprite, Vec2, vec2};

/// How many cells a rocket's half flies on beyond the board.
const OVERSHOOT: f32 = 2.5;
const FOUR_WAYS: [f32; 4] = [0.0, PI, FRAC_PI_2, -FRAC_PI_2];

pub struct StrikeAnimation {
    pub strike: Strike,
    /// When the special starts to wind up.
    pub lit: Time,
    /// When the special goes off.
    pub time: Time,
    /// The speed of its explosion, in cells per second.
    pub speed: Time,
    /// The specials that it takes along.
    pub joined: Vec<Cell>,
    /// The cubes that a prism's beams go to.
    pub targets: Vec<Cell>,
}

impl StrikeAnimation {
    pub fn play(&self, actors: &mut BoardActors) {
        if self.strike.pattern == Pattern::Hammer {
            return hammer::swing(actors, self.strike.centre, self.time);
        }
        let (grid, spot) = (actors.grid, Spot::Piece(self.strike.centre));
        let (centre, rocket) = (grid.centre(self.strike.centre), actors.kind(spot).unwrap_or_default());
        if self.joined.is_empty() {
            actors.cue(spot, Cue::Break, self.time);
        }
        self.wind_up(actors);

        let animation = &mut *actors.animation;
        match self.strike.pattern {
            Pattern::Hammer => {}
            Pattern::Line(axis) => {
                animation.timeline.flash(effect(Sprite::Glow, centre, 1.6).tinted(gold()), 1.8, self.time, 0.22);
                self.launch(
                    animation,
                    grid,
                    rocket,
                    if axis == Axis::Row { &FOUR_WAYS[..2] } else { &FOUR_WAYS[2..] },
                    &[0.0],
                );
            }
            Pattern::Cross => {
                self.bang(animation, centre, Sound::Combo, 0.6);
                self.launch(animation, grid, items::kind(Kind::RowRocket.piece()), &FOUR_WAYS, &[0.0]);
            }
            Pattern::WideCross => {
                self.bang(animation, centre, Sound::Combo, 1.0);
                self.launch(animation, grid, items::kind(Kind::RowRocket.piece()), &FOUR_WAYS, &[-1.0, 0.0, 1.0]);
            }
            Pattern::Square(reach) => {
                self.shock(animation, centre, f32::from(reach) + 0.5, FLAME);
                if self.joined.is_empty() {
                    animation.jolt(self.time, 0.7);
                } else {
                    self.bang(animation, centre, Sound::BigBang, 1.7);
                }
            }
            Pattern::Everything => {
                let farthest = (centre.abs() + grid.size() / 2.0).max();
                self.shock(animation, centre, farthest, WHITE);
                self.rainbow(animation, centre, farthest);
                self.bang(animation, centre, Sound::BigBang, 2.5);
            }
            Pattern::Colour(colour) | Pattern::Turning(colour, _) => self.beams(animation, grid, colour),
        }
    }

    /// Moves the special and those that join it, until they are gone.
    fn wind_up(&self, actors: &mut BoardActors) {
        let Self { strike: Strike { centre: cell, pattern, .. }, lit, time, .. } = *self;
        let (centre, fuse, is_a_combo) = (actors.grid.centre(cell), time - lit, !self.joined.is_empty());
        let is_a_prism = matches!(pattern, Pattern::Colour(_) | Pattern::Turning(..));
        let end = if is_a_prism { time + BEAM_TIME } else { time };
        for (&partner, number) in self.joined.iter().zip(1_u8..) {
            self.orbit(actors, partner, f32::from(number) * TAU / (self.joined.len() + 1) as f32, end);
        }
        if is_a_combo {
            self.orbit(actors, cell, 0.0, end);
            let rays = effect(Sprite::Rays, centre, 1.5).tinted(gold()).on_layer(EFFECTS_LAYER - 1.0);
            let blaze = together([
                tween(fuse, Ease::Out, Change::Scale(2.5 + 4.0 * fuse as f32)),
                tween(end - lit + 0.15, Ease::Linear, Change::Turn(3.0 * (end - lit) as f32)),
                fade_out(0.15).after(end - lit),
            ]);
            actors.animation.timeline.flourish(rays, lit, blaze);
            let is_a_storm = is_a_prism || pattern == Pattern::Everything;
            actors.animation.sound(lit, if is_a_storm { Sound::PrismStorm } else { Sound::Gather });
        } else if let Some(special) = actors.remove(Spot::Piece(cell), end) {
            let lift = set(Change::Layer(EFFECTS_LAYER + 1.0)).with(set(Change::Scale(1.25)));
            let stir = if is_a_prism { tween(end - lit, Ease::In, Change::Turn(TAU)) } else { wiggle(end - lit, 0.3) };
            special
                .play(lit.min(time - 0.07), lift)
                .play(lit, tween(end - lit, Ease::Out, Change::Scale(1.3)).with(stir));
        }
        if matches!(pattern, Pattern::Square(_)) && fuse > 0.2 {
            actors.animation.sound(lit, Sound::Fuse);
            for step in 0..(fuse / 0.1) as u8 {
                actors.animation.sparks(centre + vec2(0.4, -0.65), 3, 3.0, lit + 0.1 * Time::from(step));
            }
        }
    }

    /// A combo's specials swell and circle each other, ever faster, and meet as it goes off.
    fn orbit(&self, actors: &mut BoardActors, cell: Cell, angle: f32, end: Time) {
        const STEPS_A_SECOND: Time = 30.0;
        let (centre, fuse) = (actors.grid.centre(self.strike.centre), self.time - self.lit);
        // A prism stays in front, as the beams come from it.
        let is_a_prism = Kind::Prism.pieces().any(|prism| actors.kind(Spot::Piece(cell)) == Some(items::kind(prism)));
        let Some(special) = actors.remove(Spot::Piece(cell), end) else { return };
        let steps = (fuse * STEPS_A_SECOND) as u8;
        let step = |step: u8| {
            let share = f32::from(step) / f32::from(steps);
            let turn = angle + share * share * 12.0 * fuse as f32;
            let radius = (0.5 + fuse as f32 * 0.6) * (1.0 - share.powi(4));
            tween(
                fuse / Time::from(steps),
                Ease::Linear,
                Change::MoveTo(centre + vec2(turn.cos(), turn.sin()) * radius),
            )
        };
        let circling = together([
            set(Change::Layer(EFFECTS_LAYER + if is_a_prism { 1.5 } else { 1.0 })),
            tween(fuse, Ease::Spring, Change::Scale(1.5 + fuse as f32)),
            in_turn((1..=steps).map(step)),
        ]);
        special.play(self.lit, circling.then(tween(end - self.time, Ease::In, Change::Turn(TAU))));
    }

    /// What every combo has. `size` is 1 for three rows and three columns.
    fn bang(&self, animation: &mut Animation, centre: Vec2, sound: Sound, size: f32) {
        animation.timeline.flash(effect(Sprite::Glow, centre, 4.0 * size.sqrt()), 2.2, self.time, 0.3);
        for (delay, tint) in [(0.0, WHITE), (0.08, FLAME)] {
            let ring = effect(Sprite::Ring, centre, 1.5).tinted(tint);
            animation.timeline.flash(ring, 6.0 * size.sqrt(), self.time + delay, 0.4);
        }
        animation.sparks(centre, (20.0 * size.sqrt()) as u32, 12.0 * size.sqrt(), self.time);
        animation.sound(self.time, sound);
        animation.jolt(self.time, size);
    }

    /// A wave that grows to `reach` cells as fast as the pieces break.
    fn shock(&self, animation: &mut Animation, centre: Vec2, reach: f32, tint: Color) {
        let (time, seconds) = (self.time, Time::from(reach) / self.speed);
        // Not a flourish: even under reduced motion, the wave shows why things break.
        let wave = animation.timeline.effect(effect(Sprite::ShockWave, centre, 0.5).tinted(tint));
        let growth = tween(seconds, Ease::Linear, Change::Scale(4.6 * reach));
        wave.appear_for(time, growth.with(fade_out(seconds * 0.3 + 0.15).after(seconds * 0.7)));
        animation.timeline.flash(effect(Sprite::Glow, centre, 2.5).tinted(gold()), 1.8, time, 0.3);
        let figure = effect(Sprite::Smoke, centre, 1.1).tinted(faded(WHITE, 0.7));
        let smoke = Burst { figure, count: 5, speed: 2.0 * reach, lift: 0.5, gravity: 0.0, seconds: 0.45 };
        smoke.add_to(&mut animation.timeline, time, &mut animation.scatter);
        animation.hold_until(time + seconds);
    }

    fn rainbow(&self, animation: &mut Animation, centre: Vec2, reach: f32) {
        for (&colour, number) in Colour::ALL.iter().zip(1_u8..) {
            let ring = effect(Sprite::ShockWave, centre, 1.0).tinted(look::tint(colour));
            animation.timeline.flash(ring, 2.6 * reach, self.time + 0.07 * Time::from(number), 0.9);
        }
    }

    fn beams(&self, animation: &mut Animation, grid: Grid, colour: Colour) {
        const GROWTH: Time = 0.12;
        let (centre, end) = (grid.centre(self.strike.centre), self.time + BEAM_TIME);
        for (number, &cell) in self.targets.iter().enumerate() {
            let start = self.time + (BEAM_TIME - 2.0 * GROWTH) * number as Time / self.targets.len() as Time;
            let (target, way) = (grid.centre(cell), grid.centre(cell) - centre);
            for (tint, thickness) in [(look::tint(colour), 0.17), (WHITE, 0.06)] {
                let line = Figure::line(centre, centre + way * 0.01, thickness).tinted(tint).on_layer(EFFECTS_LAYER);
                // Not a flourish: even under reduced motion, the beams show why cubes go.
                let beam = together([
                    tween(GROWTH, Ease::Out, Change::Stretch(vec2(way.norm() / line.size.x, 1.0))),
                    tween(GROWTH, Ease::Out, Change::MoveTo(centre + way / 2.0)),
                    fade_out(0.1).after(end - start),
                ]);
                animation.timeline.effect(line).appear_for(start, beam);
            }
            animation.timeline.flash(effect(Sprite::Glow, target, 1.3), 1.4, start + GROWTH, end - start);
        }
        animation.timeline.flash(effect(Sprite::Ring, centre, 1.2).tinted(look::tint(colour)), 3.5, end, 0.35);
        animation.sparks(centre, 10, 7.0, end);
        animation.jolt(end, if self.joined.is_empty() { 0.4 } else { 1.0 });
    }

    /// Sends a rocket's halves on their way, and holds the animation until the last has reached the board's edge.
    fn launch(&self, animation: &mut Animation, grid: Grid, kind: ItemKind, turns: &[f32], lanes: &[f32]) {
        let centre = grid.centre(self.strike.centre);
        for &turn in turns {
            let direction = vec2(turn.cos(), turn.sin());
            let to_edge = direction.abs().dot(&grid.size()) / 2.0 - direction.dot(&centre);
            animation.hold_until(self.time + Time::from(to_edge) / self.speed);
            let starts = lanes.iter().map(|&lane| centre + vec2(-direction.y, direction.x) * lane);
            for start in starts.filter(|&start| grid.contains(start)) {
                self.fly(animation, kind, start, turn, to_edge);
            }
        }
    }

    fn fly(&self, animation: &mut Animation, kind: ItemKind, start: Vec2, turn: f32, to_edge: f32) {
        let (direction, time, speed) = (vec2(turn.cos(), turn.sin()), self.time, self.speed);
        let (distance, at_edge) = (to_edge + OVERSHOOT, Time::from(to_edge) / speed);
        let seconds = Time::from(distance) / speed;

        // Not a flourish: even under reduced motion, the half shows why things break.
        let place = Figure::place(start, 1.45).turned(turn).on_layer(EFFECTS_LAYER + 3.0);
        let flight = tween(seconds, Ease::Linear, Change::MoveBy(direction * distance));
        let fading = tween(seconds - at_edge, Ease::In, Change::FadeOut).after(at_edge);
        animation.add_piece(kind, items::FLYING, None, place).appear_for(time, flight.with(fading));

        let trail = effect(Sprite::Streak, start, 1.0).sized(vec2(0.01, 0.8)).turned(turn).tinted(gold());
        let lengthen = together([
            tween(at_edge, Ease::Linear, Change::Stretch(vec2(to_edge / 0.01, 1.0))),
            tween(at_edge, Ease::Linear, Change::MoveBy(direction * to_edge / 2.0)),
        ]);
        let thin_out = tween(0.25, Ease::Out, Change::Stretch(vec2(1.0, 0.1))).with(fade_out(0.25));
        animation.timeline.flourish(trail, time, lengthen.then(thin_out));
        for step in 1..=to_edge as u8 {
            let puff = effect(Sprite::Smoke, start + direction * f32::from(step), 0.45).tinted(faded(WHITE, 0.7));
            animation.timeline.flash(puff.turned(f32::from(step)), 1.9, time + (Time::from(step) + 0.6) / speed, 0.3);
        }
    }
}
