//! Blast's side of the shared screens: taps and keys in, pictures and sounds out.

use std::sync::Arc;

use blastbox_rules::blast::{Blast, Effect, Move, Refusal};
use blastbox_rules::{Cell, Events, Game, Status};

use super::animator::{Animator, SHUFFLE_TIME};
use super::briefing::Briefing;
use super::counters::Counters;
use super::encore::Encore;
use super::fixtures::{Fixtures, Shown};
use super::portrait::Portrait;
use super::top_bar::TopBar;
use super::{Timings, hammer, leftovers, look, overlay, tips};
use crate::animation::{Animation, Clock, Placed, Time};
use crate::audio::Sound;
use crate::games::Grid;
use crate::games::tap::Taps;
use crate::input::{Input, Key};
use crate::items::Items;
use crate::render::{Area, Painter, Placement, Transform, Vec2, vec2};
use crate::session::{Ending, PadButton, Presentation, Scores, Target, Tip, View};
use crate::text::{Message, tr};
use crate::ui::{Decoration, Flow, space};

/// The size of a piece that a finger is on.
const PRESSED: f32 = 0.9;
/// What a spout adds to a board's height. The rest of it stands in the layout's own margin.
const SPOUT_ROOM: f32 = 0.7;
/// A quick player's next tap is on its way when the winning move is made. One that comes this soon skips nothing.
const STRAY_TAP_TIME: Time = 0.6;

pub struct BlastView {
    animation: Animation,
    fixtures: Fixtures,
    /// Room for the largest of the level's boards, so that the cells keep their size from one to the next.
    extent: Vec2,
    move_count: u16,
    timings: Timings,
    /// The state that the animation ends in.
    state: Blast,
    items: Arc<Items>,
    top_bar: TopBar,
    portrait: Portrait,
    taps: Taps<Cell>,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    /// The pieces that the hint on show would play.
    suggested: Vec<Cell>,
    /// The player has picked up the hammer, so the next cell that is chosen is hit.
    has_picked_hammer: bool,
}

impl BlastView {
    pub fn new(opening: &Blast, timings: Timings, items: Arc<Items>) -> Self {
        let sizes = opening.chamber_sizes();
        let largest = sizes.iter().fold(Vec2::zeros(), |largest, &size| largest.sup(&Grid::new(size).extent()));
        let may_have_spouts = sizes.len() > 1 || opening.spouts().next().is_some();
        Self {
            animation: Default::default(),
            fixtures: Fixtures::of(opening),
            extent: largest + vec2(0.0, if may_have_spouts { SPOUT_ROOM } else { 0.0 }),
            move_count: opening.moves_left(),
            timings,
            state: opening.clone(),
            items,
            top_bar: TopBar::new(opening),
            portrait: Portrait::default(),
            taps: Default::default(),
            cursor: Default::default(),
            suggested: Default::default(),
            has_picked_hammer: false,
        }
    }

    fn grid(&self) -> Grid {
        look::grid(&self.state)
    }

