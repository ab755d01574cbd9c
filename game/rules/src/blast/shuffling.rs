//! The way out of a deadlock.

use super::board::Board;
use super::cells::Cells;
use super::matching::Links;
use super::{Effect, Piece};
use crate::Sink;
use crate::chance::Chance;

/// Fair shuffles to try before a pair is placed on purpose.
const TRIES: u32 = 8;

/// The board with two matching neighbours, and whether that worked: it stays as it is if no two cubes are neighbours.
#[cold]
pub fn shuffled<const PLANES: usize>(
    mut board: Board<PLANES>,
    mut chance: Chance,
    effects: &mut impl Sink<Effect>,
) -> (Board<PLANES>, Chance, bool) {
    let cubes = board.cubes();
    let first = (cubes & board.shape.beside(cubes)).first();
    if first.is_empty() {
        return (board, chance, false);
    }
    let second = (cubes & board.shape.beside(first)).first();
    effects.emit([Effect::Shuffled]);

    let nth = |index: u32| cubes.each().nth(index as usize).unwrap_or_default();
    for _ in 0..TRIES {
        for (one, other) in chance.shuffle(cubes.count()) {
            exchange(&mut board, nth(one), nth(other), effects);
        }
        if !Links::of(&board).is_empty() {
            return (board, chance, true);
        }
    }
    place_pair(&mut board, first, second, effects);
    (board, chance, true)
}

/// Gives two neighbouring cubes one colour.
fn place_pair<const PLANES: usize>(
    board: &mut Board<PLANES>,
    first: Cells,
    second: Cells,
    effects: &mut impl Sink<Effect>,
) {
    let twin_of = |board: &Board<PLANES>, cube: Cells| {
        (board.cubes() - cube).each().find(|&other| board.hue(other) == board.hue(cube))
    };
    if let Some(cube) = board.cubes().each().find(|&cube| twin_of(board, cube).is_some()) {
        exchange(board, first, cube, effects);
    }
    match twin_of(board, first) {
        Some(twin) => exchange(board, second, twin, effects),
        None => {
            let hue = board.hue(first);
            board.put(second, Piece::Cube(hue));
            effects.emit([Effect::Repainted { at: board.shape.cell(second), hue }]);
        }
    }
}

fn exchange<const PLANES: usize>(board: &mut Board<PLANES>, one: Cells, other: Cells, effects: &mut impl Sink<Effect>) {
    if one != other {
        let colours = (board.hue(one), board.hue(other));
        board.put(one, Piece::Cube(colours.1));
        board.put(other, Piece::Cube(colours.0));
        effects.emit([Effect::Exchanged(board.shape.cell(one), board.shape.cell(other))]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blast::Hue::{self, Blue, Green, Red, Yellow};
    use crate::blast::cells::Shape;

    fn after_placing(colours: &[Hue]) -> Vec<Hue> {
        let mut board: Board = Board::empty(Shape::new(colours.len() as u8, 1));
        for (cell, &colour) in board.shape.all.each().zip(colours) {
            board.put(cell, Piece::Cube(colour));
        }
        place_pair(&mut board, Cells(0b01), Cells(0b10), &mut ());
        board.shape.all.each().map(|cell| board.hue(cell)).collect()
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
