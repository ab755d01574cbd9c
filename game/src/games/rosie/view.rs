//! Rosie's side of the shared screens: swipes, the pad and keys in, pictures and sounds out.

use std::collections::VecDeque;
use std::sync::Arc;

use blastbox_rules::rosie::{Direction, Effect, Move, Refusal, Rosie, Spot};
use blastbox_rules::{Events, Game, Status};

use super::animator::{Animator, Beat};
use super::camera::{Camera, Vec3, flatten, point};
use super::plan::{Plans, draw_height_mark};
use super::room::Room;
use super::scenery::{Gait, REVERT, RoomMotion, Scenery};
use super::{Timings, controls, tips};
use crate::animation::{Animation, Clock, Ease, HEAD_START, Placed, Time};
use crate::audio::Sound;
use crate::games::gauges::{Gauge, gauges};
use crate::input::{Input, Key};
use crate::items::Items;
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Figure, Painter, Placement, Sprite, TextStyle, Vec2, vec2};
use crate::session::{Ending, PadButton, Presentation, Scores, Target, Tip, View};
use crate::text::{Message, tr};
use crate::ui::{Decoration, Flow};

/// How many cubes' widths a finger travels before it means a step.
const SWIPE: f32 = 0.3;
const TURN_TIME: Time = 0.25;
const REFUSAL_TIME: Time = 1.6;

pub struct RosieView {
    animation: Animation,
    items: Arc<Items>,
    timings: Timings,
    /// The state that the beats end in, and its room.
    state: Rosie,
    room: Room,
    beats: VecDeque<Beat>,
    /// The view's quarter turns before and after its last turn, and when that began.
    turn: (f32, f32, Time),
    /// Where the finger that is down began, until it has made its step.
    swipe: Option<Vec2>,
    /// The steps that a tap has yet to make.
    walk: VecDeque<Move>,
    /// Why the last input was refused, and when.
    refusal: Option<(Message, Time)>,
    has_reverted: bool,
}

impl RosieView {
    pub fn new(opening: &Rosie, timings: Timings, items: Arc<Items>) -> Self {
        let (state, room) = (opening.clone(), Room::of(opening));
        let turn = room.clearest_turn();
        Self {
            animation: Default::default(),
            items,
            timings,
            state,
            room,
            beats: Default::default(),
            turn: (turn, turn, Time::MIN),
            swipe: Default::default(),
            walk: Default::default(),
            refusal: Default::default(),
            has_reverted: Default::default(),
        }
    }

    /// The camera as it is once it has finished turning.
    fn camera(&self) -> Camera {
        self.camera_at(self.turn.1)
    }

    fn camera_at(&self, turn: f32) -> Camera {
        Camera::new(self.room.size, turn).lifted(self.plans().map_or(0.0, |plans| plans.extent().y / 2.0))
    }

    fn plans(&self) -> Option<Plans> {
        Plans::of(&self.room, Camera::new(self.room.size, self.turn.1))
    }

    /// The first step of the way to the floor that was tapped.
    fn walk_to(&mut self, point: Vec2, now: Time) -> Option<Move> {
        let on_a_plan = self.plans().and_then(|plans| plans.spot_at(&self.room, point));
        let spot = on_a_plan.or_else(|| self.room.spot_at(self.camera(), point))?;
        match self.state.way_to(spot) {
            Some(way) => self.walk = way.into(),
            None => self.say_no(Message("rosie-refusal-no-way"), now),
        }
        self.walk.pop_front()
    }

    fn say_no(&mut self, why: Message, now: Time) {
        self.refusal = Some((why, now));
        self.animation.sound(now, Sound::Refuse);
        self.animation.stay_awake_until(now + REFUSAL_TIME);
    }

    fn at_rest(&self, clock: Clock) -> RoomMotion {
        let mut motion = RoomMotion::default();
        match self.state.status() {
            Status::Won => motion.gait = Gait::Cheering,
            Status::Lost => motion.gait = Gait::Flattened,
            _ => {
                motion.marks.extend(self.state.steered().map(|block| (block.cells[0], gold())));
                motion.marks.extend(self.state.next_revert().map(|(block, _)| (block.cells[0], REVERT)));
            }
        }
        let wiggle = self.refusal.map_or(0.0, |(_, since)| clock.eased(since - 0.02, 0.4, Ease::Wiggle));
        motion.rosie.offset = Vec3::new(0.1, 0.1, 0.0) * wiggle;
        motion
    }