    fn at_rest(&mut self, now: Time) -> Animator<'_> {
        self.fixtures.rest(&self.state);
        self.top_bar.finished = None;
        self.top_bar.briefing.iter_mut().for_each(|briefing| briefing.hurry(now));
        Animator::begin(&mut self.animation, &mut self.top_bar.counters, self.timings, &self.state, now)
    }

    /// With no move left the hammer is all that there is, and needs no picking up.
    fn holds_hammer(&self) -> bool {
        self.has_picked_hammer || self.state.has_only_hammers()
    }

    fn move_on(&self, cell: Cell) -> Move {
        if self.holds_hammer() { Move::Hammer(cell) } else { Move::Tap(cell) }
    }

    /// Shows this state from now on, with nothing picked or suggested.
    fn take_up(&mut self, state: &Blast) {
        self.state = state.clone();
        self.top_bar.follow(state);
        self.suggested.clear();
        self.has_picked_hammer = false;
        self.taps.cancel();
        self.cursor = self.cursor.map(|Cell { x, y }| Cell::new(x.min(state.width() - 1), y.min(state.height() - 1)));
    }

    /// Ends all that earlier moves were still to show.
    fn skip(&mut self, now: Time) {
        self.top_bar.counters = Counters::default();
        self.animation.cut(now);
        self.at_rest(now);
    }

    /// The cell of the piece that was drawn at a point. All of a large piece stands for its corner.
    fn cell_at(&self, point: Vec2, drawn: Clock) -> Option<Cell> {
        let is_there = |&corner: &Cell| Area::square(look::box_centre(self.grid().centre(corner)), 2.0).contains(point);
        let large = self
            .state
            .chalice_boxes()
            .map(|chalices| chalices.cell)
            .chain(look::boss_corner(&self.state))
            .find(is_there);
        // A hammer can also mow the grass of an empty cell.
        let is_bare = |&cell: &Cell| {
            self.state.piece(cell).is_none() && Area::square(self.grid().centre(cell), 1.0).contains(point)
        };
        let bare = || self.grid().cells().filter(|_| self.holds_hammer()).find(is_bare);
        large.or_else(|| self.animation.piece_at(point, drawn)).or_else(bare).filter(|_| self.grid().contains(point))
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
        self.take_up(state);
        (self.portrait, self.top_bar.encore, self.top_bar.briefing) = Default::default();
        self.skip(now);
    }

    fn introduce(&mut self, state: &Blast, events: &Events<Effect>, now: Time) {
        self.state = state.clone();
        self.fixtures.moments = self.at_rest(now).introduce(events, state);
        let briefing = Briefing::over(self.grid().size(), now);
        self.top_bar.briefing = Some(briefing);
        self.animation.hold_until(briefing.ends());
    }

    fn animate(&mut self, state: &Blast, events: &Events<Effect>, now: Time) {
        self.top_bar.counters.forget_the_past(now);
        let earlier_counts = self.top_bar.counters.counts.len();
        let moments = self.at_rest(now).play(events, state);
        if let Some(travel) = moments.travel {
            self.top_bar.finish(&self.state, travel.halfway());
        }
        self.fixtures.follow_move(&self.state, state, moments);
        self.portrait = Portrait::after(events, &self.state, now, self.animation.settles);
        self.take_up(state);
        self.top_bar.moved = now;
        self.follow_counters(earlier_counts);
        self.animation.stay_awake_until(self.portrait.ends() + 0.05);
    }

    fn rewind(&mut self, state: &Blast, now: Time) {
        let later = self.state.clone();
        self.rebuild(state, now);
        self.animation.restore(self.grid().cells().filter(|&cell| state.tile(cell) != later.tile(cell)), now);
        self.top_bar.moved = now;
    }

    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Move> {
        match input {
            Input::Press(_) | Input::Key(_) | Input::Cell(_) if self.state.status() == Status::Won => {
                // A second skip would begin the wait for the card anew, so that quick taps would hold it off.
                if now >= self.top_bar.moved + STRAY_TAP_TIME && !matches!(self.top_bar.encore, Encore::Skipped) {
                    self.top_bar.encore = Encore::Skipped;
                    self.skip(now);
                }
            }
            Input::Press(point) if self.taps.is_a_slip(point, now) => self.taps.cancel(),
            Input::Press(point) => {
                let is_hidden = self.top_bar.briefing.is_some_and(|briefing| briefing.hides(point, drawn));
                let cell = self.cell_at(point, drawn).filter(|_| !is_hidden);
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
            Input::Release(point) => return self.taps.release(point, now).map(|cell| self.move_on(cell)),
            Input::Cell(cell) => return Some(self.move_on(cell)),
            Input::Key(Key::Confirm) if self.cursor.is_some() => return self.cursor.map(|cell| self.move_on(cell)),
            Input::Key(Key::GiveUp) => return Some(Move::GiveUp).filter(|_| self.state.has_only_hammers()),
            Input::Key(Key::Hammer) => {
                let has_one = self.state.hammers().is_some_and(|hammers| hammers.count > 0);
                self.has_picked_hammer = has_one && !self.has_picked_hammer && self.state.status() == Status::Playing;
                self.suggested.clear();
                self.animation.sound(now, if has_one { Sound::Click } else { Sound::Refuse });
            }
            Input::Key(key) => {
                let hinted = self.suggested.first().copied().filter(|_| self.cursor.is_none());
                self.cursor = hinted.or(Some(self.grid().steer(self.cursor, key.direction().unwrap_or_default())));
            }
            _ => self.taps.cancel(),
        }
        None
    }

    fn refuse(&mut self, action: Move, _: Refusal, now: Time) {
        self.at_rest(now);
        self.animation.wiggle(action.cell(), now);
    }

    fn suggest(&mut self, action: Move, _: &[Move], now: Time) -> Tip {
        let cell = action.cell().unwrap_or_default();
        self.has_picked_hammer = matches!(action, Move::Hammer(_));
        let cells: Vec<_> = if self.has_picked_hammer { vec![cell] } else { self.state.group(cell).collect() };
        let text = if self.has_picked_hammer { Message("blast-hint-hammer") } else { Message("blast-hint") };
        self.at_rest(now);
        self.animation.beckon(cells.iter().copied(), now);
        self.suggested = cells;
        self.cursor = self.cursor.and(Some(cell));
        Tip { key: "blast.hint", text, target: Target::Board(self.grid().centre(cell)) }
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
        self.extent
    }

    fn top_bar(&self, flow: Flow, _: Scores, clock: Clock) -> Decoration<'_> {
        let mut portrait = self.portrait;
        portrait.finger = self.taps.pressed().map(|cell| self.grid().centre(cell).x);
        portrait.holds_hammer = self.holds_hammer();
        let settles = self.animation.settles;
        let rosie = space().background(move |painter, area| portrait.draw(painter, area, &self.state, settles, clock));
        self.top_bar.element(flow, &self.state, &self.items, rosie, clock)
    }

    fn draw_frame(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        self.fixtures.draw_frames(painter, placement, clock);
    }

    fn draw_beyond(&self, painter: &mut Painter, board: Transform, clock: Clock) {
        self.top_bar.draw_briefing(painter, board, &self.state, &self.items, clock);
        self.top_bar.draw_flights(painter, board, &self.state, &self.items, clock);
        self.top_bar.draw_spare_moves(painter, board, self.grid(), clock);
    }

    fn draw_overlay(&self, painter: &mut Painter, placement: Placement, clock: Clock) {
        let (grid, state) = (self.grid(), &self.state);
        self.fixtures.draw_gauges(
            painter,
            placement,
            Shown { state, items: &self.items, counters: &self.top_bar.counters },
            clock,
        );
        let top = placement.origin - vec2(0.0, grid.extent().y * placement.scale / 2.0);
        if !self.suggested.is_empty() {
            overlay::dim_all_but(painter, placement, state, |cell| self.suggested.contains(&cell));
            self.suggested
                .iter()
                .for_each(|&cell| overlay::outline(painter, placement, grid.area(cell, cell, placement)));
        } else if self.holds_hammer() && (self.has_picked_hammer || clock.now >= self.animation.settles) {
            overlay::dim_all_but(painter, placement, state, |cell| state.can_hammer(cell));
            let words = if state.has_only_hammers() { tr!("blast-hammer-last") } else { tr!("blast-hammer-aim") };
            overlay::draw_notice(painter, &words, 2.0 * placement.origin - top);
        }
        grid.draw_cursor(painter, self.cursor, placement);
        if let Some(start) =
            self.fixtures.moments.shuffle.filter(|&start| (start..start + SHUFFLE_TIME).contains(&clock.now))
        {
            overlay::draw_banner(painter, &tr!("blast-shuffling"), top, start..start + SHUFFLE_TIME, clock);
        }
        if self.top_bar.encore.fired(clock.now).is_some() {
            overlay::draw_notice(painter, &tr!("blast-encore"), 2.0 * placement.origin - top);
        }
        self.top_bar.encore.draw_stamp(painter, placement.origin, clock);
    }

    fn pad(&self) -> Vec<PadButton> {
        hammer::buttons(&self.state, self.holds_hammer())
    }

    fn spotlight(&self, tip: Tip) -> Vec<Area> {
        let square = |cell| Area::square(self.grid().centre(cell), 1.0);
        tips::lit_by(tip, &self.state).into_iter().map(square).collect()
    }

    fn celebrate(&mut self, Clock { now, calm }: Clock) {
        if !matches!(self.top_bar.encore, Encore::NotBegun) {
            return;
        }
        let word = match self.state.moves_left() {
            _ if self.state.fight().is_some() => tr!("blast-stamp-boss"),
            0 => tr!("blast-stamp-last-move"),
            _ => tr!("blast-stamp"),
        };
        let won = self.state.clone();
        let (left, rockets) = self.at_rest(now).celebrate(&won, calm);
        (self.state, self.top_bar.encore) = (left, Encore::Running { since: now, word, rockets });
    }

    fn counted(&self, now: Time) -> Option<u32> {
        self.top_bar.encore.fired(now)
    }

    fn tips(&self) -> Vec<Tip> {
        // The hand of a tip means a tap, which the hammer would take.
        if self.holds_hammer() {
            return Vec::new();
        }
        tips::tips(&self.state, self.state.moves_left() == self.move_count)
    }

    fn ending(&self) -> Ending {
        match self.state.moves_left() {
            _ if self.state.status() == Status::Won => Ending::new(tr!("blast-won"), String::new()),
            0 => Ending::new(tr!("out-of-moves"), leftovers::describe(&self.state)),
            _ => Ending::new(tr!("blast-stuck"), tr!("blast-stuck-reason")),
        }
    }
}
