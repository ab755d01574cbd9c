//! Blast's side of the shared screens: taps and keys in, pictures and sounds out.

use std::sync::Arc;

use blastbox_rules::blast::{Blast, Event, Refusal, Tap};
use blastbox_rules::{Cell, Game, Status};

use super::animator::{Animator, Beats, SHUFFLE_TIME};
use super::top_bar::{self, TopBar};
use super::{Timings, look, tips};
use crate::animation::{Animation, Clock, Ease, Placed, Time};
use crate::audio::Sound;
use crate::games::Grid;
use crate::games::tap::Taps;
use crate::input::{Input, Key};
use crate::items::Items;
use crate::render::palette::{GOLD, NIGHT, WHITE, faded};
use crate::render::{Area, Painter, Placement, Sprite, TextStyle, Vec2, vec2};
use crate::session::{Ending, Presentation, Scores, Target, Tip, View};
use crate::text::{Message, tr};
use crate::ui::{Decoration, Flow};

/// The size of a piece that a finger is on.
const PRESSED: f32 = 0.9;

pub struct BlastView {
    animation: Animation,
    beats: Beats,
    timings: Timings,
    /// The state that the animation ends in.
    state: Blast,
    items: Arc<Items>,
    top_bar: TopBar,
    taps: Taps<Cell>,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    /// The pieces that the hint on show would play.
    suggested: Vec<Cell>,
}

impl BlastView {
    pub fn new(opening: &Blast, timings: Timings, items: Arc<Items>) -> Self {
        let (animation, beats, taps, cursor, suggested) = Default::default();
        let (state, top_bar) = (opening.clone(), TopBar::new(opening));
        Self { animation, beats, timings, state, items, top_bar, taps, cursor, suggested }
    }

    fn grid(&self) -> Grid {
        look::grid(&self.state)
    }

    fn at_rest(&mut self, now: Time) -> Animator<'_> {
        Animator::begin(&mut self.animation, &mut self.beats, self.timings, &self.state, now)
    }
}

impl View for BlastView {
    type Game = Blast;

    fn rebuild(&mut self, state: &Blast, now: Time) {
        self.state = state.clone();
        self.at_rest(now);
    }

    fn introduce(&mut self, state: &Blast, events: &[Event], now: Time) {
        self.state = state.clone();
        self.at_rest(now).introduce(events, state);
    }

    fn animate(&mut self, state: &Blast, events: &[Event], now: Time) {
        self.at_rest(now).play(events, state);
        self.state = state.clone();
        self.top_bar.moved = now;
        self.suggested.clear();
        self.taps.cancel();
        for time in top_bar::goals_finished(state, &self.beats.removals) {
            self.animation.sound(time, Sound::Goal);
        }
    }

    fn rewind(&mut self, state: &Blast, now: Time) {
        let later = std::mem::replace(&mut self.state, state.clone());
        self.at_rest(now);
        self.animation.restore(self.grid().cells().filter(|&cell| state.item(cell) != later.item(cell)), now);
        self.top_bar.moved = now;
        self.suggested.clear();
        self.taps.cancel();
    }

    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Tap> {
        match input {
            Input::Press(point) if self.taps.is_a_slip(point, now) => self.taps.cancel(),
            Input::Press(point) => {
                let cell = self.animation.piece_at(point, drawn).filter(|_| self.grid().contains(point));
                self.cursor = None;
                if now < self.animation.settles {
                    self.at_rest(now);
                }
                self.taps.press(cell, point);
            }
            Input::Drag(point) => self.taps.drag(point),
            Input::Release(point) => return self.taps.release(point, now).map(Tap),
            Input::Key(Key::Confirm) if self.cursor.is_some() => return self.cursor.map(Tap),
            Input::Key(key) => {
                self.cursor = Some(self.grid().steer(self.cursor, key.direction().unwrap_or_default()));
            }
            _ => self.taps.cancel(),
        }
        None
    }

    fn refuse(&mut self, Tap(cell): Tap, _: Refusal, now: Time) {
        self.at_rest(now);
        self.animation.wiggle([cell], now);
    }

    fn suggest(&mut self, tap: Tap, _: &[Tap], now: Time) -> Tip {
        let cells: Vec<_> = self.state.group(tap.0).collect();
        self.at_rest(now);
        self.animation.beckon(cells.iter().copied(), now);
        self.suggested = cells;
        self.cursor = self.cursor.and(Some(tap.0));
        Tip { key: "blast.hint", text: Message("blast-hint"), target: Target::Board(self.grid().centre(tap.0)) }
    }
}

impl Presentation for BlastView {
    fn animation(&self) -> &Animation {
        &self.animation
    }

    fn animation_mut(&mut self) -> &mut Animation {
        &mut self.animation
    }

    fn placed(&self, clock: Clock) -> Vec<Placed> {
        let sink = |mut placed: Placed| {
            if self.taps.pressed().is_some_and(|cell| placed.piece.is_some_and(|piece| piece.rests == Some(cell))) {
                placed.figure.size *= PRESSED;
            }
            placed
        };
        self.animation.timeline.at(clock).map(sink).collect()
    }

    fn extent(&self) -> Vec2 {
        self.grid().extent()
    }

    fn top_bar(&self, flow: Flow, _: Scores, clock: Clock) -> Decoration<'_> {
        self.top_bar.element(flow, &self.state, &self.beats.removals, &self.items, clock)
    }

    fn draw_overlay(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        for cell in self.grid().cells().filter(|_| !self.suggested.is_empty()) {
            let area = self.grid().area(cell, cell, placement);
            if self.suggested.contains(&cell) {
                painter.plate(Sprite::Outline, area, placement.scale * 0.35, GOLD);
            } else {
                let overhang = if cell.y + 1 == self.grid().height {
                    (self.extent() - self.grid().size()).y / 2.0 * placement.scale
                } else {
                    0.0
                };
                let piece = Area { top: area.top - overhang, height: area.height + overhang, ..area };
                painter.gradient(piece, faded(NIGHT, 0.5), faded(NIGHT, 0.5));
            }
        }
        self.grid().draw_cursor(painter, self.cursor, placement);
        if let Some(start) = self.beats.shuffle.filter(|&start| (start..start + SHUFFLE_TIME).contains(&clock.now)) {
            let (first, centre) =
                (painter.quads.len(), placement.origin - vec2(0.0, self.extent().y * placement.scale / 2.0));
            painter.plate(Sprite::Banner, Area::around(centre, 760.0, 130.0), 56.0, WHITE);
            painter.fitted_text(
                &tr!("blast-shuffling"),
                centre - vec2(0.0, 6.0),
                680.0,
                TextStyle::new(64.0, WHITE).outlined(NIGHT),
            );
            let opacity = 1.0 - clock.eased(start + SHUFFLE_TIME - 0.15, 0.15, Ease::Linear);
            painter.transform_from(first, Placement::zoom(centre, clock.eased(start, 0.25, Ease::Spring)), opacity);
        }
    }

    fn tips(&self) -> Vec<Tip> {
        tips::tips(&self.state)
    }

    fn ending(&self) -> Ending {
        match self.state.moves_left() {
            _ if self.state.status() == Status::Won => Ending::new(tr!("blast-won"), tr!("blast-won-reason")),
            0 => Ending::new(tr!("out-of-moves"), tr!("blast-lost-reason")),
            _ => Ending::new(tr!("blast-stuck"), tr!("blast-stuck-reason")),
        }
    }
}
