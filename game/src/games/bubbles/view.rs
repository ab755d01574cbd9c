//! Bubbles' side of the shared screens: drags and keys in, pictures and sounds out.

use std::sync::Arc;

use blastbox_rules::bubbles::{Bubble, Bubbles, Effect, MAX_ANGLE, Move, Place, Refusal};
use blastbox_rules::{Events, Game, Status};

use super::animator::{Animator, Outcome};
use super::ceiling::{Ceiling, TREMBLE_TIME};
use super::look::{self, CANNON_LAYER, EXTENT};
use super::overlay::{POINTS_TIME, Points};
use super::{Timings, overlay};
use crate::animation::{Animation, Change, Clock, Ease, HEAD_START, Placed, Time, tween};
use crate::audio::Sound;
use crate::games::colours;
use crate::games::gauges::{Counter, Gauge, gauges};
use crate::input::{Input, Key};
use crate::items::{Items, Pose};
use crate::render::palette::{WHITE, gold};
use crate::render::{Area, Figure, Painter, Placement, Sprite, Vec2, vec2};
use crate::session::{Ending, PadButton, PadPlace, Presentation, Scores, Target, Tip, View};
use crate::text::{Message, thousands, tr};
use crate::ui::widgets::{IconButton, draw_well};
use crate::ui::{Decoration, Flow};

/// A finger this near the cannon's middle aims at nothing.
const CANCEL_RADIUS: f32 = 1.4;
const RELOAD_TIME: Time = 0.18;
/// The next bubble's size.
const WAITING: f32 = 0.8;
const FEW_SHOTS: u16 = 3;

pub struct BubblesView {
    animation: Animation,
    items: Arc<Items>,
    timings: Timings,
    /// The state that the animation ends in.
    state: Bubbles,
    /// Where the barrel points.
    angle: i16,
    /// What the guide follows, if it shows.
    aiming: Option<Aiming>,
    /// What the finger that is down began on. One that began off the board does nothing.
    finger: Option<Grip>,
    fired: Time,
    /// The hint's angle, and whether it still needs a swap.
    suggested: Option<(i16, bool)>,
    /// The ceiling, the score and the points only show in the arcade.
    ceiling: Ceiling,
    score: Counter,
    points: Vec<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aiming {
    /// Or a mouse, with or without its button down.
    Finger,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Board,
    /// The next bubble, which a tap swaps.
    Rack,
}

impl BubblesView {
    pub fn new(opening: &Bubbles, timings: Timings, items: Arc<Items>) -> Self {
        let (state, fired, score) = (opening.clone(), Time::MIN, Counter::new(0));
        Self {
            animation: Default::default(),
            items,
            timings,
            state,
            angle: Default::default(),
            aiming: Default::default(),
            finger: Default::default(),
            fired,
            suggested: Default::default(),
            ceiling: Default::default(),
            score,
            points: Default::default(),
        }
    }

    fn centre(&self, place: Place) -> Vec2 {
        look::centre(place) + look::drop(self.state.lowered())
    }

    fn set_out(&mut self, now: Time) {
        self.animation.overlap(now);
        self.ceiling.fell = None;
        for (place, bubble) in self.state.bubbles() {
            let figure = Figure::place(self.centre(place), 1.0);
            self.animation.add_piece(look::kind(bubble), Pose::PLAIN, Some(look::cell(place)), figure);
        }
    }

