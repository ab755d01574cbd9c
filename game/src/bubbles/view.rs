//! Bubbles' side of the shared screens: drags and keys in, pictures and sounds out.

use blastbox_rules::bubbles::{Bubble, Bubbles, Event, MAX_ANGLE, Move, Refusal};
use blastbox_rules::{Game, Status};

use super::choreography::Choreographer;
use super::look::{self, CANNON_LAYER, EXTENT};
use super::{Timings, overlay};
use crate::draw::palette::{GOLD, WHITE};
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Vec2, thousands, vec2};
use crate::input::{Input, Key};
use crate::motion::{Change, Clock, Ease, Time};
use crate::sound::Sound;
use crate::stage::{
    Ending, Gauge, Marks, PadButton, Presentation, Role, Show, Target, Tip, View, draw_gauges, draw_well,
};

/// A finger this near the cannon's middle aims at nothing.
const CANCEL_RADIUS: f32 = 1.4;
const RELOAD_TIME: Time = 0.18;
/// The next bubble's size.
const WAITING: f32 = 0.8;

#[derive(Clone, Debug)]
pub struct BubblesView {
    show: Show,
    timings: Timings,
    /// The state that the animation ends in.
    state: Bubbles,
    /// Where the barrel points.
    angle: i16,
    /// What the guide follows, if it shows.
    aiming: Option<Aiming>,
    /// The finger that is down has swapped, and does not aim.
    is_finger_spent: bool,
    fired: Time,
    /// The hint's angle, and whether it still needs a swap.
    suggested: Option<(i16, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aiming {
    Finger,
    Keys,
}

impl BubblesView {
    fn set_out(&mut self, now: Time) {
        self.show.cut(now);
        for (place, bubble) in self.state.bubbles() {
            self.show.place(bubble.token(), look::cell(place), look::figure(bubble, look::centre(place)));
        }
    }

    /// Adds the two loaded bubbles. After a move the current one comes from the rack, and the next from `next_from`.
    fn load(&mut self, next_from: Option<Vec2>, now: Time) {
        let loaded = [
            (self.state.current(), look::cannon(), 1.0, next_from.map(|_| look::rack())),
            (self.state.next(), look::rack(), WAITING, next_from),
        ];
        for (colour, place, size, from) in loaded.into_iter().filter(|_| self.state.status() == Status::Playing) {
            let figure = look::figure(Bubble::Coloured(colour), from.unwrap_or(place));
            let actor =
                self.show.timeline.add(Role::Effect, figure.sized(figure.size * size).on_layer(CANNON_LAYER + 2.0));
            if from == Some(place) {
                actor.pop_in(now + RELOAD_TIME / 2.0, RELOAD_TIME);
            } else if let Some(from) = from {
                let arc = vec2(0.0, 0.3 * (from.x - place.x));
                (actor.tween(now - 0.02, RELOAD_TIME, Ease::Out, Change::MoveTo(place))).tween(
                    now,
                    RELOAD_TIME,
                    Ease::Pulse,
                    Change::MoveBy(arc),
                );
            }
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
    type Timings = Timings;

    fn template(token: &str) -> Option<(Sprite, u32, f32)> {
        Some((look::sprite(Bubble::of_token(token)?), 4, 0.2))
    }

    fn new(opening: &Bubbles, timings: Timings, show: Show) -> Self {
        Self {
            show,
            timings,
            state: opening.clone(),
            angle: 0,
            aiming: None,
            is_finger_spent: false,
            fired: Time::MIN,
            suggested: None,
        }
    }

    fn rebuild(&mut self, state: &Bubbles, now: Time) {
        (self.state, self.suggested) = (state.clone(), None);
        self.set_out(now);
        self.load(None, now);
    }

    fn animate(&mut self, state: &Bubbles, events: &[Event], now: Time) {
        self.set_out(now);
        self.state = state.clone();
        if let [Event::Shot { flight, .. }, ..] = events {
            let way = look::point(flight.points[1]) - look::cannon();
            (self.angle, self.fired, self.suggested) = (look::angle(way), now, None);
            Choreographer::play(&mut self.show, self.timings, events, now);
            self.load(Some(look::rack()), now);
        } else {
            self.suggested = self.suggested.and_then(|(angle, needs_swap)| needs_swap.then_some((angle, false)));
            self.show.sound(now, Sound::Swap);
            self.load(Some(look::cannon()), now);
        }
    }

    fn rewind(&mut self, state: &Bubbles, now: Time) {
        let later: Vec<_> = self.state.bubbles().collect();
        self.rebuild(state, now);
        self.show.restore(state.bubbles().filter(|bubble| !later.contains(bubble)).map(|(at, _)| look::cell(at)), now);
    }

    fn tick(&mut self, state: &Bubbles, _: Time) {
        self.state = state.clone();
    }

    fn interpret(&mut self, input: Input, _: Clock, now: Time) -> Option<Move> {
        if let Input::Press(point) = input {
            self.is_finger_spent = (point - look::rack()).norm() < 0.8;
        }
        match input {
            Input::Press(_) if self.is_finger_spent => return Some(Move::Swap),
            Input::Drag(_) | Input::Release(_) if self.is_finger_spent => {}
            Input::Press(point) | Input::Drag(point) => {
                self.aim_at(point);
                // The guide is for the board as it will be.
                if matches!(input, Input::Press(_)) && now < self.show.settles {
                    self.set_out(now);
                    self.load(None, now);
                }
            }
            Input::Release(point) => {
                self.aim_at(point);
                return self.aiming.take().map(|_| Move::Shoot(self.angle));
            }
            Input::Key(Key::Swap) => return Some(Move::Swap),
            Input::Key(Key::Confirm) if self.aiming == Some(Aiming::Keys) => return Some(Move::Shoot(self.angle)),
            Input::Key(key) => {
                let step = key.direction().unwrap_or_default().dot(&vec2(20.0, -1.0)) as i16;
                (self.angle, self.aiming) = ((self.angle + step).clamp(-MAX_ANGLE, MAX_ANGLE), Some(Aiming::Keys));
            }
            _ => self.aiming = None,
        }
        None
    }

    fn refuse(&mut self, _: Move, _: Refusal, now: Time) {
        self.show.sound(now, Sound::Refuse);
    }

    fn suggest(&mut self, first: Move, rest: &[Move], now: Time) -> Tip {
        let (needs_swap, mut after) = (first == Move::Swap, self.state.clone());
        for &action in [first].iter().chain(rest) {
            if let (Ok(()), Move::Shoot(angle)) = (after.play(action, &mut ()), action) {
                (self.suggested, self.angle) = (Some((angle, needs_swap)), angle);
            }
        }
        self.show.sound(now, Sound::Goal);
        let text = match (after.stats().hits > self.state.stats().hits, needs_swap) {
            (true, true) => "Swap first, then shoot here!",
            (true, false) => "Try shooting here!",
            (false, true) => "Nothing can pop. Swap, and build a group here.",
            (false, false) => "Nothing can pop. Build a group here.",
        };
        let lands = look::centre(self.state.flight(self.angle).lands);
        Tip {
            key: "bubbles.hint",
            text,
            target: if needs_swap { Target::Button("Swap") } else { Target::Board(lands) },
        }
    }
}

impl Presentation for BubblesView {
    fn show(&self) -> &Show {
        &self.show
    }

    fn show_mut(&mut self) -> &mut Show {
        &mut self.show
    }

    fn extent(&self) -> Vec2 {
        EXTENT
    }

    fn figures(&self, clock: Clock) -> Vec<(Role, Figure)> {
        let cannon = look::cannon_figures(look::turn(self.angle), clock.eased(self.fired, 0.2, Ease::Pulse));
        self.show.poses(clock).chain(cannon.map(|figure| (Role::Effect, figure))).collect()
    }

    fn draw_top_bar(&self, picture: &mut Picture, area: Area, marks: Marks, _: Clock) {
        let score = Gauge::new("A win now", thousands(self.state.winning_score()));
        draw_gauges(picture, area, &[score, Gauge::time(self.state.ms() / 1000), Gauge::best(marks.best)]);
    }

    fn draw_frame(&self, picture: &mut Picture, placement: Placement, clock: Clock) {
        draw_well(picture, EXTENT, placement);
        overlay::draw_danger_line(picture, &self.state, placement, clock);
    }

    fn draw_overlay(&self, picture: &mut Picture, placement: Placement, _: Clock) {
        let hint = self.suggested.map(|(angle, _)| (angle, GOLD));
        let guide = self.aiming.filter(|_| self.state.status() == Status::Playing).map(|_| (self.angle, WHITE));
        for (angle, tint) in hint.into_iter().chain(guide) {
            overlay::draw_guide(picture, &self.state.flight(angle), tint, placement);
        }
    }

    fn pad(&self, placement: Placement, _: Area) -> Vec<PadButton> {
        let icon = Figure::new(Sprite::IconSwap, placement.outward(look::rack() - vec2(1.9, 0.15)), 136.0);
        vec![PadButton { name: "Swap", icon, key: Some(Key::Swap), count: None, label: None }]
    }

    fn tips(&self) -> Vec<Tip> {
        let lessons = [
            ("bubbles.aim", "Drag to aim, let go to shoot. Match three!", Bubble::Coloured(self.state.current())),
            ("bubbles.steel", "Steel never pops. Leave it, or drop it!", Bubble::Steel),
            ("bubbles.lightning", "Land beside lightning to pop its row!", Bubble::Lightning),
            ("bubbles.bomb", "Land beside a bomb to pop all round it!", Bubble::Bomb),
            ("bubbles.star", "A star pops every bubble of your colour!", Bubble::Star),
        ];
        let tip = |(key, text, wanted)| {
            let (lowest, _) = self.state.bubbles().filter(|&(_, bubble)| bubble == wanted).last()?;
            Some(Tip { key, text, target: Target::Board(look::centre(lowest)) })
        };
        lessons.into_iter().filter_map(tip).collect()
    }

    fn ending(&self) -> Ending {
        let stats = self.state.stats();
        let statistics = vec![
            ("Best combo", stats.best_combo.to_string()),
            ("Lucky colour", stats.lucky_colour.map_or("–".into(), |colour| format!("{colour:?}"))),
            ("Best chain", stats.best_chain.to_string()),
            ("Best streak", stats.best_streak.to_string()),
            ("Accuracy", format!("{}%", 100 * stats.hits / stats.shots.max(1))),
        ];
        match self.state.status() {
            Status::Lost => Ending { statistics, ..Ending::new("Too low", "A bubble stayed below the line.") },
            _ => Ending { statistics, ..Ending::new("All clear", "The ceiling is clear!") },
        }
    }
}
