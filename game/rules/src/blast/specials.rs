//! Rockets, TNT, prisms, their combos and the chains that they set off.

use super::board::Board;
use super::cells::{Cells, Shape};
use super::goals::Wanted;
use super::{Axis, Effect, Kind, Pattern, Piece, Ruleset, Special, Strike, hitting};
use crate::{Cell, Colour, Sink};

const TNT_REACH: u8 = 2;
pub const DOUBLE_TNT_REACH: u8 = 3;

/// Sets off the tapped special, and then, wave by wave, every special that is hit.
#[inline(always)]
pub fn fire(board: &mut Board, wanted: &mut Wanted, ruleset: Ruleset, tapped: Cells, events: &mut impl Sink<Effect>) {
    let shape = board.shape;
    let joined = joined(board, ruleset, tapped);
    let specials = joined.each().filter_map(|cell| Some((shape.cell(cell), board.piece(cell)?)));
    events.emit(specials.map(|(at, piece)| Effect::Used { at, piece }));
    let (pattern, fuses) = (pattern_of(board, ruleset, joined), *board);
    board.remove(joined);
    Chain { fuses, ruleset, wave: Cells::NONE }.run(board, wanted, tapped, pattern, events);
}

/// Sets off the fireworks that a group has lit, and all that they hit.
pub fn fire_fireworks(board: &mut Board, wanted: &mut Wanted, lit: Cells, events: &mut impl Sink<Effect>) {
    events.next_wave();
    let mut fuses = *board;
    fuses.add(lit, Kind::Firework);
    let chain = Chain { fuses, ruleset: Ruleset::Adventure, wave: lit.without_first() };
    chain.run(board, wanted, lit.first(), Pattern::Square(TNT_REACH), events);
}

/// Hits one cell as an explosion would, and sets off all that follows.
pub fn hammer(board: &mut Board, wanted: &mut Wanted, cell: Cells, events: &mut impl Sink<Effect>) {
    Chain { fuses: *board, ruleset: Ruleset::Adventure, wave: Cells::NONE }.run(
        board,
        wanted,
        cell,
        Pattern::Hammer,
        events,
    );
}

/// The strikes of one move.
struct Chain {
    /// A special that is hit leaves the board at once. This copy of the board remembers what it was.
    fuses: Board,
    ruleset: Ruleset,
    /// The cells that are yet to strike in this wave.
    wave: Cells,
}

impl Chain {
    #[inline(always)]
    fn run(
        self,
        board: &mut Board,
        wanted: &mut Wanted,
        mut special: Cells,
        mut pattern: Pattern,
        events: &mut impl Sink<Effect>,
    ) {
        let (Self { mut fuses, ruleset, mut wave }, shape, mut next_wave) = (self, board.shape, Cells::NONE);
        loop {
            let centre = shape.cell(special);
            pattern = aimed(pattern, board, ruleset);
            events.caused_by(|effect| matches!(*effect, Effect::Lit { at } | Effect::Turned { at, .. } | Effect::Hit { at, .. } if at == centre));
            events.emit_cause(Effect::Struck(Strike { centre, pattern }));
            match pattern {
                Pattern::Colour(colour) => {
                    next_wave |= hitting::blast(board, wanted, board.in_colour(board.cubes(), colour), events)
                }
                Pattern::Turning(colour, into) => {
                    next_wave = board.in_colour(board.cubes(), colour);
                    wanted.collect_cubes(board, next_wave, events);
                    board.remove_cubes(next_wave);
                    for cell in next_wave.each() {
                        let (at, piece) = (shape.cell(cell), turned(shape.cell(cell), into));
                        fuses.allow(piece.kind());
                        fuses.put(cell, piece);
                        events.emit([Effect::Turned { at, piece }]);
                    }
                }
                _ => next_wave |= hitting::explode(board, wanted, covered(pattern, centre, &shape), events),
            }
            if wave.is_empty() {
                if next_wave.is_empty() {
                    return;
                }
                wave = std::mem::take(&mut next_wave);
                events.next_wave();
            }
            (special, wave) = (wave.first(), wave.without_first());
            pattern = alone(&fuses, special);
        }
    }
}

