//! The goals, Rosie and the moves left.

use std::cell::Cell;

use blastbox_rules::blast::{Blast, Goal};
use blastbox_rules::{Game, Status};

use super::briefing::Briefing;
use super::counters::{Counters, FLIGHT_TIME};
use super::encore::{self, Encore, SpareRocket};
use super::look;
use super::portrait::FEW_MOVES;
use crate::animation::{Clock, Ease, Time};
use crate::games::Grid;
use crate::items::{ItemKind, Items, Pose};
use crate::render::palette::{WHITE, alarm, gold, ink};
use crate::render::theme::theme;
use crate::render::{Area, Figure, Painter, Placement, Sprite, TextStyle, Transform, Vec2, vec2};
use crate::text::tr;
use crate::ui::widgets::draw_tick;
use crate::ui::widgets::themed;
use crate::ui::{Decoration, Element, Flow, column, row, space, text};

/// The room that a counter needs at its full size, and the width that it takes where there is more.
const COUNTER: Vec2 = vec2(160.0, 140.0);
const WIDEST_COUNTER: f32 = 190.0;
const EMBLEM: f32 = 116.0;
/// How much larger the goals are over the board.
const BRIEFING_ZOOM: f32 = 1.5;

#[derive(Clone, Debug)]
pub struct TopBar {
    pub counters: Counters,
    /// When the number of moves last changed.
    pub moved: Time,
    pub briefing: Option<Briefing>,
    pub encore: Encore,
    /// Where the goals' counters and the count of moves were last drawn.
    counters_area: Cell<Area>,
    moves_area: Cell<Area>,
    /// The index of the board in play, and what stands for each of its goals.
    emblems: (u8, Vec<ItemKind>),
    /// The counters of a board that has just been finished, and until when they are shown.
    pub finished: Option<(Vec<Counter>, Time)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Counter {
    goal: Goal,
    emblem: ItemKind,
    /// Once the move is over.
    left: u32,
}

fn emblems(state: &Blast) -> (u8, Vec<ItemKind>) {
    (state.chamber(), state.goals_left().map(|(goal, _)| look::emblem(goal, state)).collect())
}

impl TopBar {
    pub fn new(opening: &Blast) -> Self {
        Self {
            counters: Counters::default(),
            moved: Time::MIN,
            briefing: None,
            encore: Encore::default(),
            counters_area: Cell::default(),
            moves_area: Cell::default(),
            emblems: emblems(opening),
            finished: None,
        }
    }

    /// Takes up the goals of a state, if it is on another board.
    pub fn follow(&mut self, state: &Blast) {
        if self.emblems.0 != state.chamber() {
            self.emblems = emblems(state);
        }
    }

    /// Keeps showing a state's counters until `time`, by when they have all run down.
    pub fn finish(&mut self, state: &Blast, time: Time) {
        let counters = self.counters_of(state, Time::MAX).into_iter().map(|counter| Counter { left: 0, ..counter });
        self.finished = Some((counters.collect(), time));
    }

    fn finished_at(&self, now: Time) -> Option<&Vec<Counter>> {
        self.finished.as_ref().filter(|(_, until)| now < *until).map(|(counters, _)| counters)
    }

    fn counters_of(&self, state: &Blast, now: Time) -> Vec<Counter> {
        let own = state.goals_left().zip(&self.emblems.1).map(|((goal, left), &emblem)| Counter { goal, emblem, left });
        self.finished_at(now).cloned().unwrap_or_else(|| own.collect())
    }

    fn heading(&self, state: &Blast, now: Time) -> String {
        let number = state.chamber() + u8::from(self.finished_at(now).is_none());
        match state.chamber_sizes().len() {
            1 => tr!("gauge-goals"),
            count => tr!("blast-chamber", number = number, count = count),
        }
    }

    pub fn element<'a>(
        &'a self,
        flow: Flow,
        state: &'a Blast,
        items: &'a Items,
        rosie: Decoration<'a>,
        clock: Clock,
    ) -> Decoration<'a> {
        let counters = space().background(move |painter, area| self.draw_counters(painter, area, state, items, clock));
        // Beside the board the card is narrow, but may grow downwards.
        let rows = if flow == Flow::Row { 1 } else { state.goals_left().count().div_ceil(3).min(3) };
        let goals = card(self.heading(state, clock.now), counters, rows);
        let goals = if flow == Flow::Row { goals.fill() } else { goals.grow(1.0) };

