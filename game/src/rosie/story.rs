//! Turns events into beats, which play one after another. A quick player's moves queue up, and play faster.

use std::collections::VecDeque;

use blastbox_rules::rosie::{Block, Direction, Event, Kind, Spot};

use super::Timings;
use super::camera::{Camera, Vec3, point, way};
use super::cubes::material;
use super::room::Room;
use super::scenery::{Gait, Motion, Shift};
use crate::draw::palette::{GOLD, WHITE};
use crate::draw::{Sprite, vec2};
use crate::motion::{Clock, Ease, Time};
use crate::sound::Sound;
use crate::stage::{Show, effect};

/// What a cell or Rosie does during a beat.
#[derive(Clone, Copy, Debug)]
enum Act {
    Slide(Vec3, Ease),
    /// In an arc.
    Hop(Vec3),
    Flatten,
    Grow,
    /// By this share of its height.
    Squash(f32),
}

/// One reaction, from the room as it was before.
#[derive(Clone, Debug)]
pub struct Beat {
    room: Room,
    cells: Vec<(Spot, Act)>,
    rosie: Option<(Act, Gait)>,
    start: Time,
    seconds: Time,
}

impl Beat {
    /// The room and its motion, if one of the beats is playing.
    pub fn at(beats: &VecDeque<Self>, clock: Clock) -> Option<(&Room, Motion)> {
        let beat = beats.iter().find(|beat| clock.now < beat.start + beat.seconds)?;
        let eased = |ease| clock.eased(beat.start, beat.seconds, ease);
        let shift = |act| match act {
            Act::Slide(way, ease) => Shift { offset: way * eased(ease), ..Shift::default() },
            Act::Hop(way) => Shift {
                offset: way * eased(Ease::InOut) + Vec3::z() * 0.3 * way.norm() * eased(Ease::Pulse),
                ..Shift::default()
            },
            Act::Flatten => Shift {
                stretch: vec2(1.0 + 0.15 * eased(Ease::Out), 1.0 - 0.95 * eased(Ease::Out)),
                ..Shift::default()
            },
            Act::Grow => Shift { stretch: vec2(1.0, 1.0) * eased(Ease::Spring).max(0.01), ..Shift::default() },
            Act::Squash(share) => {
                Shift { stretch: vec2(1.0, 1.0) + vec2(0.5, -1.0) * share * eased(Ease::Pulse), ..Shift::default() }
            }
        };
        let (rosie, gait) = beat.rosie.map_or_else(Default::default, |(act, gait)| (shift(act), gait));
        let cells = beat.cells.iter().map(|&(spot, act)| (spot, shift(act))).collect();
        Some((&beat.room, Motion { cells, rosie, gait, marks: Vec::new() }))
    }

    pub fn is_over(&self, now: Time) -> bool {
        now >= self.start + self.seconds
    }
}

pub struct Storyteller<'a> {
    pub beats: &'a mut VecDeque<Beat>,
    pub show: &'a mut Show,
    /// As it is when the beats so far have played.
    pub room: Room,
    pub camera: Camera,
    pub timings: Timings,
    /// Below 1 while moves are queued.
    pub pace: Time,
}

