//! Turns a move's events into tweens: which piece goes where, and when.

use std::collections::HashMap;

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Colour, Event, Explosion, Item, Reach};

use super::explosions::Chain;
use super::{Timings, look};
use crate::draw::{Figure, Sprite, vec2};
use crate::motion::{Actor, Change, Ease, Time};
use crate::sound::Sound;
use crate::stage::{EFFECTS_LAYER, Grid, Role, Show};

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

pub struct Choreographer<'a> {
    pub show: &'a mut Show,
    beats: &'a mut Beats,
    pub grid: Grid,
    pub tuning: Timings,
    /// Which actor is in each cell, at the point of the move that has been reached.
    cast: HashMap<Cell, usize>,
}

impl<'a> Choreographer<'a> {
    /// Ends the running animation, and sets out a state's pieces at rest.
    pub fn begin(show: &'a mut Show, beats: &'a mut Beats, tuning: Timings, state: &Blast, now: Time) -> Self {
        show.cut(now);
        *beats = Beats::default();
        let mut choreographer = Self { show, beats, grid: look::grid(state), tuning, cast: HashMap::new() };
        for (cell, item, figure) in look::pieces(state) {
            choreographer.enter(cell, item, figure);
        }
        choreographer
    }

    /// Animates the way to `after`. Each phase starts when the one before has settled.
    pub fn play(mut self, events: &[Event], after: &Blast) {
        let start = self.show.settles;
        let chain = self.explode(events);
        self.blast(events, start);
        self.hit(events, &chain, start);
        self.fall(events);
        self.shuffle(events);
        self.update_badges(after);
    }

    /// Pops the opening board in, row by row. One that had to be shuffled is shown as it was before.
    pub fn introduce(mut self, events: &[Event], state: &Blast) {
        let start = self.show.settles;
        for event in events.iter().rev() {
            if let Event::Exchanged(one, other) = *event {
                self.exchange(one, other);
            }
        }
        for (&cell, &actor) in self.cast.iter().filter(|_| events.contains(&Event::Shuffled)) {
            let actor = &mut self.show.timeline.actors[actor];
            actor.set(start, Change::MoveTo(self.grid.centre(cell)));
            item_of(actor).map(|item| actor.set(start, Change::Become(look::sprite(item, false))));
        }
        self.show.pop_in_pieces();
        self.shuffle(events);
        self.update_badges(state);
    }

    fn piece(&mut self, cell: Cell) -> Option<&mut Actor<Role>> {
        Some(&mut self.show.timeline.actors[*self.cast.get(&cell)?])
    }

    fn enter(&mut self, cell: Cell, item: Item, figure: Figure) -> &mut Actor<Role> {
        self.cast.insert(cell, self.show.timeline.actors.len());
        self.show.place(item.token(), cell, figure)
    }

    /// Takes a piece off the board at `time`.
    fn remove(&mut self, cell: Cell, time: Time) -> Option<(Item, &mut Actor<Role>)> {
        self.show.hold_until(time);
        let actor = &mut self.show.timeline.actors[self.cast.remove(&cell)?];
        let item = item_of(actor)?;
        (actor.role, actor.leaves) = (Role::Piece { token: item.token(), rests: None }, time);
        Some((item, actor))
    }

