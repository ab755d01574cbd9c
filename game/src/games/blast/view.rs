//! Blast's side of the shared screens: taps and keys in, pictures and sounds out.

use std::ops::Range;
use std::sync::Arc;

use blastbox_rules::blast::{Blast, Effect, Filling, Refusal, Tap};
use blastbox_rules::{Cell, Events, Game, Status};

use super::animator::{Animator, SHUFFLE_TIME};
use super::counters::Counters;
use super::encore::Encore;
use super::frame::Frame;
use super::mood::RosieMood;
use super::top_bar::TopBar;
use super::{Timings, leftovers, look, tips};
use crate::animation::{Animation, Clock, Ease, Placed, Time};
use crate::audio::Sound;
use crate::games::Grid;
use crate::games::tap::Taps;
use crate::input::{Input, Key};
use crate::items::Items;
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::theme::theme;
use crate::render::{Area, Painter, Placement, Sprite, TextStyle, Transform, Vec2, vec2};
use crate::session::{Ending, Presentation, Scores, Target, Tip, View};
use crate::text::{Message, tr};
use crate::ui::{Decoration, Flow};

/// The size of a piece that a finger is on.
const PRESSED: f32 = 0.9;

pub struct BlastView {
    animation: Animation,
    /// When the running animation shuffles the cubes.
    shuffle: Option<Time>,
    frame: Frame,
    move_count: u16,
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
        let (state, frame) = (opening.clone(), Frame::new(opening));
        Self {
            animation: Default::default(),
            shuffle: Default::default(),
            frame,
            move_count: opening.moves_left(),
            timings,
            state,
            items,
            top_bar: TopBar::new(opening),
            taps: Default::default(),
            cursor: Default::default(),
            suggested: Default::default(),
        }
    }

    fn grid(&self) -> Grid {
        look::grid(&self.state)
    }

    fn at_rest(&mut self, now: Time) -> Animator<'_> {
        self.shuffle = None;
        Animator::begin(&mut self.animation, &mut self.top_bar.counters, self.timings, &self.state, now)
    }

    /// Ends all that earlier moves were still to show.
    fn skip(&mut self, now: Time) {
        self.top_bar.counters = Counters::default();
        self.animation.cut(now);
        self.at_rest(now);
    }

    /// The cell of the piece that was drawn at a point. All of a chalice box stands for its corner.
    fn cell_at(&self, point: Vec2, drawn: Clock) -> Option<Cell> {
        let is_there = |&corner: &Cell| Area::square(look::box_centre(self.grid().centre(corner)), 2.0).contains(point);
        let chalices = self.state.chalice_boxes().map(|chalices| chalices.cell).find(is_there);
        chalices.or_else(|| self.animation.piece_at(point, drawn)).filter(|_| self.grid().contains(point))
    }

    /// Sounds each counter that reaches its goal, and lets the last of them land before the game ends.
    /// The first `earlier` counts are of earlier moves, and have their sounds.
    fn follow_counters(&mut self, earlier: usize) {
        let counts = &self.top_bar.counters.counts[earlier..];
        for (goal, left) in self.state.goals_left() {
            let Some(time) = counts.iter().filter(|it| it.goal == goal).map(|it| it.time).reduce(Time::max) else {
                continue;
            };
            if left == 0 {
                self.animation.sound(time, Sound::Goal);
            }
            if self.state.status() != Status::Playing {
                self.animation.hold_until(time);
            }
        }
        for count in counts.iter().filter(|count| count.flight.is_some()) {
            self.animation.sound(count.time, Sound::Collect);
            self.animation.stay_awake_until(count.time + 0.3);
        }
    }
}

impl View for BlastView {
    type Game = Blast;

    fn rebuild(&mut self, state: &Blast, now: Time) {
        self.state = state.clone();
        self.top_bar.mood = RosieMood::default();
        self.skip(now);
    }

    fn introduce(&mut self, state: &Blast, events: &Events<Effect>, now: Time) {
        self.state = state.clone();
        self.shuffle = self.at_rest(now).introduce(events, state);
    }

    fn animate(&mut self, state: &Blast, events: &Events<Effect>, now: Time) {
        self.top_bar.counters.forget_the_past(now);
        let earlier_counts = self.top_bar.counters.counts.len();
        self.shuffle = self.at_rest(now).play(events, state);
        self.state = state.clone();
        self.top_bar.moved = now;
        self.suggested.clear();
        self.taps.cancel();
        self.follow_counters(earlier_counts);
        self.top_bar.mood = RosieMood::after(events, self.animation.settles);
        self.animation.stay_awake_until(self.top_bar.mood.ends() + 0.05);
    }

