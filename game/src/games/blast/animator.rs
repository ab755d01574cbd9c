//! Turns a move's events into tweens: which piece goes where, and when.

use std::collections::HashMap;

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Colour, Event, Explosion, Item, Reach};

use super::effects::{self, Launch};
use super::explosions::Chain;
use super::{Timings, look};
use crate::animation::{Actor, Animation, Change, EFFECTS_LAYER, Ease, Time};
use crate::audio::Sound;
use crate::games::Grid;
use crate::items::{Cue, Pose};
use crate::render::{Figure, vec2};

/// How long a piece swells before it bursts.
const SWELL: Time = 0.07;
const COMBO_WIND_UP: Time = 0.4;
pub const SHUFFLE_TIME: Time = 1.2;

/// The moments of a move that the top bar and the overlay follow.
#[derive(Clone, Debug, Default)]
pub struct Beats {
    /// When each obstacle goes.
    pub removals: Vec<(Time, Item)>,
    pub shuffle: Option<Time>,
}

pub struct Animator<'a> {
    animation: &'a mut Animation,
    beats: &'a mut Beats,
    grid: Grid,
    timings: Timings,
    /// Which actor is in each cell, and as which item, at the point of the move that has been reached.
    cast: HashMap<Cell, (usize, Item)>,
}

impl<'a> Animator<'a> {
    /// Ends the running animation, and sets out a state's pieces at rest.
    pub fn begin(
        animation: &'a mut Animation,
        beats: &'a mut Beats,
        timings: Timings,
        state: &Blast,
        now: Time,
    ) -> Self {
        animation.cut(now);
        *beats = Beats::default();
        let mut animator = Self { animation, beats, grid: look::grid(state), timings, cast: HashMap::new() };
        for (cell, item, pose) in look::pieces(state) {
            animator.enter(cell, item, pose, animator.grid.place(cell));
        }
        animator
    }

    /// Animates the way to `after`. Each phase starts when the one before has settled.
    pub fn play(mut self, events: &[Event], after: &Blast) {
        let start = self.animation.settles;
        let chain = self.explode(events);
        self.blast(events, start);
        self.hit(events, &chain, start);
        self.fall(events);
        self.shuffle(events);
        self.update_badges(after);
    }

    /// Pops the opening board in, row by row. One that had to be shuffled is shown as it was before.
    pub fn introduce(mut self, events: &[Event], state: &Blast) {
        let start = self.animation.settles;
        for event in events.iter().rev() {
            if let Event::Exchanged(one, other) = *event {
                self.exchange(one, other);
            }
        }
        for (&cell, &(actor, item)) in self.cast.iter().filter(|_| events.contains(&Event::Shuffled)) {
            let actor = &mut self.animation.timeline.actors[actor];
            actor.set(start, Change::MoveTo(self.grid.centre(cell)));
            actor.set(start, Change::Become(look::kind(item), Pose::Plain));
        }
        self.animation.pop_in_pieces();
        self.shuffle(events);
        self.update_badges(state);
    }

    fn piece(&mut self, cell: Cell) -> Option<&mut Actor> {
        Some(&mut self.animation.timeline.actors[self.cast.get(&cell)?.0])
    }

    fn enter(&mut self, cell: Cell, item: Item, pose: Pose, place: Figure) -> &mut Actor {
        self.cast.insert(cell, (self.animation.timeline.actors.len(), item));
        self.animation.add_piece(look::kind(item), pose, Some(cell), place)
    }

    /// Takes a piece off the board at `time`.
    fn remove(&mut self, cell: Cell, time: Time) -> Option<(Item, &mut Actor)> {
        self.animation.hold_until(time);
        let (actor, item) = self.cast.remove(&cell)?;
        Some((item, self.animation.timeline.actors[actor].leave(time)))
    }

    fn turn_into(&mut self, cell: Cell, item: Item, time: Time) -> Option<&mut Actor> {
        self.cast.get_mut(&cell)?.1 = item;
        Some(self.piece(cell)?.set(time, Change::Become(look::kind(item), Pose::Plain)))
    }

