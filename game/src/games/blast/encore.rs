//! The show after a win: a word is stamped on the board, and the spare moves become rockets and go off.

use blastbox_rules::blast::{Blast, Kind};
use blastbox_rules::{Cell, Events};

use super::actors::BoardActors;
use super::counters::Counters;
use super::look::Spot;
use super::{Timings, hits};
use crate::animation::{Clock, Ease, Time};
use crate::audio::Sound;
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Figure, Painter, Placement, Sprite, TextStyle, Vec2, vec2};

/// From the start of the show: when the stamp hits the board, and when it has gone.
const STAMP_LANDS: Time = 0.18;
const STAMP_TIME: Time = 1.1;
/// How long a spare move takes from its counter to its cube.
pub const FLIGHT_TIME: Time = 0.35;
/// The spare moves arrive this far apart, or sooner after each other if they would take longer than that in all.
const ARRIVAL_INTERVAL: Time = 0.1;
const ARRIVALS_TIME: Time = 0.9;
const VOLLEY_INTERVAL: Time = 0.25;
/// After the last rocket, for its star to land.
const LAST_LOOK: Time = 0.35;

#[derive(Clone, Debug, Default)]
pub enum Encore {
    #[default]
    NotBegun,
    Running {
        since: Time,
        word: String,
        /// One for each spare move.
        rockets: Vec<SpareRocket>,
    },
    Skipped,
}

#[derive(Clone, Copy, Debug)]
pub struct SpareRocket {
    /// `None` if no cube was left for it.
    pub cell: Option<Cell>,
    pub arrives: Time,
    pub fires: Time,
}

impl Encore {
    pub fn rockets(&self) -> &[SpareRocket] {
        if let Self::Running { rockets, .. } = self { rockets } else { &[] }
    }

    /// The spare moves that have yet to leave their counter.
    pub fn moves_waiting(&self, now: Time) -> u16 {
        self.rockets().iter().filter(|rocket| now < rocket.arrives - FLIGHT_TIME).count() as u16
    }

    /// The spare moves that have gone off. `None` once all have.
    pub fn fired(&self, now: Time) -> Option<u32> {
        let fired = self.rockets().iter().filter(|rocket| now >= rocket.fires).count();
        (fired < self.rockets().len()).then_some(fired as u32)
    }

    pub fn draw_stamp(&self, painter: &mut Painter, centre: Vec2, clock: Clock) {
        let Self::Running { since, word, .. } = self else { return };
        let opacity = clock.eased(*since, STAMP_LANDS, Ease::In) - clock.eased(since + STAMP_TIME - 0.2, 0.2, Ease::In);
        if opacity <= 0.0 {
            return;
        }
        let (first, turn) = (painter.quads.len(), 0.5 * clock.eased(*since, STAMP_TIME, Ease::Linear));
        painter.figure(Figure::new(Sprite::Glow, centre, 1.0).sized(vec2(1500.0, 620.0)).tinted(night()));
        let rays = Figure::new(Sprite::Rays, centre, 900.0).tinted(faded(gold(), 0.8));
        painter.figure(if clock.calm { rays } else { rays.turned(turn) });
        painter.label(word, centre, vec2(900.0, 380.0), TextStyle::new(190.0, WHITE).outlined(night()));
        let height = if clock.calm { 0.0 } else { 1.0 - clock.eased(*since, STAMP_LANDS, Ease::In) };
        let squash = clock.eased(since + STAMP_LANDS, 0.16, Ease::Pulse);
        painter.transform_from(first, Placement::zoom(centre, 1.0 + 1.6 * height - 0.1 * squash), opacity);
    }
}

/// Plays the show after a win, and gives the board that it leaves. Under reduced motion that is only the stamp.
pub fn animate(
    actors: &mut BoardActors,
    counters: &mut Counters,
    timings: Timings,
    won: &Blast,
    is_calm: bool,
) -> (Blast, Vec<SpareRocket>) {
    let start = actors.animation.settles;
    let animation = &mut *actors.animation;
    animation.sound(start + STAMP_LANDS, Sound::Stamp);
    animation.jolt(start + STAMP_LANDS, 0.8);
    animation.sparks(Vec2::zeros(), 24, 12.0, start + STAMP_LANDS);
    animation.hold_until(start + STAMP_TIME);
    if is_calm {
        return (won.clone(), Vec::new());
    }
    let (mut board, cells) = won.with_spare_moves_as_rockets();
    let interval = ARRIVAL_INTERVAL.min(ARRIVALS_TIME / Time::from(won.moves_left()));
    let arrival = |index: usize| start + STAMP_TIME + interval * index as Time;
    let armed: Vec<_> =
        cells.iter().enumerate().map(|(index, &cell)| arm(actors, cell, &board, arrival(index))).collect();
    let last_volley =
        fire_all(actors, counters, timings, &mut board, arrival(won.moves_left().into()) + VOLLEY_INTERVAL);
    let rocket = |index: usize| SpareRocket {
        cell: cells.get(index).copied(),
        arrives: arrival(index),
        fires: armed.get(index).map_or(last_volley, |&actor| actors.animation.timeline.actors[actor].leaves),
    };
    (board, (0..won.moves_left().into()).map(rocket).collect())
}

/// Turns a cube into the rocket that `armed` has in its cell, and gives that rocket's actor.
fn arm(actors: &mut BoardActors, cell: Cell, armed: &Blast, time: Time) -> usize {
    let actor = actors.animation.timeline.actors.len();
    actors.remove(Spot::Piece(cell), time);
    actors.enter_piece(cell, armed.piece(cell).unwrap_or(Kind::RowRocket.piece())).pop_in(time, 0.2);
    actors.animation.sparks(actors.grid.centre(cell), 4, 4.0, time);
    actors.animation.sound(time, Sound::Collect);
    actor
}

/// Sets off each special that is left, without waiting for the one before. Says when the last volley begins.
fn fire_all(
    actors: &mut BoardActors,
    counters: &mut Counters,
    timings: Timings,
    board: &mut Blast,
    start: Time,
) -> Time {
    let (mut time, mut end, mut events) = (start, actors.animation.settles, Events::default());
    while board.set_off_a_special(&mut events) {
        actors.animation.settles = time;
        hits::animate(actors, counters, timings, &events, events.len());
        end = end.max(actors.animation.settles + LAST_LOOK);
        (time, events) = (time + VOLLEY_INTERVAL, Events::default());
    }
    actors.animation.settles = end;
    time.min(end)
}