    fn blast(&mut self, events: &[Event], start: Time) {
        let rocket = events.iter().find_map(|event| match *event {
            Event::RocketMade { at, axis } => Some((at, axis)),
            _ => None,
        });
        for event in events {
            match (*event, rocket) {
                (Event::Blasted { at }, Some((target, _))) => self.gather(at, target, start, self.tuning.gather_time),
                (Event::Blasted { at }, None) => self.burst(at, start, start + SWELL),
                _ => {}
            }
        }
        if let Some((at, axis)) = rocket {
            let (made, item) = (start + self.tuning.gather_time, Item::Rocket(axis));
            self.enter(at, item, self.grid.figure(at, look::sprite(item, false))).pop_in(made, 0.22);
            self.show.sound(start, Sound::Gather);
            self.sparkle(at, made);
            self.show.hold_until(made + 0.04);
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
        self.shatter(cell, item, end);
        self.beats.removals.push((end, item));
    }

    fn explode(&mut self, events: &[Event]) -> Chain {
        let start = self.show.settles;
        let explosions: Vec<_> = events.iter().filter_map(as_explosion).collect();
        let combo = explosions.first().filter(|first| first.reach == Reach::Combo).map(|first| first.centre);
        let fuse = if combo.is_some() { COMBO_WIND_UP } else { SWELL };
        let chain = Chain::new(explosions, start + fuse, self.tuning.rocket_speed);

        for event in events {
            if let (Event::Joined { at }, Some(centre)) = (*event, combo) {
                self.gather(at, centre, start, fuse * 0.4);
            }
        }
        for &(explosion, time) in &chain.explosions {
            if let Some((_, rocket)) = self.remove(explosion.centre, time) {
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
            }
            let flown = self.launch(explosion, start, time);
            self.show.hold_until(flown);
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
        if let Some(vase) = self.piece(cell) {
            vase.role = Role::Piece { token: Item::CrackedVase.token(), rests: Some(cell) };
            vase.set(time, Change::Become(Sprite::VaseCracked));
            vase.tween(time, 0.3, Ease::Wiggle, Change::Turn(0.25));
        }
        self.shatter(cell, Item::Vase, time);
    }

    fn fall(&mut self, events: &[Event]) {
        let start = self.show.settles;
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
        if self.show.settles > start {
            self.show.sound(self.show.settles, Sound::Land);
        }
    }

    fn spawn(&mut self, cell: Cell, colour: Colour, distance: u8, start: Time) {
        let (item, ceiling) = (Item::Cube(colour), self.grid.ceiling());
        let mut figure = self.grid.figure(cell, look::sprite(item, false));
        figure.centre -= vec2(0.0, f32::from(distance) + 0.2);
        let cube = self.enter(cell, item, figure);
        (cube.enters, cube.ceiling) = (start, Some(ceiling));
    }

    fn drop_to(&mut self, cell: Cell, distance: u8, start: Time) {
        let seconds = (2.0 * Time::from(distance) / self.tuning.gravity).sqrt();
        self.send(cell, start, seconds, Ease::In);
        self.show.hold_until(start + seconds);
        let squash = self.piece(cell).and_then(|actor| item_of(actor)).map(|item| self.show.item(item.token()).squash);
        if let (Some(actor), Some(squash)) = (self.piece(cell), squash) {
            actor.land(start + seconds, squash);
        }
    }

    /// Moves the piece that now belongs in a cell to it.
    fn send(&mut self, cell: Cell, start: Time, seconds: Time, ease: Ease) {
        let (place, layer) = (self.grid.centre(cell), self.grid.layer(cell));
        if let Some(actor) = self.piece(cell) {
            if let Role::Piece { rests, .. } = &mut actor.role {
                *rests = Some(cell);
            }
            actor.tween(start, seconds, ease, Change::MoveTo(place)).set(start, Change::Layer(layer));
        }
    }

    fn shuffle(&mut self, events: &[Event]) {
        if !events.contains(&Event::Shuffled) {
            return;
        }
        let start = self.show.settles + 0.2;
        let (leave, flight) = (start + 0.4, SHUFFLE_TIME - 0.5);
        for event in events {
            match *event {
                Event::Exchanged(one, other) => self.exchange(one, other),
                Event::Repainted { at, colour } => {
                    if let Some(cube) = self.piece(at) {
                        let item = Item::Cube(colour);
                        cube.role = Role::Piece { token: item.token(), rests: Some(at) };
                        cube.set(leave + flight / 2.0, Change::Become(look::sprite(item, false)));
                    }
                }
                _ => {}
            }
        }
        for cell in self.grid.cells() {
            let inwards = -self.grid.centre(cell) * 0.3;
            if !self.piece(cell).is_some_and(|actor| matches!(item_of(actor), Some(Item::Cube(_)))) {
                continue;
            }
            self.send(cell, leave, flight, Ease::InOut);
            if let Some(cube) = self.piece(cell) {
                cube.tween(leave, flight, Ease::Pulse, Change::MoveBy(inwards));
                cube.tween(leave, flight, Ease::Pulse, Change::Scale(0.7));
            }
        }
        self.show.sound(leave, Sound::Shuffle);
        self.beats.shuffle = Some(start);
        self.show.hold_until(leave + flight);
    }

    fn exchange(&mut self, one: Cell, other: Cell) {
        if let (Some(&first), Some(&second)) = (self.cast.get(&one), self.cast.get(&other)) {
            self.cast.extend([(one, second), (other, first)]);
        }
    }

    fn update_badges(&mut self, after: &Blast) {
        let time = self.show.settles;
        for (cell, _, figure) in look::pieces(after) {
            if let Some(actor) = self.piece(cell) {
                actor.set(time, Change::Become(figure.sprite));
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

fn item_of(actor: &Actor<Role>) -> Option<Item> {
    if let Role::Piece { token, .. } = actor.role { look::item_of(token) } else { None }
}