    /// Adds the two loaded bubbles. After a move the current one comes from the rack, and the next from `next_from`.
    fn load(&mut self, next_from: Option<Vec2>, now: Time) {
        let loaded = [
            (self.state.current(), look::cannon(), 1.0, next_from.map(|_| look::rack())),
            (self.state.next(), look::rack(), WAITING, next_from),
        ];
        for (colour, place, size, from) in loaded.into_iter().filter(|_| self.state.status() == Status::Playing) {
            let figure = Figure::place(from.unwrap_or(place), size).on_layer(CANNON_LAYER + 2.0);
            let actor = self.animation.add_piece(look::kind(Bubble::Coloured(colour)), Pose::PLAIN, None, figure);
            if from == Some(place) {
                actor.pop_in(now + RELOAD_TIME / 2.0, RELOAD_TIME);
            } else if let Some(from) = from {
                let arc = vec2(0.0, 0.3 * (from.x - place.x));
                actor.play(now - HEAD_START, tween(RELOAD_TIME, Ease::Out, Change::MoveTo(place)));
                actor.play(now, tween(RELOAD_TIME, Ease::Pulse, Change::MoveBy(arc)));
            }
        }
    }

    /// Shows what a shot has scored, and what it has done to the ceiling.
    fn raise_the_stakes(&mut self, outcome: Outcome, now: Time) {
        let (settles, is_a_warning) = (self.animation.settles, self.state.misses_left() == Some(1));
        self.ceiling = Ceiling { fell: outcome.descent, trembles: is_a_warning.then_some(settles) };
        self.points.retain(|points| now < points.since + POINTS_TIME);
        self.points.extend(outcome.points);
        self.score.count_to(self.state.score().unwrap_or(0), settles);
        self.animation.stay_awake_until(settles + TREMBLE_TIME.max(POINTS_TIME));
        if is_a_warning {
            self.animation.sound(settles, Sound::Tick);
        }
    }

    fn aim_at(&mut self, point: Vec2) {
        let way = point - look::cannon();
        self.aiming = (way.norm() > CANCEL_RADIUS && way.y < 0.0).then_some(Aiming::Finger);
        if self.aiming.is_some() {
            self.angle = look::angle(way);
        }
    }
}

impl View for BubblesView {
    type Game = Bubbles;

    fn rebuild(&mut self, state: &Bubbles, now: Time) {
        self.state = state.clone();
        self.suggested = None;
        self.ceiling = Ceiling::default();
        self.points.clear();
        self.score = Counter::new(state.score().unwrap_or(0));
        self.animation.cut(now);
        self.set_out(now);
        self.load(None, now);
    }

    fn animate(&mut self, state: &Bubbles, events: &Events<Effect>, now: Time) {
        self.set_out(now);
        let lowered = std::mem::replace(&mut self.state, state.clone()).lowered();
        if let Some(Effect::Shot { flight, .. }) = events.effects().next() {
            let way = look::point(flight.points[1]) - look::point(flight.points[0]);
            self.angle = look::angle(way);
            self.fired = now;
            self.suggested = None;
            let outcome = Animator::play(&mut self.animation, &self.items, self.timings, lowered, events, now);
            if state.arcade().is_some() {
                self.raise_the_stakes(outcome, now);
            }
            self.load(Some(look::rack()), now);
        } else {
            self.suggested = self.suggested.and_then(|(angle, needs_swap)| needs_swap.then_some((angle, false)));
            self.animation.sound(now, Sound::Swap);
            self.load(Some(look::cannon()), now);
        }
    }

    fn rewind(&mut self, state: &Bubbles, now: Time) {
        let later: Vec<_> = self.state.bubbles().collect();
        self.rebuild(state, now);
        self.animation
            .restore(state.bubbles().filter(|bubble| !later.contains(bubble)).map(|(at, _)| look::cell(at)), now);
    }

    fn tick(&mut self, state: &Bubbles, _: Time) {
        self.state = state.clone();
    }

