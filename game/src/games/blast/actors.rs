//! Which actor shows each part of the board, at the point of a move that has been reached.

use std::collections::HashMap;

use blastbox_rules::Cell;
use blastbox_rules::blast::{BossLook, Piece};

use super::items;
use super::look::{self, Part, Spot};
use crate::animation::{Actor, Animation, Change, EFFECTS_LAYER, Ease, Time, set, together, tween};
use crate::games::Grid;
use crate::items::{Cue, ItemKind, Pose};
use crate::render::Vec2;

pub struct BoardActors<'a> {
    pub animation: &'a mut Animation,
    pub grid: Grid,
    /// When the boss last winced in this move.
    pub winced: Option<Time>,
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
        Self { animation, grid, winced: None, members: HashMap::new() }
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.members.contains_key(&spot)
    }

    pub fn kind(&self, spot: Spot) -> Option<ItemKind> {
        Some(self.members.get(&spot)?.kind)
    }

    /// Where a part comes to rest.
    pub fn centre(&self, spot: Spot) -> Option<Vec2> {
        Some(self.members.get(&spot)?.centre)
    }

    pub fn spots(&self) -> Vec<Spot> {
        self.members.keys().copied().collect()
    }

    pub fn boss(&self) -> Option<(Spot, ItemKind)> {
        let mut parts = self.members.iter().map(|(&spot, member)| (spot, member.kind));
        parts.find(|(_, kind)| BossLook::ALL.map(items::boss).contains(kind))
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
        self.enter(look::piece(self.grid, cell, piece))
    }

    /// Takes a part off the board at `time`. A cube takes its mark along.
    pub fn remove(&mut self, spot: Spot, time: Time) -> Option<&mut Actor> {
        self.animation.hold_until(time);
        if let Spot::Piece(cell) = spot {
            self.remove(Spot::Mark(cell), time);
        }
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

    /// Gives the piece and the mark of each first cell to the second, all at once. [`Self::send`] moves them there.
    pub fn carry(&mut self, rides: &[(Cell, Cell)]) {
        let parts =
            rides.iter().flat_map(|&(from, to)| [Spot::Piece, Spot::Mark].map(|spot| (spot(from), spot(to), to)));
        let lifted: Vec<_> =
            parts.filter_map(|(from, to, cell)| Some((self.members.remove(&from)?, to, cell))).collect();
        for (member, spot, cell) in lifted {
            self.members.insert(spot, Member { centre: self.grid.centre(cell), ..member });
            self.animation.timeline.actors[member.actor].rest_in(Some(cell).filter(|_| spot == Spot::Piece(cell)));
        }
    }

    /// Moves the piece that now belongs in a cell to it, with its mark.
    pub fn send(&mut self, cell: Cell, start: Time, seconds: Time, ease: Ease) -> Option<&mut Actor> {
        let (place, layer) = (self.grid.centre(cell), self.grid.layer(cell));
        let journey = |layer| tween(seconds, ease, Change::MoveTo(place)).with(set(Change::Layer(layer)));
        if let Some(mark) = self.actor(Spot::Mark(cell)) {
            mark.play(start, journey(layer + look::MARK_RISE));
        }
        Some(self.actor(Spot::Piece(cell))?.rest_in(Some(cell)).play(start, journey(layer)))
    }
}
