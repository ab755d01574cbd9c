//! Debris, sparks and the flight of rockets.

use std::f32::consts::{FRAC_PI_2, PI};

use blastbox_rules::Cell;
use blastbox_rules::blast::{Axis, Explosion, Item, Reach};
use fyrox::core::color::Color;

use super::choreography::Choreographer;
use crate::draw::palette::{FLAME, GOLD, WHITE, faded};
use crate::draw::{Sprite, Vec2, colours, vec2};
use crate::motion::{Change, Ease, Time};
use crate::sound::Sound;
use crate::stage::{EFFECTS_LAYER, Role, effect};

/// How many cells a rocket's half flies on beyond the board.
const OVERSHOOT: f32 = 2.5;

impl Choreographer<'_> {
    /// The debris and the sound of an item that takes a hit.
    pub fn shatter(&mut self, cell: Cell, item: Item, time: Time) {
        let centre = self.grid.centre(cell);
        let shard = if (cell.x + cell.y).is_multiple_of(2) { Sprite::ShardA } else { Sprite::ShardB };
        let (figure, sound) = match item {
            Item::Cube(colour) => (effect(shard, centre, 0.42).tinted(colours::tint(colour)), Sound::Pop),
            Item::Box => (effect(Sprite::Plank, centre, 0.6), Sound::Box),
            Item::Stone => (effect(Sprite::Pebble, centre, 0.42), Sound::Stone),
            Item::Vase => (effect(Sprite::VaseShard, centre, 0.24), Sound::Crack),
            Item::CrackedVase => (effect(Sprite::VaseShard, centre, 0.42), Sound::Vase),
            Item::Rocket(_) => return,
        };
        self.show.shatter(item.token(), figure, time);
        self.show.sound(time, sound);
    }

    /// Greets a new rocket.
    pub fn sparkle(&mut self, cell: Cell, time: Time) {
        let centre = self.grid.centre(cell);
        self.show.flash(effect(Sprite::Ring, centre, 0.9).tinted(GOLD), 2.6, time, 0.3);
        self.show.sparks(centre, 8, 5.0, time);
    }

    /// Sends an explosion's halves on their way at `time`, and says when the last has reached the board's edge.
    pub fn launch(&mut self, explosion: Explosion, tapped: Time, time: Time) -> Time {
        let centre = self.grid.centre(explosion.centre);
        let (turns, lanes): (&[f32], &[f32]) = match explosion.reach {
            Reach::Line(Axis::Row) => (&[0.0, PI], &[0.0]),
            Reach::Line(Axis::Column) => (&[FRAC_PI_2, -FRAC_PI_2], &[0.0]),
            Reach::Combo => (&[0.0, PI, FRAC_PI_2, -FRAC_PI_2], &[-1.0, 0.0, 1.0]),
        };
        if explosion.reach == Reach::Combo {
            self.combo(centre, tapped, time);
        } else {
            self.show.flash(effect(Sprite::Glow, centre, 1.6).tinted(GOLD), 1.8, time, 0.22);
            self.show.sound(time, Sound::Rocket);
        }
        let mut last = time;
        for &turn in turns {
            let direction = vec2(turn.cos(), turn.sin());
            let to_edge = direction.abs().dot(&self.grid.size()) / 2.0 - direction.dot(&centre);
            last = last.max(time + Time::from(to_edge) / self.tuning.rocket_speed);
            for &lane in lanes {
                let start = centre + vec2(-direction.y, direction.x) * lane;
                if (start.abs() * 2.0).zip_fold(&self.grid.size(), true, |inside, at, size| inside && at < size) {
                    self.fly(start, turn, to_edge, time);
                }
            }
        }
        last
    }

    fn fly(&mut self, start: Vec2, turn: f32, to_edge: f32, time: Time) {
        let (direction, speed) = (vec2(turn.cos(), turn.sin()), self.tuning.rocket_speed);
        let (distance, at_edge) = (to_edge + OVERSHOOT, Time::from(to_edge) / speed);
        let seconds = Time::from(distance) / speed;

        // Not a flourish: even under reduced motion, the half shows why things break.
        let half = self.show.timeline.add(Role::Effect, effect(Sprite::RocketHalf, start, 1.45).turned(turn));
        (half.enters, half.leaves) = (time, time + seconds);
        half.set(time, Change::Layer(EFFECTS_LAYER + 3.0))
            .tween(time, seconds, Ease::Linear, Change::MoveBy(direction * distance))
            .tween(time + at_edge, seconds - at_edge, Ease::In, Change::FadeOut);

        let trail = effect(Sprite::Streak, start, 1.0).sized(vec2(0.01, 0.8)).turned(turn).tinted(GOLD);
        self.show
            .timeline
            .flourish(trail, time, at_edge + 0.25)
            .tween(time, at_edge, Ease::Linear, Change::Stretch(vec2(to_edge / 0.01, 1.0)))
            .tween(time, at_edge, Ease::Linear, Change::MoveBy(direction * to_edge / 2.0))
            .tween(time + at_edge, 0.25, Ease::Out, Change::Stretch(vec2(1.0, 0.1)))
            .tween(time + at_edge, 0.25, Ease::Linear, Change::FadeOut);
        for step in 1..=to_edge as u8 {
            let puff = effect(Sprite::Smoke, start + direction * f32::from(step), 0.45).tinted(faded(WHITE, 0.7));
            self.show.flash(puff.turned(f32::from(step)), 1.9, time + (Time::from(step) + 0.6) / speed, 0.3);
        }
    }

    fn combo(&mut self, centre: Vec2, tapped: Time, time: Time) {
        let rays = effect(Sprite::Rays, centre, 1.5).tinted(GOLD).on_layer(EFFECTS_LAYER - 1.0);
        self.show
            .timeline
            .flourish(rays, tapped, time - tapped + 0.15)
            .tween(tapped, time - tapped, Ease::Out, Change::Scale(4.5))
            .tween(tapped, time - tapped + 0.15, Ease::Linear, Change::Turn(1.5))
            .tween(time, 0.15, Ease::Linear, Change::FadeOut);
        self.show.flash(effect(Sprite::Glow, centre, 4.0), 2.2, time, 0.3);
        for (delay, tint) in [(0.0, WHITE), (0.08, FLAME)] as [(Time, Color); 2] {
            self.show.flash(effect(Sprite::Ring, centre, 1.5).tinted(tint), 6.0, time + delay, 0.4);
        }
        self.show.sparks(centre, 20, 12.0, time);
        self.show.sound(tapped, Sound::Gather);
        self.show.sound(time, Sound::Combo);
        self.show.jolt = Some(time);
    }
}
