//! Slime, which spreads after each move that removes none of it.

use crate::Sink;
use crate::blast::board::Board;
use crate::blast::{Effect, Kind};
use crate::chance::Chance;

/// Turns one free cube beside slime into slime, if there is one that is on no belt.
#[inline]
pub fn spread(board: &mut Board, chance: &mut Chance, events: &mut impl Sink<Effect>) {
    let (shape, slime) = (board.shape, board.of(Kind::Slime));
    let exposed = shape.beside(slime) & (board.cubes() - board.on_belts());
    if !exposed.is_empty() {
        let taken = exposed.pick(chance);
        board.remove_cubes(taken);
        board.add(taken, Kind::Slime);
        events.next_wave();
        events.emit([Effect::Spread { from: shape.cell(shape.beside(taken) & slime), to: shape.cell(taken) }]);
    }
}
