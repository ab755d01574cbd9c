//! Which actor shows each part of the board, at the point of a move that has been reached.

use std::collections::HashMap;

use blastbox_rules::Cell;
use blastbox_rules::blast::Piece;

use super::items;
use super::look::{Part, Spot};
use crate::animation::{Actor, Animation, Change, EFFECTS_LAYER, Ease, Time, set, together, tween};
use crate::games::Grid;
use crate::items::{Cue, ItemKind, Pose};
use crate::render::Vec2;

pub struct BoardActors<'a> {
    pub animation: &'a mut Animation,
    pub grid: Grid,
    members: HashMap<Spot, Member>,
}

#[derive(Clone, Copy)]
struct Member {
    actor: usize,
    kind: ItemKind,
    /// Where it comes to rest.
    centre: Vec2,
}

impl<'a> BoardActors<'a> {
    pub fn new(animation: &'a mut Animation, grid: Grid) -> Self {
        Self { animation, grid, members: HashMap::new() }
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.members.contains_key(&spot)
    }

    pub fn kind(&self, spot: Spot) -> Option<ItemKind> {
        Some(self.members.get(&spot)?.kind)
    }

    pub fn actor(&mut self, spot: Spot) -> Option<&mut Actor> {
        Some(&mut self.animation.timeline.actors[self.members.get(&spot)?.actor])
    }

    pub fn enter(&mut self, Part { spot, kind, pose, place }: Part) -> &mut Actor {
        let rests = if let Spot::Piece(cell) | Spot::Ice(cell) = spot { Some(cell) } else { None };
        self.members.insert(spot, Member { actor: self.animation.timeline.actors.len(), kind, centre: place.centre });
        self.animation.add_piece(kind, pose, rests, place)
    }

    pub fn enter_piece(&mut self, cell: Cell, piece: Piece) -> &mut Actor {
        self.enter(Part {
            spot: Spot::Piece(cell),
            kind: items::kind(piece),
            pose: items::pose(piece),
            place: self.grid.place(cell),
        })
    }

    /// Takes a part off the board at `time`.
    pub fn remove(&mut self, spot: Spot, time: Time) -> Option<&mut Actor> {
        self.animation.hold_until(time);
        let member = self.members.remove(&spot)?;
        Some(self.animation.timeline.actors[member.actor].leave(time))
    }

    pub fn turn_into(&mut self, spot: Spot, kind: ItemKind, pose: Pose, time: Time) -> Option<&mut Actor> {
        self.animation.hold_until(time);
        self.members.get_mut(&spot)?.kind = kind;
        Some(self.actor(spot)?.play(time, set(Change::Become(kind, pose))))
    }

    /// Tells a part's item what happens to it, so that it plays its sound and throws its debris.
    pub fn cue(&mut self, spot: Spot, cue: Cue, time: Time) {
        if let Some(&Member { kind, centre, .. }) = self.members.get(&spot) {
            self.animation.cue_at(centre, kind, cue, time);
        }
    }

    /// Lets a part swell, and break at `end`.
    pub fn burst(&mut self, spot: Spot, start: Time, end: Time, growth: f32) {
        self.cue(spot, Cue::Break, end);
        if let Some(actor) = self.remove(spot, end) {
            actor.play(start, set(Change::Scale(1.08)).then(tween(end - start, Ease::Out, Change::Scale(growth))));
        }
    }

    /// Draws a piece into another cell, where it goes.
    pub fn gather(&mut self, cell: Cell, target: Cell, start: Time, seconds: Time) {
        let (from, to) = (self.grid.centre(cell), self.grid.centre(target));
        if let Some(actor) = self.remove(Spot::Piece(cell), start + seconds) {
            let gathering = together([
                set(Change::Layer(EFFECTS_LAYER)),
                set(Change::Scale(1.08)),
                tween(seconds * 0.6, Ease::Pulse, Change::MoveBy((from - to) * 0.18)),
                tween(seconds * 0.7, Ease::In, Change::MoveTo(to)).after(seconds * 0.3),
                tween(seconds, Ease::In, Change::Scale(0.7)),
            ]);
            actor.play(start, gathering);
        }
    }

    /// Gives each of two cells the other's piece, if it has one. [`Self::send`] moves them there.
    pub fn exchange(&mut self, one: Cell, other: Cell) {
        let [first, second] = [one, other].map(|cell| self.members.remove(&Spot::Piece(cell)));
        for (cell, member) in [(one, second), (other, first)] {
            let centre = self.grid.centre(cell);
            self.members.extend(member.map(|member| (Spot::Piece(cell), Member { centre, ..member })));
        }
    }

    /// Moves the piece that now belongs in a cell to it.
    pub fn send(&mut self, cell: Cell, start: Time, seconds: Time, ease: Ease) -> Option<&mut Actor> {
        let (place, layer) = (self.grid.centre(cell), self.grid.layer(cell));
        let actor = self.actor(Spot::Piece(cell))?.rest_in(Some(cell));
        Some(actor.play(start, tween(seconds, ease, Change::MoveTo(place)).with(set(Change::Layer(layer)))))
    }
}
