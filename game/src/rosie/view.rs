//! Rosie's side of the shared screens: swipes, the pad and keys in, pictures and sounds out.

use std::collections::VecDeque;

use blastbox_rules::rosie::{Direction, Event, Move, Refusal, Rosie, Spot};
use blastbox_rules::{Game, Status};

use super::camera::{Camera, Vec3, flatten, point};
use super::room::Room;
use super::scenery::{Gait, Motion, REVERT, Scenery};
use super::story::{Beat, Storyteller};
use super::{Timings, controls, cubes, drafts, teaching};
use crate::draw::palette::{GOLD, NIGHT, WHITE};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Style, Vec2, sentence, vec2};
use crate::input::{Input, Key};
use crate::motion::{Clock, Ease, Time};
use crate::sound::Sound;
use crate::stage::{Ending, Gauge, Marks, PadButton, Presentation, Role, Show, Target, Tip, View, draw_gauges};

/// How many cubes' widths a finger travels before it means a step.
const SWIPE: f32 = 0.3;
const TURN_TIME: Time = 0.25;
const REFUSAL_TIME: Time = 1.6;

#[derive(Clone, Debug)]
pub struct RosieView {
    show: Show,
    timings: Timings,
    /// The state that the beats end in, and its room.
    state: Rosie,
    room: Room,
    beats: VecDeque<Beat>,
    /// The view's quarter turns before and after its last turn, and when that began.
    turn: (f32, f32, Time),
    /// Where the finger that is down began, until it has made its step.
    swipe: Option<Vec2>,
    /// Why the last input was refused, and when.
    refusal: Option<(Refusal, Time)>,
    has_reverted: bool,
}

impl RosieView {
    /// As it is once it has finished turning.
    fn camera(&self) -> Camera {
        Camera::new(self.room.size, self.turn.1)
    }

