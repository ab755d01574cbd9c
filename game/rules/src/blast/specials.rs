//! Rockets, TNT, prisms, their combos and the chains that they set off.

use super::board::Board;
use super::cells::{Cells, Shape};
use super::goals::Wanted;
use super::planes::FALLING;
use super::position::Rules;
use super::{Axis, Effect, Pattern, Piece, Ruleset, Special, Strike, hitting};
use crate::{Cell, Sink};

const TNT_REACH: u8 = 2;
pub const DOUBLE_TNT_REACH: u8 = 3;

/// Sets off the tapped special, and then, wave by wave, every special that is hit.
#[inline(always)]
pub fn fire<const PLANES: usize>(
    board: &mut Board<PLANES>,
    wanted: &mut Wanted,
    rules: &Rules<PLANES>,
    tapped: Cells,
    effects: &mut impl Sink<Effect>,
) {
    let shape = board.shape;
    let joined = joined(board, rules.ruleset(), tapped);
    effects.emit(shape.cells(joined - tapped).map(|at| Effect::Joined { at }));
    let mut pattern = pattern_of(board, rules.ruleset(), joined);
    // A special that is hit leaves the board at once. This copy remembers what it was.
    let mut fuses = *board;
    board.remove(FALLING, joined);

    let (mut special, mut wave, mut next_wave) = (tapped, Cells::NONE, Cells::NONE);
    loop {
        let centre = shape.cell(special);
        effects.emit([Effect::Struck(Strike { centre, pattern })]);
        match pattern {
            Pattern::Colour(hue) => hitting::blast(board, wanted, board.cells_of(Piece::Cube(hue)), effects),
            Pattern::Turning(hue, into) => {
                next_wave = board.cells_of(Piece::Cube(hue));
                wanted.collect_cubes(board, next_wave, effects);
                board.remove(FALLING, next_wave);
                for cell in next_wave.each() {
                    let (at, piece) = (shape.cell(cell), turned(shape.cell(cell), into));
                    fuses.put(cell, piece);
                    effects.emit([Effect::Turned { at, piece }]);
                }
            }
            _ => next_wave |= hitting::explode(board, wanted, covered(pattern, centre, &shape), effects),
        }
        // On a classic board the order changes no result, and its released events have the first lit rocket go next.
        if wave.is_empty() || rules.is_classic() {
            wave |= std::mem::take(&mut next_wave);
        }
        if wave.is_empty() {
            return;
        }
        (special, wave) = (wave.first(), wave.without_first());
        pattern = alone(&fuses, special);
    }
}

/// The tapped special and those that it takes along.
#[inline(always)]
pub fn joined<const PLANES: usize>(board: &Board<PLANES>, ruleset: Ruleset, tapped: Cells) -> Cells {
    let mut joined = tapped;
    loop {
        let grown = joined | (board.shape.beside(joined) & board.specials());
        if ruleset == Ruleset::Classic || grown == joined {
            return grown;
        }
        joined = grown;
    }
}

/// The cells that tapping a special would hit, before any chain.
#[inline(always)]
pub fn reach_of<const PLANES: usize>(board: &Board<PLANES>, ruleset: Ruleset, tapped: Cells) -> Cells {
    let shape = &board.shape;
    match pattern_of(board, ruleset, joined(board, ruleset, tapped)) {
        Pattern::Colour(hue) => {
            let cubes = board.cells_of(Piece::Cube(hue));
            cubes | (shape.beside(cubes) & hitting::weak_to_blast(board, hue))
        }
        Pattern::Turning(..) => shape.all,
        pattern => covered(pattern, shape.cell(tapped), shape),
    }
}

/// The strongest two decide.
#[inline(always)]
fn pattern_of<const PLANES: usize>(board: &Board<PLANES>, ruleset: Ruleset, joined: Cells) -> Pattern {
    let are_two = |cells: Cells| !cells.without_first().is_empty();
    let (prisms, tnt) = (joined & board.prisms(), joined & board.cells_of(Piece::Tnt));
    match (prisms.is_empty(), tnt.is_empty()) {
        _ if !are_two(joined) => alone(board, joined),
        _ if ruleset == Ruleset::Classic => Pattern::WideCross,
        _ if are_two(prisms) => Pattern::Everything,
        (false, false) => Pattern::Turning(board.hue(prisms), Special::Tnt),
        (false, true) => Pattern::Turning(board.hue(prisms), Special::Rocket),
        _ if are_two(tnt) => Pattern::Square(DOUBLE_TNT_REACH),
        (true, false) => Pattern::WideCross,
        (true, true) => Pattern::Cross,
    }
}

#[inline(always)]
fn alone<const PLANES: usize>(board: &Board<PLANES>, special: Cells) -> Pattern {
    if board.prisms().meets(special) {
        Pattern::Colour(board.hue(special))
    } else if board.cells_of(Piece::Tnt).meets(special) {
        Pattern::Square(TNT_REACH)
    } else {
        Pattern::Line(board.axis(special))
    }
}

fn turned(cell: Cell, into: Special) -> Piece {
    match into {
        Special::Rocket if (cell.x + cell.y).is_multiple_of(2) => Piece::Rocket(Axis::Row),
        Special::Rocket => Piece::Rocket(Axis::Column),
        Special::Tnt | Special::Prism => Piece::Tnt,
    }
}

#[inline(always)]
fn covered(pattern: Pattern, centre: Cell, shape: &Shape) -> Cells {
    let (row, column) = (shape.row(centre.y), shape.column(centre.x));
    let rows = |reach| (0..reach).fold(row, |rows, _| rows | shape.above_and_below(rows));
    let columns = |reach| (0..reach).fold(column, |columns, _| columns | shape.left_and_right(columns));
    match pattern {
        Pattern::Line(Axis::Row) => row,
        Pattern::Line(Axis::Column) => column,
        Pattern::Cross => row | column,
        Pattern::WideCross => rows(1) | columns(1),
        Pattern::Square(reach) => rows(reach) & columns(reach),
        Pattern::Everything => shape.all,
        Pattern::Colour(_) | Pattern::Turning(..) => Cells::NONE,
    }
}
