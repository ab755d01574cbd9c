//! What a level asks for, and how much of it is left.

use super::board::Board;
use super::cells::Cells;
use super::chalices::Chalices;
use super::planes::{CHALICE, GRASS, HIVE};
use super::{Effect, Hue, Piece};
use crate::Sink;

/// Something that a level may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Goal {
    Boxes,
    Stones,
    Vases,
    Balloons,
    Ducks,
    Ice,
    Grass,
    Slime,
    Honey,
    Chalices,
    Cubes(Hue),
}

impl Goal {
    /// Every goal.
    pub const ALL: &[Self] = &[
        Self::Boxes,
        Self::Stones,
        Self::Vases,
        Self::Balloons,
        Self::Ducks,
        Self::Ice,
        Self::Grass,
        Self::Slime,
        Self::Honey,
        Self::Chalices,
        Self::Cubes(Hue::Red),
        Self::Cubes(Hue::Green),
        Self::Cubes(Hue::Blue),
        Self::Cubes(Hue::Yellow),
        Self::Cubes(Hue::Purple),
    ];

    /// Its key in the `goals` of `levelkit play --json`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Boxes => "bo",
            Self::Stones => "s",
            Self::Vases => "v",
            Self::Balloons => "ba",
            Self::Ducks => "du",
            Self::Ice => "ice",
            Self::Grass => "grass",
            Self::Slime => "slime",
            Self::Honey => "honey",
            Self::Chalices => "chalice",
            Self::Cubes(hue) => hue.token(),
        }
    }
}

/// The cells that must be cleared for a win.
#[inline(always)]
pub fn obstacles<const PLANES: usize>(board: &Board<PLANES>) -> Cells {
    board.cells_where(|kind| kind.goal.is_some()) | board.any(GRASS | CHALICE)
}

/// What is still to be collected, where the board does not show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    pub cubes: [u16; Hue::ALL.len()],
    pub honey: u16,
    pub chalices: Chalices,
}

impl Wanted {
    pub fn left<const PLANES: usize>(&self, goal: Goal, board: &Board<PLANES>) -> u32 {
        match goal {
            Goal::Cubes(hue) => self.cubes[hue as usize].into(),
            Goal::Honey => self.honey.into(),
            Goal::Chalices => self.chalices.boxes(board).map(|chalices| u32::from(chalices.left)).sum(),
            Goal::Grass => board.any(GRASS).count(),
            _ => board.cells_where(|kind| kind.goal == Some(goal)).count(),
        }
    }

    #[inline(always)]
    pub fn is_met<const PLANES: usize>(&self, board: &Board<PLANES>) -> bool {
        obstacles(board).is_empty() && (Board::<PLANES>::IS_CLASSIC || self.honey == 0 && !self.has_cubes())
    }

    #[inline(always)]
    fn has_cubes(&self) -> bool {
        self.cubes != [0; Hue::ALL.len()]
    }

    /// The free cubes of the colours that are still wanted.
    #[inline(always)]
    pub fn cubes_on<const PLANES: usize>(&self, board: &Board<PLANES>) -> Cells {
        if Board::<PLANES>::IS_CLASSIC || !self.has_cubes() {
            return Cells::NONE;
        }
        let wanted = Hue::ALL.iter().filter(|&&hue| self.cubes[hue as usize] > 0);
        wanted.fold(Cells::NONE, |cubes, &hue| cubes | board.cells_of(Piece::Cube(hue)))
    }

    /// Counts the free cubes among cells that are about to be cleared.
    #[inline(always)]
    pub fn collect_cubes<const PLANES: usize>(
        &mut self,
        board: &Board<PLANES>,
        cells: Cells,
        effects: &mut impl Sink<Effect>,
    ) {
        if Board::<PLANES>::IS_CLASSIC || !self.has_cubes() {
            return;
        }
        for (&hue, left) in Hue::ALL.iter().zip(&mut self.cubes).filter(|(_, left)| **left > 0) {
            collect(Goal::Cubes(hue), left, cells & board.cells_of(Piece::Cube(hue)), board, effects);
        }
    }

    /// Takes one honey from each hive among these cells.
    #[inline(always)]
    pub fn collect_honey<const PLANES: usize>(
        &mut self,
        board: &Board<PLANES>,
        cells: Cells,
        effects: &mut impl Sink<Effect>,
    ) {
        let hives = cells & board.any(HIVE);
        if !hives.is_empty() {
            let (piece, leaves) = (Piece::Hive, Some(Piece::Hive));
            effects.emit(board.shape.cells(hives).map(|at| Effect::Hit { at, piece, leaves }));
            collect(Goal::Honey, &mut self.honey, hives, board, effects);
        }
    }
}

#[inline(always)]
fn collect<const PLANES: usize>(
    goal: Goal,
    left: &mut u16,
    cells: Cells,
    board: &Board<PLANES>,
    effects: &mut impl Sink<Effect>,
) {
    effects.emit(board.shape.cells(cells).take((*left).into()).map(|at| Effect::Scored { at, goal }));
    *left = left.saturating_sub(cells.count() as u16);
}