impl Storyteller<'_> {
    pub fn tell(&mut self, events: &[Event]) {
        let is_at_once = |event: &Event| {
            matches!(
                event,
                Event::Walked { .. }
                    | Event::Carried { .. }
                    | Event::Moved { .. }
                    | Event::Crushed { .. }
                    | Event::Squeezed { .. }
            )
        };
        let is_a_fall = |event: &Event| matches!(event, Event::Fell { .. });
        for group in events.chunk_by(|a, b| is_at_once(a) && is_at_once(b) || is_a_fall(a) && is_a_fall(b)) {
            match &group[0] {
                Event::Turned(facing) => self.room.facing = *facing,
                Event::Fell { .. } => self.fall(group),
                Event::Split { pieces } => self.regroup(Kind::Goo, pieces),
                Event::Joined { kind, cells } => self.regroup(*kind, std::slice::from_ref(cells)),
                Event::Emerged { to } => {
                    self.sound(Sound::Goo);
                    self.beat(
                        Vec::new(),
                        Some((Act::Hop(self.way_to(*to)), Gait::Falling)),
                        self.timings.reaction_time,
                    );
                    self.room.rosie = Some(*to);
                }
                Event::Died => {
                    self.sound(Sound::Crush);
                    self.show.jolt = Some(self.show.settles);
                    self.show.hold_until(self.show.settles + 0.6);
                }
                Event::Steering(_) => self.sound(Sound::Shine),
                _ => self.shove(group),
            }
        }
    }

    /// The step, the blocks that move, and what gives way to them. Squeezed goo comes out afterwards.
    fn shove(&mut self, events: &[Event]) {
        let (mut acts, mut fates, mut rosie, mut goes_to) = (Vec::new(), Vec::new(), None, self.room.rosie);
        for event in events {
            match *event {
                Event::Walked { to, is_pushing } => {
                    let way = self.way_to(to);
                    rosie = Some(if is_pushing {
                        (Act::Slide(way, Ease::InOut), Gait::Pushing)
                    } else {
                        (Act::Hop(way), Gait::Walking)
                    });
                    goes_to = Some(to);
                    self.sound(if is_pushing { Sound::Push } else { Sound::Step });
                }
                Event::Carried { to } => {
                    (rosie, goes_to) = (Some((Act::Slide(self.way_to(to), Ease::InOut), Gait::Falling)), Some(to))
                }
                Event::Moved { ref cells, direction } => {
                    acts.extend(cells.iter().map(|&cell| (cell, Act::Slide(way(direction), Ease::InOut))));
                    fates.extend(cells.iter().map(|&cell| (cell, Some(cell.step(direction)))));
                }
                Event::Crushed { ref cells } => {
                    cells.iter().for_each(|&cell| self.splash(Kind::Paper, cell, Sound::Crush));
                    acts.extend(cells.iter().map(|&cell| (cell, Act::Flatten)));
                    fates.extend(cells.iter().map(|&cell| (cell, None)));
                }
                Event::Squeezed { from, to } => {
                    self.splash(Kind::Goo, from, Sound::Goo);
                    acts.push((from, Act::Flatten));
                    fates.push((from, to));
                }
                _ => {}
            }
        }
        self.beat(acts, rosie, self.timings.step_time);
        self.room.rosie = goes_to;
        self.rearrange(&fates);

        let emerged =
            |event: &Event| if let Event::Squeezed { to, .. } = *event { Some((to?, Act::Grow)) } else { None };
        let growing: Vec<_> = events.iter().filter_map(emerged).collect();
        if !growing.is_empty() {
            self.beat(growing, None, self.timings.reaction_time);
        }
    }

    fn fall(&mut self, drops: &[Event]) {
        for (index, drop) in drops.iter().enumerate() {
            let Event::Fell { cells, with_rosie } = drop else { continue };
            let (ease, haste) = if index == 0 { (Ease::In, 1.0) } else { (Ease::Linear, 0.5) };
            let down = Act::Slide(way(Direction::Down), ease);
            let acts = cells.iter().map(|&cell| (cell, down)).collect();
            self.beat(acts, with_rosie.then_some((down, Gait::Falling)), self.timings.fall_time * haste);
            self.rearrange(&cells.iter().map(|&cell| (cell, Some(cell.step(Direction::Down)))).collect::<Vec<_>>());
            self.room.rosie = self.room.rosie.map(|spot| if *with_rosie { spot.step(Direction::Down) } else { spot });
        }
        let Some(Event::Fell { cells, with_rosie }) = drops.last() else { return };
        let squash = |token| Act::Squash(self.show.item(token).squash);
        let landed = cells.iter().map(|cell| cell.step(Direction::Down));
        let acts = landed.filter_map(|cell| Some((cell, squash(self.room.block_at(cell)?.kind.name())))).collect();
        let rosie = with_rosie.then(|| (squash("@"), Gait::Standing));
        self.sound(Sound::Land);
        self.beat(acts, rosie, self.timings.fall_time);
    }

    /// Blocks split or join.
    fn regroup(&mut self, kind: Kind, pieces: &[Vec<Spot>]) {
        let cells = pieces.concat();
        self.room.blocks.retain(|block| block.kind != kind || !block.cells.iter().any(|cell| cells.contains(cell)));
        self.room.blocks.extend(pieces.iter().map(|cells| Block { kind, cells: cells.clone() }));
        let (sound, tint) = if kind == Kind::Goo { (Sound::Goo, material(kind).line) } else { (Sound::Magnet, GOLD) };
        self.sound(sound);
        for &cell in &cells {
            let ring = effect(Sprite::Ring, self.camera.place(point(cell) + Vec3::z() / 2.0), 0.8).tinted(tint);
            self.show.flash(ring, 1.8, self.show.settles, 0.3);
        }
        let squash = Act::Squash(self.show.item(kind.name()).squash);
        self.beat(cells.into_iter().map(|cell| (cell, squash)).collect(), None, self.timings.reaction_time);
    }

    /// Moves cells to where they end up, all at once, and removes those that end up nowhere.
    fn rearrange(&mut self, fates: &[(Spot, Option<Spot>)]) {
        let fate = |cell: Spot| fates.iter().find(|&&(from, _)| from == cell).map_or(Some(cell), |&(_, to)| to);
        for block in &mut self.room.blocks {
            block.cells = block.cells.iter().copied().filter_map(fate).collect();
        }
    }

    fn splash(&mut self, kind: Kind, cell: Spot, sound: Sound) {
        let (sprite, tint) =
            if kind == Kind::Goo { (Sprite::Disc, material(kind).line) } else { (Sprite::ShardA, WHITE) };
        let fragment = effect(sprite, self.camera.place(point(cell) + Vec3::z() / 2.0), 0.22).tinted(tint);
        self.show.shatter(kind.name(), fragment, self.show.settles + self.timings.step_time * self.pace / 2.0);
        self.sound(sound);
    }

    fn way_to(&self, spot: Spot) -> Vec3 {
        point(spot) - point(self.room.rosie.unwrap_or(spot))
    }

    fn sound(&mut self, sound: Sound) {
        self.show.sound(self.show.settles, sound);
    }

    fn beat(&mut self, cells: Vec<(Spot, Act)>, rosie: Option<(Act, Gait)>, seconds: Time) {
        let (start, seconds) = (self.show.settles, seconds * self.pace);
        self.beats.push_back(Beat { room: self.room.clone(), cells, rosie, start, seconds });
        self.show.settles = start + seconds;
    }
}

