//! Sparks, and the flight of rockets.

use std::f32::consts::{FRAC_PI_2, PI};

use blastbox_rules::blast::{Axis, Explosion, Reach};

use crate::animation::{Animation, Change, EFFECTS_LAYER, Ease, Time, effect};
use crate::audio::Sound;
use crate::games::Grid;
use crate::items::{Cue, ItemKind, Pose};
use crate::render::palette::{FLAME, GOLD, WHITE, faded};
use crate::render::{Figure, Sprite, Vec2, vec2};

/// How many cells a rocket's half flies on beyond the board.
const OVERSHOOT: f32 = 2.5;

/// Greets a new rocket.
pub fn sparkle(animation: &mut Animation, centre: Vec2, time: Time) {
    animation.timeline.flash(effect(Sprite::Ring, centre, 0.9).tinted(GOLD), 2.6, time, 0.3);
    animation.sparks(centre, 8, 5.0, time);
}

/// A rocket that goes off.
pub struct Launch {
    pub explosion: Explosion,
    pub kind: ItemKind,
    pub tapped: Time,
    pub time: Time,
    /// In cells per second.
    pub speed: Time,
}

impl Launch {
    /// Sends its halves on their way, and holds the animation until the last has reached the board's edge.
    pub fn play(&self, animation: &mut Animation, grid: Grid) {
        let centre = grid.centre(self.explosion.centre);
        let (turns, lanes): (&[f32], &[f32]) = match self.explosion.reach {
            Reach::Line(Axis::Row) => (&[0.0, PI], &[0.0]),
            Reach::Line(Axis::Column) => (&[FRAC_PI_2, -FRAC_PI_2], &[0.0]),
            Reach::Combo => (&[0.0, PI, FRAC_PI_2, -FRAC_PI_2], &[-1.0, 0.0, 1.0]),
        };
        if self.explosion.reach == Reach::Combo {
            self.combo(animation, centre);
        } else {
            animation.timeline.flash(effect(Sprite::Glow, centre, 1.6).tinted(GOLD), 1.8, self.time, 0.22);
            animation.cue_at(centre, self.kind, Cue::Went, self.time);
        }
        for &turn in turns {
            let direction = vec2(turn.cos(), turn.sin());
            let to_edge = direction.abs().dot(&grid.size()) / 2.0 - direction.dot(&centre);
            animation.hold_until(self.time + Time::from(to_edge) / self.speed);
            let starts = lanes.iter().map(|&lane| centre + vec2(-direction.y, direction.x) * lane);
            for start in starts.filter(|&start| grid.contains(start)) {
                self.fly(animation, start, turn, to_edge);
            }
        }
    }

    fn fly(&self, animation: &mut Animation, start: Vec2, turn: f32, to_edge: f32) {
        let (direction, time, speed) = (vec2(turn.cos(), turn.sin()), self.time, self.speed);
        let (distance, at_edge) = (to_edge + OVERSHOOT, Time::from(to_edge) / speed);
        let seconds = Time::from(distance) / speed;

        // Not a flourish: even under reduced motion, the half shows why things break.
        let place = Figure::place(start, 1.45).turned(turn).on_layer(EFFECTS_LAYER + 3.0);
        let half = animation.add_piece(self.kind, Pose::Flying, None, place);
        (half.enters, half.leaves) = (time, time + seconds);
        half.tween(time, seconds, Ease::Linear, Change::MoveBy(direction * distance));
        half.tween(time + at_edge, seconds - at_edge, Ease::In, Change::FadeOut);

        let trail = effect(Sprite::Streak, start, 1.0).sized(vec2(0.01, 0.8)).turned(turn).tinted(GOLD);
        (animation.timeline.flourish(trail, time, at_edge + 0.25))
            .tween(time, at_edge, Ease::Linear, Change::Stretch(vec2(to_edge / 0.01, 1.0)))
            .tween(time, at_edge, Ease::Linear, Change::MoveBy(direction * to_edge / 2.0))
            .tween(time + at_edge, 0.25, Ease::Out, Change::Stretch(vec2(1.0, 0.1)))
            .tween(time + at_edge, 0.25, Ease::Linear, Change::FadeOut);
        for step in 1..=to_edge as u8 {
            let puff = effect(Sprite::Smoke, start + direction * f32::from(step), 0.45).tinted(faded(WHITE, 0.7));
            animation.timeline.flash(puff.turned(f32::from(step)), 1.9, time + (Time::from(step) + 0.6) / speed, 0.3);
        }
    }

    fn combo(&self, animation: &mut Animation, centre: Vec2) {
        let Self { tapped, time, .. } = *self;
        let rays = effect(Sprite::Rays, centre, 1.5).tinted(GOLD).on_layer(EFFECTS_LAYER - 1.0);
        (animation.timeline.flourish(rays, tapped, time - tapped + 0.15))
            .tween(tapped, time - tapped, Ease::Out, Change::Scale(4.5))
            .tween(tapped, time - tapped + 0.15, Ease::Linear, Change::Turn(1.5))
            .tween(time, 0.15, Ease::Linear, Change::FadeOut);
        animation.timeline.flash(effect(Sprite::Glow, centre, 4.0), 2.2, time, 0.3);
        for (delay, tint) in [(0.0, WHITE), (0.08, FLAME)] {
            animation.timeline.flash(effect(Sprite::Ring, centre, 1.5).tinted(tint), 6.0, time + delay, 0.4);
        }
        animation.sparks(centre, 20, 12.0, time);
        animation.sound(tapped, Sound::Gather);
        animation.sound(time, Sound::Combo);
        animation.jolt = Some(time);
    }
}
