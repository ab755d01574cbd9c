//! Gravity, the refill, and the ducks that it brings to the bottom.

use super::board::Board;
use super::cells::Cells;
use super::colours::Colours;
use super::planes::{FALLING, GAP};
use super::{Effect, Goal, Piece};
use crate::chance::Chance;
use crate::{Cell, Sink};

#[inline(always)]
pub fn settle<const PLANES: usize>(
    board: &mut Board<PLANES>,
    colours: &Colours,
    chance: &mut Chance,
    effects: &mut impl Sink<Effect>,
) {
    let shape = board.shape;
    loop {
        fall(board, effects);
        let open = open_to_the_top(board);
        colours.deal(board, open, chance);
        effects.emit(open.each().map(|cell| Effect::Spawned { at: shape.cell(cell), hue: board.hue(cell) }));

        let ducks = board.cells_of(Piece::Duck) & floor(board);
        if ducks.is_empty() {
            return;
        }
        effects.emit(shape.cells(ducks).flat_map(|at| [Effect::Left { at }, Effect::Scored { at, goal: Goal::Ducks }]));
        board.remove(FALLING, ducks);
    }
}

#[inline(always)]
fn fall<const PLANES: usize>(board: &mut Board<PLANES>, effects: &mut impl Sink<Effect>) {
    let shape = board.shape;
    let before = board.loose();
    // Cells that a piece can leave downwards. Leaving out the bottom row also keeps the columns apart.
    let shafts = shape.all - board.fixed() - shape.bottom;
    let cells = shape.all - board.fixed() - board.any(GAP);
    loop {
        // A piece that is passing a gap gets through it before the next one sets out.
        let mut falling = board.loose() & board.any(GAP);
        if falling.is_empty() {
            falling = ((cells - board.loose()).up() & shafts).rise_through(shafts) & board.loose();
        }
        if falling.is_empty() {
            break;
        }
        board.lower(falling);
    }
    // Pieces keep their order, so the nth loose piece before the fall is the nth after it.
    let journeys = shape.cells(before).zip(shape.cells(board.loose()));
    effects.emit(journeys.filter(|(from, to)| from != to).map(|(from, to): (Cell, Cell)| Effect::Fell { from, to }));
}

/// The holes with nothing above them. On a settled board all others lie under a fixed piece, and mostly there are none.
#[inline(always)]
fn open_to_the_top<const PLANES: usize>(board: &Board<PLANES>) -> Cells {
    let mut open = board.holes() | board.any(GAP);
    let mut roof = board.fixed();
    loop {
        roof = (roof - board.shape.bottom).down() & open;
        if roof.is_empty() {
            return open - board.any(GAP);
        }
        open -= roof;
    }
}

/// The lowest cell of each column, not counting gaps.
#[inline(always)]
fn floor<const PLANES: usize>(board: &Board<PLANES>) -> Cells {
    let (gaps, bottom) = (board.any(GAP), board.shape.bottom);
    ((gaps & bottom).rise_through(gaps).up() | bottom) - gaps
}

/// The cells between each duck and the bottom of its column.
#[inline(always)]
pub fn under_ducks<const PLANES: usize>(board: &Board<PLANES>) -> Cells {
    let (mut under, mut level) = (Cells::NONE, board.cells_of(Piece::Duck));
    while !level.is_empty() {
        level = (level - board.shape.bottom).down() - under;
        under |= level;
    }
    under - board.any(GAP)
}
