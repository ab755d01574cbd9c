//! Rough boards for the generator: a few mirrored shapes of obstacles under open sky.

use super::board::Board;
use super::cells::Shape;
use super::{Item, Setup};
use crate::chance::Chance;
use crate::{Cell, Difficulty};

/// Rows at the top that stay free, so that there is room to make groups.
const SKY: u8 = 3;

/// `None` if the sketch came out with too few obstacles to be a level.
pub fn sketch(difficulty: Difficulty, chance: &mut Chance) -> Option<Setup> {
    let (least_side, shapes, items): (u8, _, &[Item]) = match difficulty {
        Difficulty::Easy => (7, 2, &[Item::Box, Item::Box, Item::Vase]),
        Difficulty::Medium => (7, 3, &[Item::Box, Item::Box, Item::Vase, Item::Stone]),
        Difficulty::Hard => (8, 5, &[Item::Box, Item::Box, Item::Vase, Item::Vase, Item::Stone]),
    };
    let mut below = |bound: u8| chance.below(bound.into()) as u8;
    let (width, height) = (least_side + below(2), least_side + below(3));
    let mut board = Board::empty(Shape::new(width, height));

    for _ in 0..shapes {
        let item = items[usize::from(below(items.len() as u8))];
        let (middle_x, middle_y) = (below(width.div_ceil(2)), below(height - SKY).min(below(height - SKY)));
        let (pattern, size) = (below(5), 1 + below(3));
        let is_inside = |cell: &Cell| {
            let (across, up) = (cell.x.abs_diff(middle_x), cell.y.abs_diff(middle_y));
            match pattern {
                0 => up == 0 && across <= size,
                1 => across == 0 && up <= size,
                2 => across + up <= size.min(2),
                3 => across == up && up <= size,
                _ => across <= size && up <= 1 && (across + up) % 2 == 0,
            }
        };
        for Cell { x, y } in Cell::all(width, height - SKY).filter(is_inside) {
            board.put(board.shape.bit(Cell::new(x, y))? | board.shape.bit(Cell::new(width - 1 - x, y))?, item);
        }
    }
    (board.obstacles().count() >= u32::from(width)).then_some(Setup { board, move_count: 1 })
}
