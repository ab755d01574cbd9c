//! Figures, and the tweens that move them.

use super::{Clock, Ease, Time};
use crate::draw::palette::faded;
use crate::draw::{Figure, Sprite, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub enum Change {
    MoveTo(Vec2),
    MoveBy(Vec2),
    Scale(f32),
    Stretch(Vec2),
    Turn(f32),
    FadeOut,
    Layer(f32),
    Become(Sprite),
}

#[derive(Clone, Copy, Debug)]
struct Tween {
    start: Time,
    seconds: Time,
    ease: Ease,
    change: Change,
}

/// A figure with a part to play. `R` says what it stands for in its game.
#[derive(Clone, Debug)]
pub struct Actor<R> {
    pub role: R,
    pub enters: Time,
    pub leaves: Time,
    /// Only for show: left out under reduced motion, and not cut short by the next move.
    pub is_flourish: bool,
    /// It is hidden above this line.
    pub ceiling: Option<f32>,
    figure: Figure,
    tweens: Vec<Tween>,
}

impl<R> Actor<R> {
    /// Tweens apply in the order in which they are added, each to the result of those before.
    pub fn tween(&mut self, start: Time, seconds: Time, ease: Ease, change: Change) -> &mut Self {
        self.tweens.push(Tween { start, seconds, ease, change });
        self
    }

    /// A change that takes no time.
    pub fn set(&mut self, time: Time, change: Change) -> &mut Self {
        self.tween(time, 0.0, Ease::Linear, change)
    }

    /// Makes it enter by growing from nothing.
    pub fn pop_in(&mut self, start: Time, seconds: Time) -> &mut Self {
        const SEED: f32 = 0.01;
        self.enters = start;
        self.figure.size *= SEED;
        self.tween(start, seconds, Ease::Spring, Change::Scale(1.0 / SEED))
    }

    /// Squashes it against what it has landed on.
    pub fn land(&mut self, time: Time, squash: f32) -> &mut Self {
        let sink = vec2(0.0, self.figure.size.y * squash / 2.0);
        self.tween(time, 0.13, Ease::Pulse, Change::Stretch(vec2(1.0 + squash * 0.6, 1.0 - squash)))
            .tween(time, 0.13, Ease::Pulse, Change::MoveBy(sink))
            .tween(time + 0.11, 0.11, Ease::Pulse, Change::MoveBy(-sink * 0.7))
    }

    /// Its pose, if it is on stage.
    pub fn pose(&self, clock: Clock) -> Option<Figure> {
        if !(self.enters..self.leaves).contains(&clock.now) || self.is_flourish && clock.calm {
            return None;
        }
        let mut figure = self.figure;
        for tween in self.tweens.iter().filter(|tween| tween.start <= clock.now) {
            let amount = clock.eased(tween.start, tween.seconds, tween.ease);
            match tween.change {
                Change::MoveTo(place) => figure.centre = figure.centre.lerp(&place, amount),
                Change::MoveBy(offset) => figure.centre += offset * amount,
                Change::Scale(factor) => figure.size *= 1.0 + (factor - 1.0) * amount,
                Change::Stretch(factors) => figure.size.component_mul_assign(&vec2(1.0, 1.0).lerp(&factors, amount)),
                Change::Turn(angle) => figure.turn += angle * amount,
                Change::FadeOut => figure.tint = faded(figure.tint, 1.0 - amount),
                Change::Layer(layer) => figure.layer = layer,
                Change::Become(sprite) => figure.sprite = sprite,
            }
        }
        self.ceiling.map_or(Some(figure), |line| figure.below(line))
    }

    fn rests_at(&self) -> Time {
        let last_tween = self.tweens.iter().map(|tween| tween.start + tween.seconds).fold(self.enters, Time::max);
        if self.leaves.is_finite() { self.leaves } else { last_tween }
    }
}

#[derive(Clone, Debug)]
pub struct Timeline<R> {
    pub actors: Vec<Actor<R>>,
}

impl<R> Default for Timeline<R> {
    fn default() -> Self {
        Self { actors: Vec::new() }
    }
}

impl<R> Timeline<R> {
    /// Adds a figure that is there for good, until its times are set.
    pub fn add(&mut self, role: R, figure: Figure) -> &mut Actor<R> {
        let (enters, leaves) = (Time::NEG_INFINITY, Time::INFINITY);
        let index = self.actors.len();
        self.actors.push(Actor { role, enters, leaves, is_flourish: false, ceiling: None, figure, tweens: Vec::new() });
        &mut self.actors[index]
    }

    /// Ends the running animation. Only flourishes that are already under way play on.
    pub fn cut(&mut self, now: Time) {
        self.actors.retain(|actor| actor.is_flourish && (actor.enters..actor.leaves).contains(&now));
    }

    pub fn is_moving(&self, now: Time) -> bool {
        self.actors.iter().any(|actor| now < actor.rests_at())
    }

    pub fn poses(&self, clock: Clock) -> impl Iterator<Item = (&R, Figure)> {
        self.actors.iter().filter_map(move |actor| Some((&actor.role, actor.pose(clock)?)))
    }
}

impl<R: Default> Timeline<R> {
    /// Adds a figure that stands for nothing, and lasts this long.
    pub fn flourish(&mut self, figure: Figure, start: Time, seconds: Time) -> &mut Actor<R> {
        let actor = self.add(R::default(), figure);
        (actor.enters, actor.leaves, actor.is_flourish) = (start, start + seconds, true);
        actor
    }
}
