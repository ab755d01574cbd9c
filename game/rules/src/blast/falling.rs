//! Gravity and the refill.

use super::Effect;
use super::board::Board;
use super::cells::{Cells, Shape};
use super::colours::Colours;
use super::pieces::duck;
use super::pieces::spout::Spouts;
use crate::Sink;
use crate::chance::Chance;

/// Lets pieces fall and new cubes come in, again after any ducks have left.
#[inline(always)]
pub fn settle(
    board: &mut Board,
    colours: &Colours,
    spouts: &mut Spouts,
    chance: &mut Chance,
    events: &mut impl Sink<Effect>,
) {
    loop {
        events.next_wave();
        fall(board, events);
        let open = unroofed(board.holes() | board.gaps, board.fixed(), &board.shape) - board.gaps;
        colours.deal(board, open, chance);
        let poured = spouts.pour(board, open);
        events.emit(open.each().map(|cell| match (board.shape.cell(cell), poured.meets(cell)) {
            (at, true) => Effect::Poured { at, piece: board.piece(cell).expect("a piece has just been poured") },
            (at, false) => Effect::Spawned { at, colour: board.colour(cell) },
        }));
        if !duck::collect(board, events) {
            return;
        }
    }
}

#[inline(always)]
fn fall(board: &mut Board, events: &mut impl Sink<Effect>) {
    let (shape, gaps, before) = (board.shape, board.gaps, board.loose());
    // Cells that a piece can leave downwards. Leaving out the bottom row also keeps the columns apart.
    let shafts = shape.all - board.fixed() - shape.bottom;
    let cells = shape.all - board.fixed() - gaps;
    let over_a_hole = |loose: Cells| ((cells - loose).up() & shafts).rise_through(shafts) & loose;
    if gaps.is_empty() {
        board.lower(over_a_hole);
    } else {
        // A piece that is passing a gap gets through it before the next one sets out.
        board.lower(|loose| if loose.meets(gaps) { loose & gaps } else { over_a_hole(loose) });
    }
    // Pieces keep their order, so the nth loose piece before the fall is the nth after it.
    let journeys = shape.cells(before).zip(shape.cells(board.loose()));
    events.emit(journeys.filter(|(from, to)| from != to).map(|(from, to)| Effect::Fell { from, to }));
}

/// Of some open cells, those that do not lie under a roof, with only open cells between.
/// On a settled board the others are few, and mostly there are none.
#[inline(always)]
pub fn unroofed(mut open: Cells, mut roof: Cells, shape: &Shape) -> Cells {
    loop {
        roof = (roof - shape.bottom).down() & open;
        if roof.is_empty() {
            return open;
        }
        open -= roof;
    }
}
