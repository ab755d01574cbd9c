//! The show after a win, in which the spare moves go off as rockets. It plays on a copy, so it changes no result.

use super::matching::Links;
use super::{Blast, Effect, Kind, specials};
use crate::{Cell, Sink};

impl Blast {
    /// A copy in which each spare move has turned a cube into a rocket, as far as the cubes go, and their cells.
    pub fn with_spare_moves_as_rockets(&self) -> (Self, Vec<Cell>) {
        let (mut copy, mut cells) = (self.clone(), Vec::new());
        let position = &mut copy.position;
        for _ in 0..std::mem::take(&mut position.moves_left) {
            let cubes: Vec<_> = position.board.cubes().each().collect();
            let Some(cube) = position.chance.pick(&cubes) else { break };
            let rocket = [Kind::RowRocket, Kind::ColumnRocket][cells.len() % 2];
            position.board.allow(rocket);
            position.board.put(cube, rocket.piece());
            cells.push(position.board.shape.cell(cube));
        }
        position.links = Links::of(&position.board);
        (copy, cells)
    }

    /// Sets off the first special at no cost, and says whether there was one. Nothing falls, so that the next can go
    /// off while this one still flies.
    pub fn set_off_a_special(&mut self, events: &mut impl Sink<Effect>) -> bool {
        let position = &mut self.position;
        let Some(first) = position.board.specials().each().next() else { return false };
        specials::fire(&mut position.board, &mut position.wanted, position.rules.ruleset, first, events);
        position.links = Links::of(&position.board);
        true
    }
}