    fn blast(&mut self, events: &[Event], start: Time) {
        let rocket = events.iter().find_map(|event| match *event {
            Event::RocketMade { at, axis } => Some((at, axis)),
            _ => None,
        });
        for event in events {
            match (*event, rocket) {
                (Event::Blasted { at }, Some((target, _))) => self.gather(at, target, start, self.timings.gather_time),
                (Event::Blasted { at }, None) => self.burst(at, start, start + SWELL),
                _ => {}
            }
        }
        if let Some((at, axis)) = rocket {
            let (made, item) = (start + self.timings.gather_time, Item::Rocket(axis));
            self.enter(at, item, Pose::Plain, self.grid.place(at)).pop_in(made, 0.22);
            self.animation.sound(start, Sound::Gather);
            effects::sparkle(self.animation, self.grid.centre(at), made);
            self.animation.hold_until(made + 0.04);
        }
    }

    /// Draws a piece into another cell, where it goes.
    fn gather(&mut self, cell: Cell, target: Cell, start: Time, seconds: Time) {
        let (from, to) = (self.grid.centre(cell), self.grid.centre(target));
        if let Some((_, actor)) = self.remove(cell, start + seconds) {
            actor
                .set(start, Change::Layer(EFFECTS_LAYER))
                .set(start, Change::Scale(1.08))
                .tween(start, seconds * 0.6, Ease::Pulse, Change::MoveBy((from - to) * 0.18))
                .tween(start + seconds * 0.3, seconds * 0.7, Ease::In, Change::MoveTo(to))
                .tween(start, seconds, Ease::In, Change::Scale(0.7));
        }
    }

    fn burst(&mut self, cell: Cell, start: Time, end: Time) {
        let Some((item, actor)) = self.remove(cell, end) else { return };
        actor.set(start, Change::Scale(1.08)).tween(start, end - start, Ease::Out, Change::Scale(1.1));
        self.animation.cue_at(self.grid.centre(cell), look::kind(item), Cue::Went, end);
        self.beats.removals.push((end, item));
    }

    fn explode(&mut self, events: &[Event]) -> Chain {
        let start = self.animation.settles;
        let explosions: Vec<_> = events.iter().filter_map(as_explosion).collect();
        let combo = explosions.first().filter(|first| first.reach == Reach::Combo).map(|first| first.centre);
        let fuse = if combo.is_some() { COMBO_WIND_UP } else { SWELL };
        let chain = Chain::new(explosions, start + fuse, self.timings.rocket_speed);

        for event in events {
            if let (Event::Joined { at }, Some(centre)) = (*event, combo) {
                self.gather(at, centre, start, fuse * 0.4);
            }
        }
        for &(explosion, time) in &chain.explosions {
            if let Some((item, rocket)) = self.remove(explosion.centre, time) {
                rocket.set((time - fuse).max(start), Change::Layer(EFFECTS_LAYER + 1.0));
                if explosion.reach == Reach::Combo {
                    rocket.tween(start, fuse, Ease::Spring, Change::Scale(2.4)).tween(
                        start,
                        fuse,
                        Ease::In,
                        Change::Turn(std::f32::consts::TAU),
                    );
                } else {
                    rocket.set(time - SWELL, Change::Scale(1.25));
                }
                let (kind, speed) = (look::kind(item), self.timings.rocket_speed);
                Launch { explosion, kind, tapped: start, time, speed }.play(self.animation, self.grid);
            }
        }
        chain
    }

    fn hit(&mut self, events: &[Event], chain: &Chain, start: Time) {
        let mut cracked = Vec::new();
        for event in events {
            match *event {
                Event::Cracked { at } => {
                    cracked.push(at);
                    self.crack(at, chain.hit(at, 0).unwrap_or(start + SWELL));
                }
                Event::Broken { at, .. } => {
                    let time = chain.hit(at, cracked.contains(&at).into()).unwrap_or(start + SWELL);
                    self.burst(at, time, time + 0.02);
                }
                _ => {}
            }
        }
    }