    fn interpret(&mut self, input: Input, _: Clock, now: Time) -> Option<Move> {
        match input {
            Input::Press(point) if is_on_rack(point) => self.finger = Some(Grip::Rack),
            Input::Press(point) if is_on_the_board(point) => {
                self.finger = Some(Grip::Board);
                self.aim_at(point);
                // The guide is for the board as it will be.
                if now < self.animation.settles {
                    self.set_out(now);
                    self.load(None, now);
                }
            }
            Input::Drag(point) if self.finger == Some(Grip::Board) => self.aim_at(point),
            Input::Drag(_) => {}
            Input::Release(point) => {
                return match self.finger.take()? {
                    Grip::Rack => is_on_rack(point).then_some(Move::Swap),
                    Grip::Board => {
                        self.aim_at(point);
                        self.aiming.take().map(|_| Move::Shoot(self.angle))
                    }
                };
            }
            Input::Key(Key::Swap) => return Some(Move::Swap),
            Input::Key(Key::Confirm) if self.aiming == Some(Aiming::Keys) => return Some(Move::Shoot(self.angle)),
            Input::Key(key) => {
                let step = key.direction().unwrap_or_default().dot(&vec2(20.0, -1.0)) as i16;
                self.angle = (self.angle + step).clamp(-MAX_ANGLE, MAX_ANGLE);
                self.aiming = Some(Aiming::Keys);
            }
            _ => (self.aiming, self.finger) = (None, None),
        }
        None
    }

    fn refuse(&mut self, _: Move, _: Refusal, now: Time) {
        self.animation.sound(now, Sound::Refuse);
    }

    fn suggest(&mut self, first: Move, rest: &[Move], now: Time) -> Tip {
        let (needs_swap, mut after) = (first == Move::Swap, self.state.clone());
        for &action in [first].iter().chain(rest) {
            if let (Ok(()), Move::Shoot(angle)) = (after.play(action, &mut ()), action) {
                self.suggested = Some((angle, needs_swap));
                self.angle = angle;
            }
        }
        self.animation.sound(now, Sound::Goal);
        let text = match (after.stats().hits > self.state.stats().hits, needs_swap) {
            (true, true) => Message("bubbles-hint-swap-and-pop"),
            (true, false) => Message("bubbles-hint-pop"),
            (false, true) => Message("bubbles-hint-swap-and-build"),
            (false, false) => Message("bubbles-hint-build"),
        };
        let lands = self.centre(self.state.flight(self.angle).lands);
        Tip {
            key: "bubbles.hint",
            text,
            target: if needs_swap { Target::Button(Key::Swap) } else { Target::Board(lands) },
        }
    }
}

impl Presentation for BubblesView {
    fn animation(&self) -> &Animation {
        &self.animation
    }

    fn animation_mut(&mut self) -> &mut Animation {
        &mut self.animation
    }

    fn extent(&self) -> Vec2 {
        EXTENT
    }

    fn hover(&mut self, point: Option<Vec2>) {
        match point.filter(|&point| is_on_the_board(point)) {
            Some(point) => self.aim_at(point),
            None => _ = self.aiming.take_if(|aiming| *aiming == Aiming::Finger),
        }
    }

    fn placed(&self, clock: Clock) -> Vec<Placed> {
        let cannon = look::cannon_figures(look::turn(self.angle), clock.eased(self.fired, 0.2, Ease::Pulse));
        let mut all: Vec<_> = self.animation.timeline.at(clock).chain(cannon.map(Placed::effect)).collect();
        for hanging in all.iter_mut().filter(|placed| placed.piece.is_some_and(|piece| piece.rests.is_some())) {
            hanging.figure.centre.x += self.ceiling.sway(clock);
        }
        all
    }

    fn top_bar(&self, flow: Flow, scores: Scores, clock: Clock) -> Decoration<'_> {
        let Some(shots) = self.state.shots_left() else {
            let score = Gauge::new(tr!("bubbles-winning-score"), thousands(self.state.winning_score()));
            return gauges(flow, [score, Gauge::time(self.state.ms() / 1000), Gauge::best(scores)]);
        };
        let shots = Gauge::new(tr!("bubbles-shots"), shots.to_string()).alarming(shots <= FEW_SHOTS);
        let misses = |misses: u8| Gauge::new(tr!("bubbles-misses"), misses.to_string()).alarming(misses == 1);
        let score = [self.score.gauge(tr!("score"), clock), Gauge::best(scores)];
        gauges(flow, [shots].into_iter().chain(self.state.misses_left().map(misses)).chain(score))
    }