    fn at_rest(&self, clock: Clock) -> Motion {
        let mut motion = Motion::default();
        match self.state.status() {
            Status::Won => motion.gait = Gait::Cheering,
            Status::Lost => motion.gait = Gait::Flattened,
            _ => {
                motion.marks.extend(self.state.steered().map(|block| (block.cells[0], GOLD)));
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
    type Timings = Timings;

    const CELL_SIZE: f32 = 250.0;
    const HINT_WORK_PER_FRAME: u64 = 25_000;

    fn template(token: &str) -> Option<(Sprite, u32, f32)> {
        let block = drafts::kind_of(token).map(|kind| (cubes::material(kind).cube, 7, 0.14));
        block.or((token == "@").then_some((Sprite::RosieFront, 0, 0.25)))
    }

    fn new(opening: &Rosie, timings: Timings, show: Show) -> Self {
        let (state, room, beats) = (opening.clone(), Room::of(opening), VecDeque::new());
        let turn = room.clearest_turn();
        Self {
            show,
            timings,
            state,
            room,
            beats,
            turn: (turn, turn, Time::MIN),
            swipe: None,
            refusal: None,
            has_reverted: false,
        }
    }

    fn rebuild(&mut self, state: &Rosie, now: Time) {
        (self.state, self.room, self.refusal) = (state.clone(), Room::of(state), None);
        self.beats.clear();
        self.show.cut(now);
    }

    fn animate(&mut self, state: &Rosie, events: &[Event], now: Time) {
        self.beats.retain(|beat| !beat.is_over(now));
        self.show.timeline.actors.retain(|actor| now < actor.leaves);
        // It starts a moment ago, so that the first frame already shows it.
        self.show.hold_until(now - 0.02);
        let was_steering = self.state.steered().is_some();
        let is_unaided_move = |event: &Event| {
            matches!(event, Event::Moved { .. }) && !events.iter().any(|it| matches!(it, Event::Walked { .. }))
        };
        if events.iter().any(is_unaided_move) {
            self.has_reverted |= !was_steering;
            self.show.sound(self.show.settles, if was_steering { Sound::Push } else { Sound::Revert });
        }
        let (camera, pace) = (self.camera(), 1.0 / (1.0 + 8.0 * (self.show.settles - now).max(0.0)));
        let room = std::mem::replace(&mut self.room, Room::of(state));
        Storyteller { beats: &mut self.beats, show: &mut self.show, room, camera, timings: self.timings, pace }
            .tell(events);
        (self.state, self.refusal) = (state.clone(), None);
        if state.status() == Status::Won {
            self.show.sparks(camera.place(point(state.goal())) - vec2(0.0, 0.4), 14, 4.0, self.show.settles);
            self.show.hold_until(self.show.settles + 0.5);
        }
    }

    fn rewind(&mut self, state: &Rosie, now: Time) {
        self.rebuild(state, now);
        self.show.sound(now, Sound::Undo);
    }

    fn interpret(&mut self, input: Input, _: Clock, now: Time) -> Option<Move> {
        let key = match input {
            Input::Key(key) => key,
            Input::Drag(point) | Input::Release(point) => {
                let start = self.swipe.take_if(|start| (point - *start).norm() >= SWIPE)?;
                controls::arrow_of(point - start, &self.state, self.camera())?
            }
            other => {
                self.swipe = if let Input::Press(point) = other { Some(point) } else { None };
                return None;
            }
        };
        if let Key::TurnLeft | Key::TurnRight = key {
            self.turn = (self.turn.1, self.turn.1 + if key == Key::TurnLeft { -1.0 } else { 1.0 }, now - 0.02);
            self.show.timeline.actors.clear();
            self.show.hold_until(now);
        }
        controls::meaning(key, &self.state, self.camera()).map(|(action, _)| action)
    }

    fn refuse(&mut self, _: Move, why: Refusal, now: Time) {
        self.refusal = Some((why, now));
        self.show.sound(now, Sound::Refuse);
        self.show.stay_awake_until(now + REFUSAL_TIME);
    }

    fn suggest(&mut self, first: Move, _: &[Move], now: Time) -> Tip {
        self.show.sound(now, Sound::Goal);
        let text = match first {
            Move::Revert => "Revert now!",
            Move::Action if self.state.steered().is_some() => "Let go of the temple block!",
            Move::Action => "Take hold of the temple block!",
            Move::Step(_) => "Go this way!",
            _ => "Fly it this way!",
        };
        Tip { key: "rosie.hint", text, target: Target::Button(controls::button_for(first, &self.state, self.camera())) }
    }
}

impl Presentation for RosieView {
    fn show(&self) -> &Show {
        &self.show
    }

    fn show_mut(&mut self) -> &mut Show {
        &mut self.show
    }

    fn extent(&self) -> Vec2 {
        self.camera().extent()
    }

    fn figures(&self, clock: Clock) -> Vec<(Role, Figure)> {
        let (from, to, since) = self.turn;
        let swing = if clock.calm { 1.0 } else { clock.eased(since, TURN_TIME, Ease::InOut) };
        let camera = Camera::new(self.room.size, from + (to - from) * swing);
        let beat = Beat::at(&self.beats, clock);
        let sign =
            self.revert_sign(camera).filter(|_| beat.is_none()).into_iter().flatten().map(|part| (Role::Effect, part));
        let (room, motion) = beat.unwrap_or_else(|| (&self.room, self.at_rest(clock)));
        Scenery::figures(room, &motion, camera).into_iter().chain(sign).chain(self.show.poses(clock)).collect()
    }

    fn draw_top_bar(&self, picture: &mut Picture, area: Area, marks: Marks, _: Clock) {
        let moves = Gauge::new("Moves", marks.moves.to_string());
        let fewest = marks.fewest_moves.map(|fewest| Gauge::new("Fewest", fewest.to_string()));
        draw_gauges(picture, area, &[moves, Gauge::best(marks.best)].into_iter().chain(fewest).collect::<Vec<_>>());
    }

    /// The room stands free.
    fn draw_frame(&self, _: &mut Picture, _: Placement, _: Clock) {}

    fn draw_overlay(&self, picture: &mut Picture, placement: Placement, clock: Clock) {
        if let Some((why, _)) = self.refusal.filter(|&(_, since)| clock.now < since + REFUSAL_TIME) {
            let text = sentence(&why.to_string());
            let centre = placement.outward(vec2(0.0, self.extent().y / 2.0)) - vec2(0.0, 10.0);
            picture.text(&text, centre, Style::new(46.0, WHITE).outlined(NIGHT).fitting(&text, 980.0));
        }
    }

    fn pad(&self, _: Placement, area: Area) -> Vec<PadButton> {
        controls::pad(&self.state, self.camera(), area)
    }

    fn tips(&self) -> Vec<Tip> {
        teaching::tips(&self.state, self.camera(), self.has_reverted)
    }

    fn ending(&self) -> Ending {
        match self.state.status() {
            Status::Lost => Ending::new("Squashed!", "A block took Rosie's place."),
            _ => Ending::new("Solved", "Rosie has reached the star!"),
        }
    }
}
