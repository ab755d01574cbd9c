//! What a blast and an explosion do to the cells that they reach.

use super::board::Board;
use super::cells::Cells;
use super::goals::Wanted;
use super::pieces::{Kinds, grass, hive};
use super::{Effect, Kind};
use crate::{Colour, Sink};

/// Removes cubes of one colour, and hits each piece beside them once. The fireworks that it sets off are returned.
#[inline(always)]
pub fn blast(board: &mut Board, wanted: &mut Wanted, cubes: Cells, events: &mut impl Sink<Effect>) -> Cells {
    let (shape, colour) = (board.shape, board.colour(cubes));
    events.emit(shape.cells(cubes).map(|at| Effect::Blasted { at, colour }));
    wanted.collect_cubes(board, cubes, events);
    board.remove_cubes(cubes);
    grass::mow(board, cubes, events);

    let beside = shape.beside(cubes);
    let lit = damage(board, beside & weak_to_blast(board, colour), events);
    hive::hit(board, wanted, beside, events);
    wanted.chalices.hit(board, |cells| shape.beside(cells) & cubes, events);
    if let Some(fight) = &mut wanted.fight {
        fight.hit(board, shape.beside(board.of(Kind::Boss)) & cubes, events);
    }
    lit
}

/// Hits each covered cell once. The specials and fireworks that it sets off leave the board, and are returned.
#[inline(always)]
pub fn explode(board: &mut Board, wanted: &mut Wanted, covered: Cells, events: &mut impl Sink<Effect>) -> Cells {
    let lit = covered & board.specials();
    events.emit(board.shape.cells(lit).map(|at| Effect::Lit { at }));
    board.remove(lit);
    grass::mow(board, covered - board.fixed(), events);

    wanted.collect_cubes(board, covered, events);
    let fireworks = damage(board, covered & (board.cubes() | board.of_any(Kinds::WEAK_TO_EXPLOSION)), events);
    hive::hit(board, wanted, covered, events);
    wanted.chalices.hit(board, |cells| cells & covered, events);
    if let Some(fight) = &mut wanted.fight {
        fight.hit(board, board.of(Kind::Boss) & covered, events);
    }
    lit | fireworks
}

/// The obstacles that a blast of this colour beside them harms.
#[inline(always)]
pub fn weak_to_blast(board: &Board, colour: Colour) -> Cells {
    let weak = board.of_any(Kinds::WEAK_TO_ANY_HIT);
    if !board.kinds().meets(Kinds::WEAK_TO_OWN_COLOUR) {
        return weak;
    }
    weak | board.in_colour(board.of_any(Kinds::WEAK_TO_OWN_COLOUR), colour)
}

/// Hits each of these pieces once, and returns the fireworks that have had their last hit.
#[inline(always)]
fn damage(board: &mut Board, pieces: Cells, events: &mut impl Sink<Effect>) -> Cells {
    if pieces.is_empty() {
        return Cells::NONE;
    }
    let before = *board;
    let mut broken = board.wear(pieces);
    for kind in (board.kinds() & Kinds::LEAVING_ANOTHER).each() {
        let turned = broken & board.of(kind);
        board.turn(turned, kind, kind.spec().leaves.unwrap_or(kind));
        broken -= turned;
    }
    let fireworks = broken & board.of(Kind::Firework);
    board.remove(broken);

    let hits = pieces.each().filter_map(|cell| Some((before.shape.cell(cell), before.piece(cell)?, board.piece(cell))));
    events.emit(hits.flat_map(|(at, piece, leaves)| {
        let goal = piece.kind().goal();
        let reached = goal.filter(|_| leaves.and_then(|rest| rest.kind().goal()) != goal);
        [Some(Effect::Hit { at, piece, leaves }), reached.map(|goal| Effect::Scored { at, goal })].into_iter().flatten()
    }));
    fireworks
}
