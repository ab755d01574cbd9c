//! Figures, and the motions that they play.

use blastbox_rules::Cell;

use super::motion::Tween;
use super::{Change, Clock, EFFECTS_LAYER, Ease, Motion, Time, fade_out, tween};
use crate::items::{ItemKind, Items, Pose};
use crate::render::palette::faded;
use crate::render::{Figure, vec2};

/// An item on a board. Its prefab says how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Tells the piece from others of its kind, from frame to frame.
    pub id: u32,
    pub kind: ItemKind,
    pub pose: Pose,
    /// Where it ends up. `None` if it is about to go, or is in no cell.
    pub rests: Option<Cell>,
}

/// A piece or an effect at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// What is drawn. For a piece only its position, size and tint count, as its prefab has the picture.
    pub figure: Figure,
    pub piece: Option<Piece>,
    /// The figure is hidden above this line.
    pub ceiling: Option<f32>,
    /// The node swells and shrinks to draw the eye, for as long as the screen has idle life.
    pub pulses: bool,
}

impl Placed {
    pub fn effect(figure: Figure) -> Self {
        Self { figure, piece: None, ceiling: None, pulses: false }
    }

    pub fn piece(piece: Piece, place: Figure) -> Self {
        Self { piece: Some(piece), ..Self::effect(place) }
    }

    /// A piece that is only drawn, and never gets a node.
    pub fn item(kind: ItemKind, pose: Pose, place: Figure) -> Self {
        Self::piece(Piece { id: 0, kind, pose, rests: None }, place)
    }

    /// The rectangles that a scene with these items would show for it.
    pub fn figures(self, items: &Items) -> impl Iterator<Item = Figure> + use<> {
        let figures = self.piece.map_or_else(|| vec![self.figure], |it| items.figures(it.kind, it.pose, self.figure));
        figures.into_iter().filter_map(move |figure| self.ceiling.map_or(Some(figure), |line| figure.below(line)))
    }
}

/// Something that is on a timeline for a while.
#[derive(Clone, Debug)]
pub struct Actor {
    /// The actor as it is before any tween.
    pub first: Placed,
    pub enters: Time,
    pub leaves: Time,
    /// Only for show, and so left out under reduced motion.
    pub is_flourish: bool,
    /// The actor pops in, and its item has yet to be told.
    pub(super) is_to_appear: bool,
    tweens: Vec<Tween>,
}

impl Actor {
    /// The actor is there for good, until its times are set.
    pub fn new(first: Placed) -> Self {
        Self {
            first,
            enters: Time::NEG_INFINITY,
            leaves: Time::INFINITY,
            is_flourish: false,
            is_to_appear: false,
            tweens: Vec::new(),
        }
    }

    /// Adds a motion to those that the actor already plays.
    pub fn play(&mut self, start: Time, motion: Motion) -> &mut Self {
        self.tweens.extend(motion.after(start).tweens);
        self
    }

    /// Puts the actor on the timeline for just as long as this motion takes.
    pub fn appear_for(&mut self, start: Time, motion: Motion) -> &mut Self {
        self.enters = start;
        self.leaves = start + motion.seconds();
        self.play(start, motion)
    }

    /// Like [`Self::appear_for`], for something that is only for show.
    pub fn flourish(&mut self, start: Time, motion: Motion) -> &mut Self {
        self.is_flourish = true;
        self.appear_for(start, motion)
    }

    /// Makes the actor enter by growing from nothing.
    pub fn pop_in(&mut self, start: Time, seconds: Time) -> &mut Self {
        const SEED: f32 = 0.01;
        self.enters = start;
        self.is_to_appear = true;
        self.first.figure.size *= SEED;
        self.play(start, tween(seconds, Ease::Spring, Change::Scale(1.0 / SEED)))
    }

    /// Squashes the actor against what it has landed on, by a share of its height.
    pub fn squash(&mut self, time: Time, share: f32) -> &mut Self {
        let sink = vec2(0.0, self.first.figure.size.y * share / 2.0);
        let flatten = tween(0.13, Ease::Pulse, Change::Stretch(vec2(1.0 + share * 0.6, 1.0 - share)));
        let rebound = tween(0.11, Ease::Pulse, Change::MoveBy(-sink * 0.7));
        self.play(time, flatten.with(tween(0.13, Ease::Pulse, Change::MoveBy(sink))).with(rebound.after(0.11)))
    }

