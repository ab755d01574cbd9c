//! Row Match's side of the shared screens: swipes and keys in, pictures and sounds out.

use std::sync::Arc;

use blastbox_rules::rows::{Effect, Refusal, Rows, Swap};
use blastbox_rules::{Cell, Events, Game};

use super::Timings;
use super::values::values;
use crate::animation::{Animation, Change, Clock, EFFECTS_LAYER, Ease, HEAD_START, Time, effect, pulse, set, tween};
use crate::audio::Sound;
use crate::games::gauges::{Counter, Gauge, gauges};
use crate::games::{Grid, colours, draw_mark};
use crate::input::{Input, Key};
use crate::items::{Cue, Items, Pose};
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Figure, Painter, Placement, Sprite, TextStyle, Vec2, vec2};
use crate::session::{Ending, Presentation, Scores, Target, Tip, View};
use crate::text::{Message, thousands, tr};
use crate::ui::{Decoration, Flow, column};

/// How many cells a finger travels before it means a swap.
const SWIPE: f32 = 0.35;
const FEW_MOVES: u16 = 5;
const POINTS_TIME: Time = 0.8;

pub struct RowsView {
    animation: Animation,
    items: Arc<Items>,
    timings: Timings,
    /// The state that the animation ends in.
    state: Rows,
    moves: Counter,
    score: Counter,
    /// The rows that the last move completed, each with its points and its moment.
    completed: Vec<(u8, u32, Time)>,
    /// The cube that waits for its partner.
    picked: Option<Cell>,
    /// Where the finger that is down began, and the cube that was picked before it.
    swipe: Option<(Vec2, Option<Cell>)>,
    cursor: Option<Cell>,
    suggested: Option<Swap>,
}

impl RowsView {
    pub fn new(opening: &Rows, timings: Timings, items: Arc<Items>) -> Self {
        let (moves, score, state) = (Counter::new(0), Counter::new(0), opening.clone());
        Self {
            animation: Default::default(),
            items,
            timings,
            state,
            moves,
            score,
            completed: Default::default(),
            picked: Default::default(),
            swipe: Default::default(),
            cursor: Default::default(),
            suggested: Default::default(),
        }
    }

    fn points(&self) -> u32 {
        self.state.score().unwrap_or(0)
    }

    fn grid(&self) -> Grid {
        Grid::new(self.state.size())
    }

    /// Sets out the cubes. Those of the rows that are being completed get their locks later.
    fn set_out(&mut self, now: Time) {
        self.animation.overlap(now);
        let grid = self.grid();
        for cell in grid.cells() {
            let Some(colour) = self.state.item(cell) else { continue };
            self.animation.add_piece(colours::cube(colour), Pose::PLAIN, Some(cell), grid.place(cell));
            if self.state.is_completed(cell.y) && self.completed.iter().all(|&(row, ..)| row != cell.y) {
                self.lock(cell, None);
            }
        }
    }

    fn lock(&mut self, cell: Cell, time: Option<Time>) {
        let (centre, layer) = (self.grid().centre(cell) - vec2(0.0, 0.04), self.grid().layer(cell));
        let seal = [(Sprite::Disc, 0.66, night()), (Sprite::IconLock, 0.44, gold())];
        for ((sprite, width, tint), above) in seal.into_iter().zip([0.1, 0.2]) {
            let figure = Figure::new(sprite, centre, width).tinted(tint).on_layer(layer + above);
            let actor = self.animation.timeline.effect(figure);
            if let Some(time) = time {
                actor.pop_in(time, 0.22);
            }
        }
    }

    fn slide(&mut self, from: Cell, to: Cell, is_in_front: bool, now: Time) {
        let (grid, seconds) = (self.grid(), self.timings.swap_time);
        if let Some(cube) = self.animation.resting_in(to) {
            let slide = tween(seconds, Ease::InOut, Change::MoveTo(grid.centre(to)));
            cube.play(now - HEAD_START, set(Change::MoveTo(grid.centre(from))).then(slide));
            cube.play(now, pulse(seconds, if is_in_front { 1.18 } else { 0.85 }));
            if is_in_front {
                cube.play(
                    now,
                    set(Change::Layer(EFFECTS_LAYER)).then(set(Change::Layer(grid.layer(to))).after(seconds)),
                );
            }
        }
        self.animation.cue(to, Cue::Land, now + seconds);
        self.animation.hold_until(now + seconds);
    }

