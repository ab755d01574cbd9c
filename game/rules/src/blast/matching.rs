//! Groups of cubes, and what tapping one does.

use super::board::Board;
use super::cells::{Cells, Shape};
use super::{Axis, Event, Item};
use crate::Sink;
use crate::chance::Chance;

/// Which cubes have the colour of a neighbour. All four colours are searched at once through these two sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Links {
    /// Cubes that match the cube above.
    up: Cells,
    /// Cubes that match the cube to the right.
    right: Cells,
}

impl Links {
    #[inline]
    pub fn of(board: &Board) -> Self {
        Self {
            up: board.matching(Cells::down) - board.shape.top,
            right: board.matching(|cells| board.shape.left(cells)),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.up | self.right).is_empty()
    }

    /// The number of matching pairs of neighbours.
    #[inline]
    pub fn count(&self) -> u32 {
        self.up.count() + self.right.count()
    }

    /// The groups of these cubes.
    #[inline]
    pub fn group(&self, mut cubes: Cells, shape: &Shape) -> Cells {
        loop {
            let upright = (cubes & self.up).up() | (cubes.down() & self.up);
            let sideways = shape.right(cubes & self.right) | (shape.left(cubes) & self.right);
            let grown = cubes | upright | sideways;
            if grown == cubes {
                return cubes;
            }
            cubes = grown;
        }
    }

    /// Every group of two or more.
    #[inline]
    pub fn groups(self, shape: Shape) -> impl Iterator<Item = Cells> {
        let mut unseen = self.up | self.right;
        std::iter::from_fn(move || {
            let group = (!unseen.is_empty()).then(|| self.group(unseen.first(), &shape))?;
            unseen -= group;
            Some(group)
        })
    }

    /// The cubes of all groups that would leave a rocket.
    pub fn large_groups(&self, shape: &Shape) -> Cells {
        self.groups(*shape).filter(|&group| earns_rocket(group)).fold(Cells::NONE, |all, group| all | group)
    }
}

/// Whether a group has four cubes or more.
#[inline]
pub fn earns_rocket(group: Cells) -> bool {
    !group.without_first().without_first().without_first().is_empty()
}

#[inline]
pub fn blast(board: &mut Board, tapped: Cells, group: Cells, chance: &mut Chance, events: &mut impl Sink<Event>) {
    let shape = board.shape;
    events.emit(shape.cells(group).map(|at| Event::Blasted { at }));
    board.clear(group);
    board.hit(shape.beside(group) & (board.boxes() | board.vases()), events);
    if earns_rocket(group) {
        let axis = if chance.below(2) == 0 { Axis::Row } else { Axis::Column };
        board.put(tapped, Item::Rocket(axis));
        events.emit(shape.cells(tapped).map(|at| Event::RocketMade { at, axis }));
    }
}
