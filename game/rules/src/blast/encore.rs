//! The show after a win, in which the spare moves go off as rockets. It plays on a copy, so it changes no result.

use super::matching::Links;
use super::pieces::spout::Spouts;
use super::{Blast, Effect, Kind, falling, specials};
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

    /// Sets off the special that takes the most others along, at no cost. Says whether there was one.
    pub fn set_off_a_special(&mut self, events: &mut impl Sink<Effect>) -> bool {
        let position = &mut self.position;
        let specials_left = |&tapped: &_| {
            let (mut board, mut wanted) = (position.board, position.wanted);
            specials::fire(&mut board, &mut wanted, position.rules.ruleset, tapped, &mut ());
            board.specials().count()
        };
        let Some(best) = position.board.specials().each().min_by_key(specials_left) else {
            return false;
        };
        specials::fire(&mut position.board, &mut position.wanted, position.rules.ruleset, best, events);
        falling::settle(
            &mut position.board,
            &position.rules.colours,
            &mut Spouts::default(),
            &mut position.chance,
            events,
        );
        position.links = Links::of(&position.board);
        true
    }
}