#[cfg(test)]
mod tests {
    use blastbox_rules::rosie::Rosie;
    use blastbox_rules::{Attempt, Game, GameName};

    use super::*;
    use crate::assets::{level_paths, solution};

    fn sorted(room: &Room) -> Vec<Vec<Spot>> {
        let mut blocks: Vec<_> =
            room.blocks.iter().map(|block| block.cells.clone()).filter(|cells| !cells.is_empty()).collect();
        blocks.iter_mut().for_each(|cells| cells.sort());
        blocks.sort();
        blocks
    }

    /// Otherwise something would jump when the last beat ends.
    #[test]
    fn the_beats_of_every_shipped_solution_end_in_the_room_of_the_rules() {
        for path in level_paths(GameName::Rosie) {
            let win = solution(GameName::Rosie, path.file_stem().unwrap().to_str().unwrap()).unwrap();
            let win = Attempt::<Rosie>::resume(&win).unwrap();
            let mut state = win.opening().clone();
            for action in win.moves() {
                let (room, mut events) = (Room::of(&state), Vec::new());
                state.play(action, &mut events).unwrap();
                let (camera, timings) =
                    (Camera::new(room.size, 0.0), Timings { step_time: 1.0, fall_time: 1.0, reaction_time: 1.0 });
                let mut teller = Storyteller {
                    beats: &mut VecDeque::new(),
                    show: &mut Show::default(),
                    room,
                    camera,
                    timings,
                    pace: 1.0,
                };
                teller.tell(&events);
                assert_eq!(
                    (sorted(&teller.room), teller.room.rosie),
                    (sorted(&Room::of(&state)), Some(state.player())),
                    "{path:?}"
                );
            }
        }
    }
}