    fn draw_frame(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        draw_well(painter, placement.area(EXTENT));
        self.ceiling.draw(painter, &self.state, placement, clock);
        overlay::draw_danger_line(painter, &self.state, placement, clock);
    }

    fn draw_overlay(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        let hint = self.suggested.map(|(angle, _)| (angle, gold()));
        let guide = self.aiming.filter(|_| self.state.status() == Status::Playing).map(|_| (self.angle, WHITE));
        for (angle, tint) in hint.into_iter().chain(guide) {
            overlay::draw_guide(painter, &self.state, angle, tint, placement);
        }
        for points in &self.points {
            points.draw(painter, placement, clock);
        }
    }

    fn pad(&self) -> Vec<PadButton> {
        let button = IconButton::new(tr!("bubbles-swap"), Sprite::IconSwap);
        vec![PadButton { key: Key::Swap, button, place: PadPlace::Board(look::rack() - vec2(1.9, 0.15)) }]
    }

    fn tips(&self) -> Vec<Tip> {
        let lessons = [
            ("bubbles.steel", Message("bubbles-tip-steel"), Bubble::Steel),
            ("bubbles.lightning", Message("bubbles-tip-lightning"), Bubble::Lightning),
            ("bubbles.bomb", Message("bubbles-tip-bomb"), Bubble::Bomb),
            ("bubbles.star", Message("bubbles-tip-star"), Bubble::Star),
        ];
        let tip = |(key, text, wanted)| {
            let (lowest, _) = self.state.bubbles().filter(|&(_, bubble)| bubble == wanted).last()?;
            Some(Tip { key, text, target: Target::Sight(self.centre(lowest)) })
        };
        let of_the_arcade = [
            self.state.shots_left().map(|_| ("bubbles.shots", Message("bubbles-tip-shots"))),
            self.state.misses_left().map(|_| ("bubbles.descent", Message("bubbles-tip-descent"))),
        ];
        let of_the_arcade =
            of_the_arcade.into_iter().flatten().map(|(key, text)| Tip { key, text, target: Target::Nothing });
        let aim = Tip { key: "bubbles.aim", text: Message("bubbles-tip-aim"), target: Target::Nothing };
        [aim].into_iter().chain(lessons.into_iter().filter_map(tip)).chain(of_the_arcade).collect()
    }

    fn ending(&self) -> Ending {
        let stats = self.state.stats();
        let statistics = vec![
            (tr!("bubbles-best-combo"), stats.best_combo.to_string()),
            (tr!("bubbles-lucky-colour"), stats.lucky_colour.map_or(tr!("no-value"), colours::name)),
            (tr!("bubbles-best-chain"), stats.best_chain.to_string()),
            (tr!("bubbles-best-streak"), stats.best_streak.to_string()),
            (tr!("bubbles-accuracy"), tr!("per-cent", share = stats.accuracy_percent())),
        ];
        match self.state.status() {
            Status::Lost if self.state.shots_left() == Some(0) => {
                let reason = tr!("bubbles-out-of-shots-reason", count = self.state.bubbles_left());
                Ending { statistics, ..Ending::new(tr!("bubbles-out-of-shots"), reason) }
            }
            Status::Lost => Ending { statistics, ..Ending::new(tr!("bubbles-lost"), tr!("bubbles-lost-reason")) },
            _ if self.state.bubbles().next().is_some() => {
                Ending { statistics, ..Ending::new(tr!("bubbles-won"), tr!("bubbles-won-steel-reason")) }
            }
            _ => Ending { statistics, ..Ending::new(tr!("bubbles-won"), tr!("bubbles-won-reason")) },
        }
    }
}

fn is_on_the_board(point: Vec2) -> bool {
    Area::around(Vec2::zeros(), EXTENT.x, EXTENT.y).contains(point)
}

fn is_on_rack(point: Vec2) -> bool {
    (point - look::rack()).norm() < 0.8
}