    fn complete(&mut self, row: u8, start: Time) {
        let grid = self.grid();
        for cell in (0..grid.width).map(|x| Cell::new(x, row)) {
            let time = start + self.timings.lock_time * Time::from(cell.x) / Time::from(grid.width);
            if let Some(cube) = self.animation.resting_in(cell) {
                cube.play(time, pulse(0.25, 1.25));
            }
            self.animation.cue(cell, Cue::Break, time);
            self.lock(cell, Some(time));
        }
        let beam = effect(Sprite::Glow, vec2(0.0, grid.centre(Cell::new(0, row)).y), 1.0).tinted(gold());
        self.animation.timeline.flash(beam.sized(vec2(grid.size().x, 1.2)), 1.5, start, 0.45);
        self.animation.sound(start, Sound::Row);
        self.animation.hold_until(start + self.timings.lock_time + 0.25);
    }

    fn pick(&mut self, cell: Option<Cell>, now: Time) {
        self.picked = cell.filter(|cell| !self.state.is_completed(cell.y));
        if cell != self.picked {
            self.animation.wiggle(cell, now);
        }
    }

    /// A tap on a cube beside the one picked earlier makes a swap. One on the same cube puts it down.
    fn tap(&mut self, earlier: Cell) -> Option<Swap> {
        let cell = self.picked.take_if(|cell| *cell == earlier || cell.beside().any(|next| next == earlier))?;
        (cell != earlier).then_some(Swap(earlier, cell))
    }

    fn swap_picked(&mut self, direction: Vec2) -> Option<Swap> {
        let cell = self.picked.take()?;
        Some(Swap(cell, self.grid().beside(cell, direction)))
    }
}

impl View for RowsView {
    type Game = Rows;

    fn rebuild(&mut self, state: &Rows, now: Time) {
        self.state = state.clone();
        self.moves = Counter::new(state.moves_left().into());
        self.score = Counter::new(self.points());
        self.picked = None;
        self.swipe = None;
        self.suggested = None;
        self.completed.clear();
        self.animation.cut(now);
        self.set_out(now);
    }

    fn animate(&mut self, state: &Rows, events: &Events<Effect>, now: Time) {
        let (arrives, mut rows) = (now + self.timings.swap_time, Vec::new());
        for effect in events.effects() {
            if let Effect::Completed { row, points, .. } = *effect {
                rows.push((row, points, arrives));
            }
        }
        self.state = state.clone();
        self.completed = rows;
        self.suggested = None;
        self.set_out(now);
        for effect in events.effects() {
            match *effect {
                Effect::Swapped(Swap(one, other)) => {
                    self.slide(one, other, true, now);
                    self.slide(other, one, false, now);
                    self.animation.sound(now, Sound::Swap);
                    self.cursor = self.cursor.and(Some(other));
                }
                Effect::Completed { row, .. } => self.complete(row, arrives),
            }
        }
        self.moves.count_to(state.moves_left().into(), now);
        self.score.count_to(self.points(), arrives);
    }

    fn rewind(&mut self, state: &Rows, now: Time) {
        let later = self.state.clone();
        self.rebuild(state, now);
        self.animation.restore(self.grid().cells().filter(|&cell| state.item(cell) != later.item(cell)), now);
    }

    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Swap> {
        match input {
            Input::Press(point) => {
                let cell = self.animation.piece_at(point, drawn);
                if now < self.animation.settles {
                    self.completed.clear();
                    self.set_out(now);
                }
                self.cursor = None;
                self.swipe = Some((point, self.picked));
                self.pick(cell, now);
                None
            }
            Input::Drag(point) | Input::Release(point) => {
                let ((start, earlier), is_release) = (self.swipe?, matches!(input, Input::Release(_)));
                let (way, mut direction) = (point - start, Vec2::zeros());
                direction[way.iamax()] = way[way.iamax()].signum();
                self.swipe.take_if(|_| is_release || way.amax() >= SWIPE)?;
                if way.amax() >= SWIPE { self.swap_picked(direction) } else { self.tap(earlier?) }
            }
            Input::Cell(cell) => {
                let earlier = self.picked;
                self.pick(Some(cell), now);
                self.tap(earlier?)
            }
            Input::Key(Key::Confirm) if self.cursor.is_some() => {
                self.pick(self.cursor.filter(|_| self.picked.is_none()), now);
                None
            }
            Input::Key(key) => {
                let direction = key.direction().unwrap_or_default();
                if self.picked.is_some() && key.direction().is_some() {
                    return self.swap_picked(direction);
                }
                let hinted = self.suggested.filter(|_| self.cursor.is_none()).map(|Swap(one, _)| one);
                self.cursor = hinted.or(Some(self.grid().steer(self.cursor, direction)));
                None
            }
            _ => {
                self.picked = None;
                self.swipe = None;
                None
            }
        }
    }

