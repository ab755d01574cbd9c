//! What a blast and an explosion do to the cells that they reach.

use super::board::Board;
use super::cells::Cells;
use super::goals::Wanted;
use super::kinds::Weakness;
use super::planes::{CHALICE, FALLING, GRASS, GRASS_2, PIECES};
use super::{Effect, Goal, Hue, Piece};
use crate::Sink;

/// Removes cubes of one colour, and hits each piece beside them once.
#[inline(always)]
pub fn blast<const PLANES: usize>(
    board: &mut Board<PLANES>,
    wanted: &mut Wanted,
    cubes: Cells,
    effects: &mut impl Sink<Effect>,
) {
    let (shape, hue) = (board.shape, board.hue(cubes));
    effects.emit(shape.cells(cubes).map(|at| Effect::Blasted { at }));
    wanted.collect_cubes(board, cubes, effects);
    board.remove(FALLING, cubes);
    mow(board, cubes, effects);

    let beside = shape.beside(cubes);
    damage(board, beside & weak_to_blast(board, hue), effects);
    wanted.collect_honey(board, beside, effects);
    if beside.meets(board.any(CHALICE)) {
        wanted.chalices.hit(board, |cells| shape.beside(cells) & cubes, effects);
    }
}

/// Hits each covered cell once. It takes the specials among them off the board, and returns them.
#[inline(always)]
pub fn explode<const PLANES: usize>(
    board: &mut Board<PLANES>,
    wanted: &mut Wanted,
    covered: Cells,
    effects: &mut impl Sink<Effect>,
) -> Cells {
    let lit = covered & board.specials();
    effects.emit(board.shape.cells(lit).map(|at| Effect::Lit { at }));
    board.remove(FALLING, lit);
    mow(board, covered - board.fixed(), effects);

    wanted.collect_cubes(board, covered, effects);
    damage(board, covered & (board.cubes() | weak_to_explosion(board)), effects);
    wanted.collect_honey(board, covered, effects);
    if covered.meets(board.any(CHALICE)) {
        wanted.chalices.hit(board, |cells| cells & covered, effects);
    }
    lit
}

/// The obstacles that a blast of any colour harms.
#[inline(always)]
pub fn weak_to_any_hit<const PLANES: usize>(board: &Board<PLANES>) -> Cells {
    board.cells_where(|kind| kind.weakness == Weakness::AnyHit)
}

#[inline(always)]
pub fn weak_to_blast<const PLANES: usize>(board: &Board<PLANES>, hue: Hue) -> Cells {
    weak_to_any_hit(board) | board.cells_where(|kind| kind.weakness == Weakness::Colour(hue))
}

#[inline(always)]
pub fn weak_to_explosion<const PLANES: usize>(board: &Board<PLANES>) -> Cells {
    board.cells_where(|kind| kind.weakness != Weakness::None)
}

/// Turns each of these pieces into what it leaves.
#[inline(always)]
fn damage<const PLANES: usize>(board: &mut Board<PLANES>, cells: Cells, effects: &mut impl Sink<Effect>) {
    let before = *board;
    let pieces = cells.each().filter_map(|cell| Some((before.shape.cell(cell), before.piece(cell)?)));
    effects.emit(pieces.flat_map(|(at, piece)| {
        let (leaves, goal) = (piece.kind().leaves, piece.kind().goal);
        let reached = goal.filter(|_| leaves.and_then(|rest| rest.kind().goal) != goal);
        [Some(Effect::Hit { at, piece, leaves }), reached.map(|goal| Effect::Scored { at, goal })].into_iter().flatten()
    }));

    board.remove(PIECES, cells);
    add_remains(board, &before, cells);
}

/// Like `Board::cells_where`, this must not be `inline(always)`.
#[inline]
fn add_remains<const PLANES: usize>(board: &mut Board<PLANES>, before: &Board<PLANES>, cells: Cells) {
    Piece::each(
        #[inline(always)]
        |piece| {
            if let Some(rest) = piece.kind().leaves {
                board.add(rest.kind().code, cells & before.cells_of(piece));
            }
        },
    );
}

#[inline(always)]
fn mow<const PLANES: usize>(board: &mut Board<PLANES>, cells: Cells, effects: &mut impl Sink<Effect>) {
    let (shape, mown) = (board.shape, cells & board.any(GRASS));
    let bare = mown - board.any(GRASS_2);
    effects.emit(mown.each().map(|cell| Effect::Mown { at: shape.cell(cell), left: (!bare.meets(cell)).into() }));
    effects.emit(shape.cells(bare).map(|at| Effect::Scored { at, goal: Goal::Grass }));
    board.remove(GRASS, bare);
    board.remove(GRASS_2, mown);
}