        let colour = if state.moves_left() <= FEW_MOVES && state.status() != Status::Won { alarm() } else { ink() };
        let moves_left = state.moves_left() + self.encore.moves_waiting(clock.now);
        let count = text(moves_left.to_string(), TextStyle::new(120.0, colour));
        let count = count.zoomed(1.0 + 0.22 * clock.eased(self.moved, 0.2, Ease::Pulse), 1.0);
        let moves = card(tr!("gauge-moves"), count.background(|_, area| self.moves_area.set(area)), 1);
        let moves = if flow == Flow::Row { moves.width(236.0).stretched() } else { moves.grow(1.0) };
        let moves = row([rosie.width(186.0).stretched(), moves]).gap(10.0).stretched();
        Element::group(flow, [goals, if flow == Flow::Row { moves } else { moves.grow(1.0) }]).gap(10.0).grow(1.0)
    }

    fn draw_counters(&self, painter: &mut Painter, area: Area, state: &Blast, items: &Items, clock: Clock) {
        self.counters_area.set(area);
        if self.briefing.is_some_and(|briefing| briefing.is_on(clock)) {
            return;
        }
        let goals = self.counters_of(state, clock.now);
        let counter = |(&counter, place): (&Counter, Placement)| {
            let Counter { goal, left, .. } = counter;
            let bump = self.counters.changed(goal, clock.now).map_or(0.0, |time| clock.eased(time, 0.2, Ease::Pulse));
            let left = self.counters.shown(goal, left, clock.now);
            (Counter { left, ..counter }, Placement { scale: place.scale * (1.0 + 0.2 * bump), ..place })
        };
        draw_counters(painter, &goals.iter().zip(places(area, goals.len())).map(counter).collect::<Vec<_>>(), items);
    }

    /// Draws the goals over the board, and on their way from there to their counters.
    pub fn draw_briefing(&self, painter: &mut Painter, board: Transform, state: &Blast, items: &Items, clock: Clock) {
        let Some(briefing) = self.briefing.filter(|briefing| briefing.is_on(clock)) else { return };
        let ((size, flown), first) = (briefing.progress(clock), painter.quads.len());
        let card = Area::enclosing(&briefing.card.corners().map(|corner| board.outward(corner)));
        painter.themed(&theme().panel, card, 64.0);
        painter.transform_from(first, Placement::zoom(card.centre(), size), (1.0 - 2.5 * flown).max(0.0));

        let goals = self.counters_of(state, clock.now);
        let room = Area::around(Vec2::zeros(), card.width / BRIEFING_ZOOM - 40.0, card.height / BRIEFING_ZOOM);
        let on_the_card = Placement { origin: card.centre() - vec2(0.0, 10.0), scale: BRIEFING_ZOOM * size };
        let between = |(from, to): (Placement, Placement)| Placement {
            origin: from.origin.lerp(&to.origin, flown),
            scale: from.scale + (to.scale - from.scale) * flown,
        };
        let starts = places(room, goals.len()).map(|place| place.within(on_the_card));
        let places = starts.zip(places(self.counters_area.get(), goals.len())).map(between);
        if size > 0.5 {
            draw_counters(painter, &goals.into_iter().zip(places).collect::<Vec<_>>(), items);
        }
    }

    /// Draws each spare move on its way from its counter to the cube that it makes a rocket.
    pub fn draw_spare_moves(&self, painter: &mut Painter, board: Transform, grid: Grid, clock: Clock) {
        for &SpareRocket { cell, arrives, .. } in self.encore.rockets() {
            let (leaves, from) = (arrives - encore::FLIGHT_TIME, self.moves_area.get().centre());
            let Some(cell) = cell.filter(|_| (leaves..arrives).contains(&clock.now)) else { continue };
            let way = board.outward(grid.centre(cell)) - from;
            let head = from + way * clock.eased(leaves, encore::FLIGHT_TIME, Ease::In);
            let trail = Figure::new(Sprite::Streak, head - (head - from) * 0.25, 1.0).tinted(gold());
            painter.figure(trail.sized(vec2((head - from).norm() * 0.5, 60.0)).turned(way.y.atan2(way.x)));
            painter.sprite(Sprite::Spark, head, 110.0);
        }
    }

    /// Draws what is on its way from the board to its counter.
    pub fn draw_flights(&self, painter: &mut Painter, board: Transform, state: &Blast, items: &Items, clock: Clock) {
        let goals = self.counters_of(state, clock.now);
        let places: Vec<_> = places(self.counters_area.get(), goals.len()).collect();
        let cell = (board.outward(Vec2::x()) - board.outward(Vec2::zeros())).norm();
        for count in self.counters.counts.iter().filter(|count| clock.now < count.time && !clock.calm) {
            let Some((from, _)) = count.flight.filter(|&(_, since)| since <= clock.now) else { continue };
            let Some(index) = goals.iter().position(|counter| counter.goal == count.goal) else { continue };
            let counter = places[index];
            let eased = |ease| clock.eased(count.time - FLIGHT_TIME, FLIGHT_TIME, ease);
            // The piece dips before it speeds away, like a thing that is thrown.
            let dip = vec2(0.0, 0.9 * cell * eased(Ease::Pulse));
            let centre = board.outward(from).lerp(&counter.outward(vec2(-8.0, 0.0)), eased(Ease::In)) + dip;
            let width = cell * 0.65 + (EMBLEM * counter.scale - cell * 0.65) * eased(Ease::Linear);
            items.draw(painter, goals[index].emblem, Pose::PLAIN, centre, width * (1.0 + 0.25 * eased(Ease::Pulse)));
        }
    }
}

