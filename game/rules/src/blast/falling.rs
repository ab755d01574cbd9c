//! Gravity and the refill.

use super::Event;
use super::board::Board;
use super::cells::Cells;
use crate::chance::Chance;
use crate::{Cell, Sink};

#[inline(always)]
pub fn settle(board: &mut Board, chance: &mut Chance, events: &mut impl Sink<Event>) {
    let shape = board.shape;
    let before = board.loose();
    // Cells that an item can leave downwards. Leaving out the bottom row also keeps the columns apart.
    let shafts = shape.all - board.fixed() - shape.bottom;
    loop {
        let falling = (board.holes().up() & shafts).rise_through(shafts) & board.loose();
        if falling.is_empty() {
            break;
        }
        board.lower(falling);
    }
    // Items keep their order, so the nth loose item before the fall is the nth after it.
    let journeys = shape.cells(before).zip(shape.cells(board.loose()));
    events.emit(journeys.filter(|(from, to)| from != to).map(|(from, to): (Cell, Cell)| Event::Fell { from, to }));

    let open = open_to_the_top(board);
    board.fill_with_cubes(open, chance);
    events.emit(open.each().map(|cell| Event::Spawned { at: shape.cell(cell), colour: board.colour(cell) }));
}

/// The holes with nothing above them. On a settled board all others lie under a fixed item, and mostly there are none.
#[inline(always)]
fn open_to_the_top(board: &Board) -> Cells {
    let mut open = board.holes();
    let mut roof = board.fixed();
    loop {
        roof = (roof - board.shape.bottom).down() & open;
        if roof.is_empty() {
            return open;
        }
        open -= roof;
    }
}
