//! Groups of cubes.

use super::board::Board;
use super::cells::{Cells, Shape};

/// Which cubes have the colour of a neighbour. All colours are searched at once through these two sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Links {
    /// Cubes that match the cube above.
    up: Cells,
    /// Cubes that match the cube to the right.
    right: Cells,
}

impl Links {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        Self {
            up: board.matching(Cells::down) - board.shape.top,
            right: board.matching(|cells| board.shape.left(cells)),
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.up | self.right).is_empty()
    }

    /// The number of matching pairs of neighbours.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.up.count() + self.right.count()
    }

    /// The cubes that are in a group of two or more.
    #[inline(always)]
    pub fn cubes(&self, shape: &Shape) -> Cells {
        self.up | self.up.up() | self.right | shape.right(self.right)
    }

    /// The first cube of every group, and a few others: those with no short way to an earlier cube of their group.
    #[inline(always)]
    pub fn corners(&self, shape: &Shape) -> Cells {
        let left = shape.right(self.right);
        let up_then_left = self.up & (left | self.up & left.down()).down();
        (self.up | self.right) - self.up.up() - left - up_then_left
    }

    /// Cubes that match two neighbours and lie beside another such cube: nearly always in a large group.
    #[inline(always)]
    pub fn cores(&self, shape: &Shape) -> Cells {
        let (down, left) = (self.up.up(), shape.right(self.right));
        let joints = (self.up & down) | (self.right & left) | ((self.up | down) & (self.right | left));
        joints & ((self.up & joints.down()) | (self.right & shape.left(joints)))
    }

    /// The groups of these cubes.
    #[inline(always)]
    pub fn group(&self, mut cubes: Cells, shape: &Shape) -> Cells {
        let grow = |cubes: Cells| {
            let upright = (cubes & self.up).up() | (cubes.down() & self.up);
            let sideways = shape.right(cubes & self.right) | (shape.left(cubes) & self.right);
            cubes | upright | sideways
        };
        // Most groups are whole after two steps, and a loop that nearly always ends at once is well predicted.
        cubes = grow(grow(cubes));
        loop {
            let grown = grow(cubes);
            if grown == cubes {
                return cubes;
            }
            cubes = grown;
        }
    }

    /// Every group of two or more.
    #[inline(always)]
    pub fn groups(self, shape: Shape) -> impl Iterator<Item = Cells> {
        let mut unseen = self.up | self.right;
        std::iter::from_fn(move || {
            let group = (!unseen.is_empty()).then(|| self.group(unseen.first(), &shape))?;
            unseen -= group;
            Some(group)
        })
    }
}
