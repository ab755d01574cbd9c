//! Boxes of two by two cells, which are opened and then emptied.

use crate::blast::board::Board;
use crate::blast::cells::{Cells, Shape};
use crate::blast::{Effect, Goal, Kind};
use crate::{Cell, Sink};

/// A chalice box that stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChaliceBox {
    /// The box's bottom left cell.
    pub cell: Cell,
    /// Whether its doors are open.
    pub is_open: bool,
    /// The chalices in it.
    pub left: u8,
}

impl ChaliceBox {
    /// The chalices in a closed box.
    pub const FULL: u8 = 10;
}

/// How far each box has come: 0 while it is closed, and then one more than the chalices taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chalices([u8; Shape::MAX_CELLS as usize / 2]);

impl Default for Chalices {
    fn default() -> Self {
        Self([0; _])
    }
}

/// Two boxes never have their corners in neighbouring bits, so half as many slots as cells will do.
fn slot(corner: Cells) -> usize {
    corner.0.trailing_zeros() as usize / 2
}

impl Chalices {
    pub fn boxes(&self, board: &Board) -> impl Iterator<Item = ChaliceBox> {
        board.corners_of(Kind::ChaliceBox).each().map(|corner| {
            let progress = self.0[slot(corner)];
            let left = ChaliceBox::FULL - progress.saturating_sub(1);
            ChaliceBox { cell: board.shape.cell(corner), is_open: progress > 0, left }
        })
    }

    /// `blows` gives a cell for each chalice that the hit would take from a box with these cells.
    #[inline(always)]
    pub fn hit(&mut self, board: &mut Board, blows: impl Fn(Cells) -> Cells, events: &mut impl Sink<Effect>) {
        let shape = board.shape;
        for corner in board.corners_of(Kind::ChaliceBox).each() {
            let left_half = corner | corner.up();
            let cells = left_half | shape.right(left_half);
            let (blows, progress) = (blows(cells), &mut self.0[slot(corner)]);
            if blows.is_empty() {
                continue;
            }
            if *progress == 0 {
                *progress = 1;
                events.emit(shape.cells(corner).map(|at| Effect::Opened { at }));
                continue;
            }
            let taken = (blows.count() as u8).min(ChaliceBox::FULL + 1 - *progress);
            *progress += taken;
            events.emit((0..taken).map(|_| Effect::Scored { at: shape.cell(corner), goal: Goal::Chalices }));
            if *progress > ChaliceBox::FULL {
                super::large::remove(board, cells, events);
            }
        }
    }
}
