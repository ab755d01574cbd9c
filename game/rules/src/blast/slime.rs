//! How slime spreads.

use super::board::Board;
use super::planes::SLIME;
use super::{Effect, Piece};
use crate::Sink;
use crate::chance::Chance;

/// Turns one free cube beside slime into slime, if there is one.
pub fn spread<const PLANES: usize>(board: &mut Board<PLANES>, chance: &mut Chance, effects: &mut impl Sink<Effect>) {
    let (shape, slime) = (board.shape, board.any(SLIME));
    let exposed = shape.beside(slime) & board.cubes();
    if !exposed.is_empty() {
        let taken = exposed.pick(chance);
        board.put(taken, Piece::Slime);
        effects.emit([Effect::Spread { from: shape.cell(shape.beside(taken) & slime), to: shape.cell(taken) }]);
    }
}