/// In an adventure, a prism whose colour is not on the board takes the most plentiful one.
#[inline(always)]
fn aimed(pattern: Pattern, board: &Board, ruleset: Ruleset) -> Pattern {
    let count = |colour| board.in_colour(board.cubes(), colour).count();
    let taken = |own| match count(own) {
        0 => Colour::ALL.into_iter().rev().max_by_key(|&colour| count(colour)).unwrap_or(own),
        _ => own,
    };
    match pattern {
        Pattern::Colour(own) if ruleset == Ruleset::Adventure => Pattern::Colour(taken(own)),
        Pattern::Turning(own, into) if ruleset == Ruleset::Adventure => Pattern::Turning(taken(own), into),
        _ => pattern,
    }
}

/// The tapped special and those that it takes along.
#[inline(always)]
pub fn joined(board: &Board, ruleset: Ruleset, tapped: Cells) -> Cells {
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
pub fn reach_of(board: &Board, ruleset: Ruleset, tapped: Cells) -> Cells {
    let shape = &board.shape;
    match aimed(pattern_of(board, ruleset, joined(board, ruleset, tapped)), board, ruleset) {
        Pattern::Colour(colour) => {
            let cubes = board.in_colour(board.cubes(), colour);
            cubes | (shape.beside(cubes) & hitting::weak_to_blast(board, colour))
        }
        Pattern::Turning(..) => shape.all,
        pattern => covered(pattern, shape.cell(tapped), shape),
    }
}

/// The strongest two decide.
#[inline(always)]
fn pattern_of(board: &Board, ruleset: Ruleset, joined: Cells) -> Pattern {
    let are_two = |cells: Cells| !cells.without_first().is_empty();
    let (prisms, tnt) = (joined & board.of(Kind::Prism), joined & board.of(Kind::Tnt));
    match (prisms.is_empty(), tnt.is_empty()) {
        _ if !are_two(joined) => alone(board, joined),
        _ if ruleset == Ruleset::Classic => Pattern::WideCross,
        _ if are_two(prisms) => Pattern::Everything,
        (false, false) => Pattern::Turning(board.colour(prisms), Special::Tnt),
        (false, true) => Pattern::Turning(board.colour(prisms), Special::Rocket),
        _ if are_two(tnt) => Pattern::Square(DOUBLE_TNT_REACH),
        (true, false) => Pattern::WideCross,
        (true, true) => Pattern::Cross,
    }
}

#[inline(always)]
fn alone(board: &Board, special: Cells) -> Pattern {
    if board.of(Kind::Prism).meets(special) {
        Pattern::Colour(board.colour(special))
    } else if (board.of(Kind::Tnt) | board.of(Kind::Firework)).meets(special) {
        Pattern::Square(TNT_REACH)
    } else {
        Pattern::Line(if board.of(Kind::ColumnRocket).meets(special) { Axis::Column } else { Axis::Row })
    }
}

fn turned(cell: Cell, into: Special) -> Piece {
    match into {
        Special::Rocket if (cell.x + cell.y).is_multiple_of(2) => Kind::RowRocket.piece(),
        Special::Rocket => Kind::ColumnRocket.piece(),
        Special::Tnt | Special::Prism => Kind::Tnt.piece(),
    }
}

#[inline(always)]
fn covered(pattern: Pattern, centre: Cell, shape: &Shape) -> Cells {
    let (row, column) = (shape.row(centre.y), shape.column(centre.x));
    let rows = |reach| (0..reach).fold(row, |rows, _| rows | shape.above_and_below(rows));
    let columns = |reach| (0..reach).fold(column, |columns, _| columns | shape.left_and_right(columns));
    match pattern {
        Pattern::Hammer => row & column,
        Pattern::Line(Axis::Row) => row,
        Pattern::Line(Axis::Column) => column,
        Pattern::Cross => row | column,
        Pattern::WideCross => rows(1) | columns(1),
        Pattern::Square(reach) => rows(reach) & columns(reach),
        Pattern::Everything => shape.all,
        Pattern::Colour(_) | Pattern::Turning(..) => Cells::NONE,
    }
}
