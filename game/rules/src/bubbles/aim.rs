//! The shots that a player can choose from, for the hint, the bots and the solver.

use std::cmp::Reverse;

use super::board::Board;
use super::flight::Ray;
use super::landing::Impact;
use super::{Bubbles, MAX_ANGLE, Move, Place};
use crate::Status;

/// An angle, and where it lands.
pub(super) type Sighting = (i16, Place);

/// The best way to hit one place: the middle of the widest run of angles that land there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub angle: i16,
    pub lands: Place,
    /// How many of the angles that were tried are in the run.
    pub width: usize,
}

impl Aim {
    /// The easier of two aims is the wider, and then the straighter.
    pub fn ease(&self) -> impl Ord + use<> {
        (self.width, Reverse(self.angle.abs()))
    }
}

/// What can be shot, from the least trouble to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Load {
    Current,
    /// After a swap.
    Next,
    Pearl,
}

/// A shot, and what is shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub load: Load,
    pub aim: Aim,
}

impl Choice {
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let shot = if self.load == Load::Pearl { Move::Pearl(self.aim.angle) } else { Move::Shoot(self.aim.angle) };
        (self.load == Load::Next).then_some(Move::Swap).into_iter().chain([shot])
    }
}

/// Every so many angles, from left to right.
pub(super) fn angles(stride: usize) -> impl ExactSizeIterator<Item = i16> {
    (-MAX_ANGLE..=MAX_ANGLE).step_by(stride)
}

impl Bubbles {
    /// Where these angles land, but for those that take more rebounds.
    pub(super) fn sight(&self, angles: impl ExactSizeIterator<Item = i16>, most_rebounds: u8) -> Vec<Sighting> {
        let (filled, depth) = (self.board.filled(), self.board.filled().depth());
        // A bot's threads would wait on the allocator if this list grew step by step.
        let mut sightings = Vec::with_capacity(angles.len());
        let rays = angles.map(|angle| (angle, Ray::cast(&filled, depth, self.lowered, angle)));
        let within = rays.filter(|(_, ray)| ray.rebounds() <= most_rebounds);
        sightings.extend(within.map(|(angle, ray)| (angle, ray.lands())));
        sightings
    }

    /// One choice for each place in sight that an angle lands in, and each thing that can be shot.
    pub(super) fn choices(&self, sightings: &[Sighting]) -> impl Iterator<Item = Choice> + use<> {
        let middle = |run: &[Sighting]| Aim { angle: run[run.len() / 2].0, lands: run[0].1, width: run.len() };
        let mut aims = Vec::with_capacity(sightings.len());
        aims.extend(sightings.chunk_by(|one, other| one.1 == other.1).map(middle));
        aims.retain(|aim| aim.lands.row >= self.hidden_rows());
        aims.sort_by_key(|aim| (aim.lands, Reverse(aim.ease())));
        aims.dedup_by_key(|aim| aim.lands);
        let loads = [
            Some(Load::Current),
            (self.current != self.next).then_some(Load::Next),
            self.has_a_pearl().then_some(Load::Pearl),
        ];
        aims.into_iter().flat_map(move |aim| loads.into_iter().flatten().map(move |load| Choice { load, aim }))
    }

    /// A preview loads nothing, so it shows nothing of the future.
    pub(super) fn preview(&self, choice: Choice) -> Preview {
        let mut board = self.board.clone();
        let impact = board.land(self.landing(choice.aim.lands, choice.load), &mut ());
        Preview { status: self.judge(&board, impact).0, board, impact }
    }
}

/// What a choice leads to.
pub(super) struct Preview {
    pub board: Board,
    pub impact: Impact,
    /// As if shots never ran out, because bots do not see how many are left.
    pub status: Status,
}