fn draw_counters(painter: &mut Painter, counters: &[(Counter, Placement)], items: &Items) {
    // All pictures before all numbers, as each change of atlas costs a draw call.
    for (counter, place) in counters {
        items.draw(painter, counter.emblem, Pose::PLAIN, place.outward(vec2(-8.0, 0.0)), EMBLEM * place.scale);
    }
    for (counter, place) in counters {
        let (corner, scale) = (place.outward(vec2(44.0, 40.0)), place.scale.max(0.6));
        match counter.left {
            0 => draw_tick(painter, corner, 74.0 * scale),
            left => painter.text(&left.to_string(), corner, TextStyle::new(62.0 * scale, WHITE).outlined(ink())),
        }
    }
}

fn card<'a>(heading: String, contents: Decoration<'a>, rows: usize) -> Decoration<'a> {
    let parts = column([text(heading, TextStyle::new(44.0, ink())), contents.height(146.0 * rows as f32).shrink()]);
    parts.padding(0.0, 20.0, 14.0).stretched().shrink().background(themed(&theme().top_bar, 64.0))
}

/// Sets any number of counters in as many rows as make them largest.
fn places(area: Area, count: usize) -> impl Iterator<Item = Placement> {
    let scale_with = |rows: usize| {
        (area.width / (count.div_ceil(rows) as f32 * COUNTER.x)).min(area.height / (rows as f32 * COUNTER.y)).min(1.0)
    };
    let rows = (1..=count).rev().max_by(|&a, &b| scale_with(a).total_cmp(&scale_with(b))).unwrap_or(1);
    let (scale, columns) = (scale_with(rows), count.div_ceil(rows).max(1));
    let pitch = vec2(WIDEST_COUNTER.min(area.width / columns as f32), COUNTER.y * scale);
    (0..count).map(move |index| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let steps = vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32 - (rows - 1) as f32 / 2.0);
        Placement { origin: area.centre() + steps.component_mul(&pitch), scale }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_counters_fits_without_overlap() {
        let area = Area::new(0.0, 0.0, 630.0, 146.0);
        for count in 1..=blastbox_rules::blast::Goal::all().count() {
            let boxes: Vec<_> = places(area, count).map(|place| place.area(COUNTER * 0.99)).collect();
            assert_eq!(boxes.len(), count);
            for (index, counter) in boxes.iter().enumerate() {
                assert!(counter.corners().into_iter().all(|corner| area.contains(corner)), "{count}");
                assert!(boxes[..index].iter().all(|other| !counter.corners().into_iter().any(|it| other.contains(it))));
            }
        }
    }
}