    fn rewind(&mut self, state: &Blast, now: Time) {
        let later = self.state.clone();
        self.rebuild(state, now);
        self.animation.restore(self.grid().cells().filter(|&cell| state.tile(cell) != later.tile(cell)), now);
        self.top_bar.moved = now;
        self.suggested.clear();
        self.taps.cancel();
    }

    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Tap> {
        match input {
            Input::Press(_) | Input::Key(_) | Input::Cell(_) if self.top_bar.encore != Encore::NotBegun => {
                self.top_bar.encore = Encore::Over;
                self.skip(now);
            }
            Input::Press(point) if self.taps.is_a_slip(point, now) => self.taps.cancel(),
            Input::Press(point) => {
                let cell = self.cell_at(point, drawn);
                self.cursor = None;
                if now < self.animation.settles && self.state.status() == Status::Playing {
                    self.at_rest(now);
                } else if now < self.animation.settles {
                    // No move follows the last one, so a tap means that the player has seen enough of it.
                    self.skip(now);
                }
                self.taps.press(cell, point);
            }
            Input::Drag(point) => self.taps.drag(point),
            Input::Release(point) => return self.taps.release(point, now).map(Tap),
            Input::Cell(cell) => return Some(Tap(cell)),
            Input::Key(Key::Confirm) if self.cursor.is_some() => return self.cursor.map(Tap),
            Input::Key(key) => {
                let hinted = self.suggested.first().copied().filter(|_| self.cursor.is_none());
                self.cursor = hinted.or(Some(self.grid().steer(self.cursor, key.direction().unwrap_or_default())));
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
        self.top_bar.element(flow, &self.state, &self.items, clock)
    }

    fn draw_frame(&self, painter: &mut Painter, placement: Placement, _: Clock) {
        self.frame.draw(painter, placement);
    }

    fn draw_beyond(&self, painter: &mut Painter, board: Transform, clock: Clock) {
        self.top_bar.draw_flights(painter, board, &self.state, &self.items, clock);
    }

    fn draw_overlay(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        let is_there = |cell| self.state.tile(cell).filling != Filling::Gap;
        for cell in self.grid().cells().filter(|&cell| !self.suggested.is_empty() && is_there(cell)) {
            let area = self.grid().area(cell, cell, placement);
            if self.suggested.contains(&cell) {
                painter.plate(Sprite::Outline, area, placement.scale * 0.35, gold());
            } else {
                let overhang = if !is_there(Cell::new(cell.x, cell.y + 1)) {
                    (self.extent() - self.grid().size()).y / 2.0 * placement.scale
                } else {
                    0.0
                };
                let piece = Area { top: area.top - overhang, height: area.height + overhang, ..area };
                painter.gradient(piece, faded(night(), 0.5), faded(night(), 0.5));
            }
        }
        self.grid().draw_cursor(painter, self.cursor, placement);
        let top = placement.origin - vec2(0.0, self.extent().y * placement.scale / 2.0);
        if let Some(start) = self.shuffle.filter(|&start| (start..start + SHUFFLE_TIME).contains(&clock.now)) {
            draw_banner(painter, &tr!("blast-shuffling"), top, start..start + SHUFFLE_TIME, clock);
        }
        if let Encore::Running { since, .. } = self.top_bar.encore {
            draw_banner(painter, &tr!("blast-encore"), top, since..Time::MAX, clock);
        }
    }

    fn spotlight(&self, tip: Tip) -> Vec<Area> {
        let square = |cell| Area::square(self.grid().centre(cell), 1.0);
        tips::lit_by(tip, &self.state).into_iter().map(square).collect()
    }

    fn celebrate(&mut self, Clock { now, calm }: Clock) -> bool {
        let (spare, mut events) = (self.state.moves_left(), Events::default());
        if self.top_bar.encore.may_begin(self.top_bar.moved, now) && spare > 0 && !calm {
            let (armed, cells) = self.state.with_spare_moves_as_rockets();
            self.at_rest(now).arm(&cells, &armed);
            self.state = armed;
            self.top_bar.encore = Encore::Running { since: now, spare };
            return true;
        }
        let mut after = self.state.clone();
        if !self.top_bar.encore.may_fire(self.top_bar.moved, now) || !after.set_off_a_special(&mut events) {
            self.top_bar.encore = Encore::Over;
            return false;
        }
        self.at_rest(now).play(&events, &after);
        self.state = after;
        true
    }

    fn tips(&self) -> Vec<Tip> {
        tips::tips(&self.state, self.state.moves_left() == self.move_count)
    }

    fn ending(&self) -> Ending {
        match self.state.moves_left() {
            _ if self.state.status() == Status::Won => Ending::new(tr!("blast-won"), tr!("blast-won-reason")),
            0 => Ending::new(tr!("out-of-moves"), leftovers::describe(&self.state)),
            _ => Ending::new(tr!("blast-stuck"), tr!("blast-stuck-reason")),
        }
    }
}

/// The banner springs in at the start of its time, and fades at the end.
fn draw_banner(painter: &mut Painter, words: &str, centre: Vec2, time: Range<Time>, clock: Clock) {
    let first = painter.quads.len();
    painter.themed(&theme().banner, Area::around(centre, 760.0, 130.0), 56.0);
    painter.fitted_text(words, centre - vec2(0.0, 6.0), 680.0, TextStyle::new(64.0, WHITE).outlined(night()));
    let opacity = 1.0 - clock.eased(time.end - 0.15, 0.15, Ease::Linear);
    painter.transform_from(first, Placement::zoom(centre, clock.eased(time.start, 0.25, Ease::Spring)), opacity);
}