    fn crack(&mut self, cell: Cell, time: Time) {
        self.animation.cue(cell, Cue::Hit, time);
        if let Some(vase) = self.turn_into(cell, Item::CrackedVase, time) {
            vase.tween(time, 0.3, Ease::Wiggle, Change::Turn(0.25));
        }
    }

    fn fall(&mut self, events: &[Event]) {
        let start = self.animation.settles;
        let mut waiting = HashMap::new();
        for event in events {
            match *event {
                Event::Fell { from, to } => {
                    if let Some(actor) = self.cast.remove(&from) {
                        self.cast.insert(to, actor);
                        self.drop_to(to, from.y - to.y, start);
                    }
                }
                Event::Spawned { at, colour } => {
                    // A column's new cubes are stacked above the board, and fall as one.
                    let distance = *waiting.entry(at.x).or_insert(self.grid.height - at.y);
                    self.spawn(at, colour, distance, start);
                    self.drop_to(at, distance, start);
                }
                _ => {}
            }
        }
    }

    fn spawn(&mut self, cell: Cell, colour: Colour, distance: u8, start: Time) {
        let (item, ceiling) = (Item::Cube(colour), self.grid.ceiling());
        let mut figure = self.grid.place(cell);
        figure.centre -= vec2(0.0, f32::from(distance) + 0.2);
        let cube = self.enter(cell, item, Pose::Plain, figure);
        (cube.enters, cube.first.ceiling) = (start, Some(ceiling));
    }

    fn drop_to(&mut self, cell: Cell, distance: u8, start: Time) {
        let seconds = (2.0 * Time::from(distance) / self.timings.gravity).sqrt();
        self.send(cell, start, seconds, Ease::In);
        self.animation.hold_until(start + seconds);
        self.animation.cue(cell, Cue::Landed, start + seconds);
    }

    /// Moves the piece that now belongs in a cell to it.
    fn send(&mut self, cell: Cell, start: Time, seconds: Time, ease: Ease) {
        let (place, layer) = (self.grid.centre(cell), self.grid.layer(cell));
        if let Some(actor) = self.piece(cell) {
            actor.rest_in(Some(cell));
            actor.tween(start, seconds, ease, Change::MoveTo(place)).set(start, Change::Layer(layer));
        }
    }

    fn shuffle(&mut self, events: &[Event]) {
        if !events.contains(&Event::Shuffled) {
            return;
        }
        let start = self.animation.settles + 0.2;
        let (leave, flight) = (start + 0.4, SHUFFLE_TIME - 0.5);
        for event in events {
            match *event {
                Event::Exchanged(one, other) => self.exchange(one, other),
                Event::Repainted { at, colour } => {
                    self.turn_into(at, Item::Cube(colour), leave + flight / 2.0);
                }
                _ => {}
            }
        }
        for cell in self.grid.cells() {
            let inwards = -self.grid.centre(cell) * 0.3;
            if !matches!(self.cast.get(&cell), Some((_, Item::Cube(_)))) {
                continue;
            }
            self.send(cell, leave, flight, Ease::InOut);
            if let Some(cube) = self.piece(cell) {
                cube.tween(leave, flight, Ease::Pulse, Change::MoveBy(inwards));
                cube.tween(leave, flight, Ease::Pulse, Change::Scale(0.7));
            }
        }
        self.animation.sound(leave, Sound::Shuffle);
        self.beats.shuffle = Some(start);
        self.animation.hold_until(leave + flight);
    }

    fn exchange(&mut self, one: Cell, other: Cell) {
        if let (Some(&first), Some(&second)) = (self.cast.get(&one), self.cast.get(&other)) {
            self.cast.extend([(one, second), (other, first)]);
        }
    }

    fn update_badges(&mut self, after: &Blast) {
        let time = self.animation.settles;
        for (cell, item, pose) in look::pieces(after) {
            if let Some(actor) = self.piece(cell) {
                actor.set(time, Change::Become(look::kind(item), pose));
            }
        }
    }
}

fn as_explosion(event: &Event) -> Option<Explosion> {
    match *event {
        Event::Exploded(explosion) => Some(explosion),
        _ => None,
    }
}