    fn refuse(&mut self, Swap(one, other): Swap, _: Refusal, now: Time) {
        self.animation.wiggle([one].into_iter().chain(Some(other).filter(|&other| other != one)), now);
    }

    fn suggest(&mut self, swap @ Swap(one, other): Swap, _: &[Swap], now: Time) -> Tip {
        self.animation.beckon([one, other], now);
        self.suggested = Some(swap);
        self.picked = None;
        self.cursor = self.cursor.and(Some(one));
        let target = (self.grid().centre(one) + self.grid().centre(other)) / 2.0;
        Tip { key: "rows.hint", text: Message("rows-hint"), target: Target::Board(target) }
    }
}

impl Presentation for RowsView {
    fn animation(&self) -> &Animation {
        &self.animation
    }

    fn animation_mut(&mut self) -> &mut Animation {
        &mut self.animation
    }

    fn extent(&self) -> Vec2 {
        self.grid().extent()
    }

    fn picked(&self) -> Option<Cell> {
        self.picked
    }

    fn top_bar(&self, flow: Flow, scores: Scores, clock: Clock) -> Decoration<'_> {
        let moves = self.moves.gauge(tr!("gauge-moves"), clock).alarming(self.state.moves_left() <= FEW_MOVES);
        let next_star = Gauge::new(tr!("next-star-gauge"), scores.next_mark.map_or(tr!("no-value"), thousands));
        let numbers = [moves, self.score.gauge(tr!("score"), clock), next_star, Gauge::best(scores)];
        column([gauges(flow, numbers), values(&self.items, self.grid().width, flow)]).gap(6.0).grow(1.0)
    }

    fn draw_overlay(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        let grid = self.grid();
        let row_area = |row| grid.area(Cell::new(0, row), Cell::new(grid.width - 1, row), placement);
        for row in (0..grid.height).filter(|&row| self.state.is_completed(row)) {
            let since = self.completed.iter().find(|done| done.0 == row).map_or(Time::MIN, |done| done.2);
            let tint = faded(gold(), clock.eased(since, self.timings.lock_time, Ease::Linear));
            painter.outline(row_area(row).grown(4.0), placement.scale * 0.4, tint);
        }
        for &(row, points, since) in &self.completed {
            if (since..since + POINTS_TIME).contains(&clock.now) {
                let (first, centre) = (painter.quads.len(), row_area(row).centre());
                let rise = vec2(0.0, -90.0 * clock.eased(since, POINTS_TIME, Ease::Out));
                painter.text(
                    &format!("+{}", thousands(points)),
                    centre + rise,
                    TextStyle::new(110.0, WHITE).outlined(night()),
                );
                let opacity = 1.0 - clock.eased(since + POINTS_TIME - 0.2, 0.2, Ease::Linear);
                painter.transform_from(first, Placement::zoom(centre, clock.eased(since, 0.2, Ease::Spring)), opacity);
            }
        }
        grid.draw_cursor(painter, self.cursor, placement);
        for Swap(one, other) in self.suggested.into_iter().chain(self.picked.map(|cell| Swap(cell, cell))) {
            draw_mark(painter, grid.area(one, other, placement), placement, gold());
        }
    }

    fn tips(&self) -> Vec<Tip> {
        let grid = self.grid();
        let in_row = |row| Target::Board(grid.centre(Cell::new((grid.width - 1) / 2, row)));
        let swap = Tip { key: "rows.swap", text: Message("rows-tip-swap"), target: in_row(1) };
        let locked = (0..grid.height).find(|&row| self.state.is_completed(row));
        let lock = |row| Tip { key: "rows.lock", text: Message("rows-tip-lock"), target: in_row(row) };
        [swap].into_iter().chain(locked.map(lock)).collect()
    }

    fn ending(&self) -> Ending {
        match (self.state.moves_left(), self.state.swaps_to_a_row()) {
            _ if (0..self.grid().height).all(|row| self.state.is_completed(row)) => {
                Ending::new(tr!("rows-all-done"), tr!("rows-all-done-reason"))
            }
            // With a score the level is passed, and a complaint would clash with the cheer that follows.
            _ if self.points() > 0 => Ending::new(tr!("rows-finished"), tr!("rows-finished-reason")),
            (0, _) => Ending::new(tr!("out-of-moves"), tr!("rows-out-of-moves-reason")),
            (left, Some(needed)) => {
                Ending::new(tr!("rows-too-few"), tr!("rows-too-few-reason", needed = needed, left = left))
            }
            (_, None) => Ending::new(tr!("rows-no-row"), tr!("rows-no-row-reason")),
        }
    }
}