    /// The Revert button's sign on the block that it would move, and an arrow for the way.
    fn revert_sign(&self, camera: Camera) -> Option<[Figure; 3]> {
        let (block, direction) = self.state.next_revert().filter(|_| self.state.status() == Status::Playing)?;
        let way = flatten(camera.axis(direction));
        let is_free = |cell: &Spot| self.state.player() != cell.step(Direction::Up);
        let top = block.cells.iter().max_by_key(|cell| (is_free(cell), cell.z))?;
        let middle = camera.place(point(top.step(Direction::Up))) - way * 0.2;
        let arrow = Figure::new(Sprite::IsoArrow, middle + way * 0.5, 0.42);
        Some([
            arrow.sized(arrow.size.component_mul(&vec2(way.x.signum(), -way.y.signum()))).tinted(REVERT).on_layer(39.0),
            Figure::new(Sprite::ButtonOrange, middle, 0.3).on_layer(39.1),
            Figure::new(Sprite::IconRevert, middle - vec2(0.0, 0.012), 0.19).on_layer(39.2),
        ])
    }
}

impl View for RosieView {
    type Game = Rosie;

    const HINT_WORK_PER_FRAME: u64 = 25_000;

    fn rebuild(&mut self, state: &Rosie, now: Time) {
        self.state = state.clone();
        self.room = Room::of(state);
        self.refusal = None;
        self.beats.clear();
        self.animation.cut(now);
    }

    fn animate(&mut self, state: &Rosie, events: &Events<Effect>, now: Time) {
        self.beats.retain(|beat| !beat.is_over(now));
        self.animation.timeline.forget_the_past(now);
        self.animation.hold_until(now - HEAD_START);
        let was_steering = self.state.steered().is_some();
        let is_unaided_move = |event: &Effect| {
            matches!(event, Effect::Moved { .. }) && !events.effects().any(|it| matches!(it, Effect::Walked { .. }))
        };
        if events.effects().any(is_unaided_move) {
            self.has_reverted |= !was_steering;
            self.animation.sound(self.animation.settles, if was_steering { Sound::Push } else { Sound::Revert });
        }
        let (camera, pace) = (self.camera(), 1.0 / (1.0 + 8.0 * (self.animation.settles - now).max(0.0)));
        let room = std::mem::replace(&mut self.room, Room::of(state));
        let Self { beats, animation, items, timings, .. } = self;
        Animator { beats, animation, room, items, camera, timings: *timings, pace }.play(events);
        self.state = state.clone();
        self.refusal = None;
        if state.status() == Status::Won {
            self.animation.sparks(camera.place(point(state.goal())) - vec2(0.0, 0.4), 14, 4.0, self.animation.settles);
            self.animation.hold_until(self.animation.settles + 0.5);
        }
    }

    fn rewind(&mut self, state: &Rosie, now: Time) {
        self.rebuild(state, now);
        self.animation.sound(now, Sound::Undo);
    }

    fn interpret(&mut self, input: Input, _: Clock, now: Time) -> Option<Move> {
        let key = match input {
            Input::Key(key) => key,
            Input::Release(point) if self.swipe.take_if(|start| (point - *start).norm() < SWIPE).is_some() => {
                return self.walk_to(point, now);
            }
            Input::Drag(point) | Input::Release(point) => {
                let start = self.swipe.take_if(|start| (point - *start).norm() >= SWIPE)?;
                controls::arrow_of(point - start, &self.state, self.camera())?
            }
            other => {
                self.swipe = if let Input::Press(point) = other { Some(point) } else { None };
                return None;
            }
        };
        controls::meaning(key, &self.state, self.camera()).map(|(action, _)| action)
    }

    fn further_move(&mut self) -> Option<Move> {
        self.walk.pop_front()
    }

    fn refuse(&mut self, _: Move, why: Refusal, now: Time) {
        self.say_no(explain(why), now);
    }

    fn suggest(&mut self, first: Move, _: &[Move], now: Time) -> Tip {
        self.animation.sound(now, Sound::Goal);
        let text = match first {
            Move::Revert => Message("rosie-hint-revert"),
            Move::Action if self.state.steered().is_some() => Message("rosie-hint-let-go"),
            Move::Action => Message("rosie-hint-take-hold"),
            Move::Step(_) => Message("rosie-hint-step"),
            _ => Message("rosie-hint-fly"),
        };
        Tip { key: "rosie.hint", text, target: Target::Button(controls::key_for(first, &self.state, self.camera())) }
    }
}