    /// From when the actor is drawn in front of the whole board. An effect always is out of the pieces' way.
    fn is_clear_of_the_board_from(&self) -> Option<Time> {
        if self.first.piece.is_none() || self.first.figure.layer >= EFFECTS_LAYER {
            return Some(self.enters);
        }
        let is_a_lift = |tween: &&Tween| matches!(tween.change, Change::Layer(layer) if layer >= EFFECTS_LAYER);
        self.tweens.iter().find(is_a_lift).map(|lift| lift.start.max(self.enters))
    }

    /// Where it ends up, if it is a piece that stays.
    pub fn rests(&self) -> Option<Cell> {
        self.first.piece?.rests
    }

    pub fn rest_in(&mut self, cell: Option<Cell>) -> &mut Self {
        if let Some(piece) = &mut self.first.piece {
            piece.rests = cell;
        }
        self
    }

    /// Takes a piece off the board.
    pub fn leave(&mut self, time: Time) -> &mut Self {
        self.leaves = time;
        self.rest_in(None)
    }

    /// `None` before it enters and after it leaves.
    pub fn at(&self, clock: Clock) -> Option<Placed> {
        let is_there = (self.enters..self.leaves).contains(&clock.now) && !(self.is_flourish && clock.calm);
        is_there.then(|| self.tweened(clock))
    }

    /// With the tweens up to this moment, whether or not it is there.
    pub fn tweened(&self, clock: Clock) -> Placed {
        let Placed { mut figure, mut piece, .. } = self.first;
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
                Change::Become(kind, pose) => piece = piece.map(|piece| Piece { kind, pose, ..piece }),
            }
        }
        Placed { figure, piece, ..self.first }
    }

    pub fn is_moving(&self, now: Time) -> bool {
        let last_tween = self.tweens.iter().map(|tween| tween.start + tween.seconds).fold(self.enters, Time::max);
        now < if self.leaves.is_finite() { self.leaves } else { last_tween }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub actors: Vec<Actor>,
}

impl Timeline {
    pub fn add(&mut self, first: Placed) -> &mut Actor {
        let index = self.actors.len();
        self.actors.push(Actor::new(first));
        &mut self.actors[index]
    }

    /// Adds a figure that is no piece.
    pub fn effect(&mut self, figure: Figure) -> &mut Actor {
        self.add(Placed::effect(figure))
    }

    /// Adds a figure that is only for show, and lasts as long as its motion.
    pub fn flourish(&mut self, figure: Figure, start: Time, motion: Motion) {
        self.effect(figure).flourish(start, motion);
    }

    /// Adds a figure that grows and fades.
    pub fn flash(&mut self, figure: Figure, growth: f32, time: Time, seconds: Time) {
        self.flourish(figure, time, tween(seconds, Ease::Out, Change::Scale(growth)).with(fade_out(seconds)));
    }

    /// Ends the running animation. Only flourishes that are already under way play on.
    pub fn cut(&mut self, now: Time) {
        self.actors.retain(|actor| actor.is_flourish && (actor.enters..actor.leaves).contains(&now));
    }

    /// Takes away all that lies on the board, so that it can be set out anew. What flies over the board plays on.
    pub fn clear_the_board(&mut self, now: Time) {
        self.actors.retain_mut(|actor| {
            let enters = actor.is_clear_of_the_board_from().filter(|_| (now..Time::INFINITY).contains(&actor.leaves));
            enters.map(|time| actor.enters = time).is_some()
        });
    }

    pub fn forget_the_past(&mut self, now: Time) {
        self.actors.retain(|actor| now < actor.leaves);
    }

    pub fn is_moving(&self, now: Time) -> bool {
        self.actors.iter().any(|actor| actor.is_moving(now))
    }

    pub fn at(&self, clock: Clock) -> impl Iterator<Item = Placed> {
        self.actors.iter().filter_map(move |actor| actor.at(clock))
    }
}
