//! Rockets, combos and the chains that they set off.

use super::board::Board;
use super::cells::{Cells, Shape};
use super::{Axis, Event, Explosion, Reach};
use crate::Sink;

/// Fires the tapped rocket and every rocket that is hit. The order of the explosions does not change the result.
#[inline(always)]
pub fn fire(board: &mut Board, tapped: Cells, events: &mut impl Sink<Event>) {
    let shape = board.shape;
    let partners = shape.beside(tapped) & board.rockets();
    events.emit(shape.cells(partners).map(|at| Event::Joined { at }));
    board.clear(partners);

    let mut lit = tapped;
    let mut is_combo = !partners.is_empty();
    while !lit.is_empty() {
        let rocket = lit.first();
        let reach = if std::mem::take(&mut is_combo) { Reach::Combo } else { Reach::Line(board.axis(rocket)) };
        let explosion = Explosion { centre: shape.cell(rocket), reach };
        events.emit([Event::Exploded(explosion)]);
        board.clear(rocket);

        let covered = covered_by(explosion, &shape);
        lit = (lit | covered) & board.rockets();
        board.hit(covered - lit, events);
    }
}

/// The cells that tapping a rocket would cover, before any chain.
#[inline(always)]
pub fn reach_of(board: &Board, rocket: Cells) -> Cells {
    let is_combo = board.shape.beside(rocket).meets(board.rockets());
    let reach = if is_combo { Reach::Combo } else { Reach::Line(board.axis(rocket)) };
    covered_by(Explosion { centre: board.shape.cell(rocket), reach }, &board.shape)
}

#[inline(always)]
fn covered_by(Explosion { centre, reach }: Explosion, shape: &Shape) -> Cells {
    let (row, column) = (shape.row(centre.y), shape.column(centre.x));
    match reach {
        Reach::Line(Axis::Row) => row,
        Reach::Line(Axis::Column) => column,
        Reach::Combo => row | shape.above_and_below(row) | column | shape.left_and_right(column),
    }
}