impl Presentation for RosieView {
    fn animation(&self) -> &Animation {
        &self.animation
    }

    fn animation_mut(&mut self) -> &mut Animation {
        &mut self.animation
    }

    fn extent(&self) -> Vec2 {
        let (room, plans) = (self.camera().extent(), self.plans().map_or(Vec2::zeros(), Plans::extent));
        vec2(room.x.max(plans.x), room.y + plans.y)
    }

    fn turn(&mut self, key: Key, now: Time) {
        self.turn = (self.turn.1, self.turn.1 + if key == Key::TurnLeft { -1.0 } else { 1.0 }, now - 0.02);
        self.animation.timeline.actors.clear();
        self.animation.hold_until(now);
    }

    fn placed(&self, clock: Clock) -> Vec<Placed> {
        let (from, to, since) = self.turn;
        let swing = if clock.calm { 1.0 } else { clock.eased(since, TURN_TIME, Ease::InOut) };
        let camera = self.camera_at(from + (to - from) * swing);
        let beat = Beat::at(&self.beats, clock);
        let sign = self.revert_sign(camera).filter(|_| beat.is_none()).into_iter().flatten().map(Placed::effect);
        let (room, motion) = beat.unwrap_or_else(|| (&self.room, self.at_rest(clock)));
        Scenery::placed(room, &motion, camera, &self.items)
            .into_iter()
            .chain(sign)
            .chain(self.animation.timeline.at(clock))
            .collect()
    }

    fn top_bar(&self, flow: Flow, scores: Scores, _: Clock) -> Decoration<'_> {
        let moves = Gauge::new(tr!("gauge-moves"), scores.moves.to_string());
        let fewest = scores.fewest_moves.map(|fewest| Gauge::new(tr!("fewest"), fewest.to_string()));
        gauges(flow, [moves, Gauge::best(scores)].into_iter().chain(fewest))
    }

    /// The room has no frame, only a shade that keeps the place behind it quiet.
    fn draw_frame(&self, painter: &mut Painter, placement: Placement, _: Clock) {
        painter.plate(Sprite::Rounded, placement.area(self.extent()).grown(14.0), 64.0, faded(night(), 0.6));
    }

    fn draw_overlay(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        if let Some(plans) = self.plans() {
            plans.draw(painter, &self.room, &self.items, placement);
            let is_still = Beat::at(&self.beats, clock).is_none() && clock.now >= self.turn.2 + TURN_TIME;
            for spot in [self.state.goal(), self.state.player()].into_iter().filter(|_| is_still) {
                let beside = self.camera().place(point(spot)) + vec2(0.3, -0.12);
                draw_height_mark(painter, spot.z, placement.outward(beside), 42.0);
            }
        }
        if let Some((why, _)) = self.refusal.filter(|&(_, since)| clock.now < since + REFUSAL_TIME) {
            let centre = placement.outward(vec2(0.0, -self.extent().y / 2.0)) + vec2(0.0, 24.0);
            painter.label(&why.text(), centre, vec2(980.0, 90.0), TextStyle::new(46.0, WHITE).outlined(night()));
        }
    }

    fn pad(&self) -> Vec<PadButton> {
        controls::pad(&self.state, self.camera())
    }

    fn tips(&self) -> Vec<Tip> {
        tips::tips(&self.state, self.camera(), self.has_reverted)
    }

    fn ending(&self) -> Ending {
        match self.state.status() {
            Status::Lost => Ending::new(tr!("rosie-lost"), tr!("rosie-lost-reason")),
            _ => Ending::new(tr!("rosie-won"), tr!("rosie-won-reason")),
        }
    }
}

fn explain(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Climbing => Message("rosie-refusal-climbing"),
        Refusal::Wall => Message("rosie-refusal-wall"),
        Refusal::Blocked => Message("rosie-refusal-blocked"),
        Refusal::Unpushable => Message("rosie-refusal-unpushable"),
        Refusal::NothingToRevert => Message("rosie-refusal-nothing-to-revert"),
        Refusal::NoTemple => Message("rosie-refusal-no-temple"),
        Refusal::Steering => Message("rosie-refusal-steering"),
        Refusal::NotSteering => Message("rosie-refusal-not-steering"),
        _ => Message("rosie-refusal-other"),
    }
}
