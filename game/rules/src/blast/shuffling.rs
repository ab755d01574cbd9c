//! The way out of a deadlock.

use super::Effect;
use super::board::Board;
use super::cells::Cells;
use super::matching::Links;
use crate::Sink;
use crate::chance::Chance;

/// Fair shuffles to try before a pair is placed on purpose.
const TRIES: u32 = 8;

/// Gives the board two matching neighbours, and says whether that worked. It fails if no two cubes are neighbours.
#[cold]
pub fn shuffle(board: &mut Board, chance: &mut Chance, events: &mut impl Sink<Effect>) -> bool {
    let cubes = board.cubes();
    let first = (cubes & board.shape.beside(cubes)).first();
    if first.is_empty() {
        return false;
    }
    let second = (cubes & board.shape.beside(first)).first();
    events.next_wave();
    events.emit_cause(Effect::Shuffled);

    let nth = |index: u32| cubes.each().nth(index as usize).unwrap_or_default();
    for _ in 0..TRIES {
        for (one, other) in chance.shuffle(cubes.count()) {
            exchange(board, nth(one), nth(other), events);
        }
        if !Links::of(board).is_empty() {
            return true;
        }
    }
    place_pair(board, first, second, events);
    true
}

/// Gives two neighbouring cubes one colour.
fn place_pair(board: &mut Board, first: Cells, second: Cells, events: &mut impl Sink<Effect>) {
    let twin_of = |board: &Board, cube: Cells| {
        (board.cubes() - cube).each().find(|&other| board.colour(other) == board.colour(cube))
    };
    if let Some(cube) = board.cubes().each().find(|&cube| twin_of(board, cube).is_some()) {
        exchange(board, first, cube, events);
    }
    match twin_of(board, first) {
        Some(twin) => exchange(board, second, twin, events),
        None => {
            let colour = board.colour(first);
            board.repaint(second, colour);
            events.emit([Effect::Repainted { at: board.shape.cell(second), colour }]);
        }
    }
}

fn exchange(board: &mut Board, one: Cells, other: Cells, events: &mut impl Sink<Effect>) {
    if one != other {
        let colours = (board.colour(one), board.colour(other));
        board.repaint(one, colours.1);
        board.repaint(other, colours.0);
        events.emit([Effect::Exchanged(board.shape.cell(one), board.shape.cell(other))]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Colour::{self, Blue, Green, Red, Yellow};
    use crate::blast::Piece;
    use crate::blast::cells::Shape;

    fn after_placing(colours: &[Colour]) -> Vec<Colour> {
        let mut board = Board::empty(Shape::new(colours.len() as u8, 1), crate::blast::Kind::Cube.into());
        for (cell, &colour) in board.shape.all.each().zip(colours) {
            board.put(cell, Piece::cube(colour));
        }
        place_pair(&mut board, Cells(0b01), Cells(0b10), &mut ());
        board.shape.all.each().map(|cell| board.colour(cell)).collect()
    }

    #[test]
    fn a_pair_is_placed_by_exchange_while_any_colour_occurs_twice() {
        assert_eq!(after_placing(&[Red, Green, Red]), [Red, Red, Green]);
        assert_eq!(after_placing(&[Red, Green, Blue, Green]), [Green, Green, Blue, Red]);
        assert_eq!(after_placing(&[Red, Green, Blue, Yellow, Blue]), [Blue, Blue, Red, Yellow, Green]);
    }

    #[test]
    fn one_cube_is_repainted_when_no_colour_occurs_twice() {
        assert_eq!(after_placing(&[Red, Green, Blue]), [Red, Red, Blue]);
    }
}
