//! What a player sees as worth hitting.

use crate::blast::cells::Cells;
use crate::blast::planes::{CHALICE, GRASS, HIVE};
use crate::blast::position::Position;
use crate::blast::{falling, hitting};

pub struct Targets {
    /// Cubes that are worth blasting: of a wanted colour, on grass, or in a duck's way.
    pub cubes: Cells,
    /// Pieces that are worth a blast beside them, whatever its colour.
    pub beside: Cells,
    /// Cells that are worth an explosion.
    pub covered: Cells,
}

impl Targets {
    #[inline(always)]
    pub fn of<const PLANES: usize>(game: &Position<PLANES>) -> Self {
        let board = &game.board;
        let stores = board.any(CHALICE) | if game.wanted.honey > 0 { board.any(HIVE) } else { Cells::NONE };
        let cubes = game.wanted.cubes_on(board) | (board.cubes() & (board.any(GRASS) | falling::under_ducks(board)));
        Self {
            cubes,
            beside: hitting::weak_to_any_hit(board) | stores,
            covered: hitting::weak_to_explosion(board) | stores | cubes | board.any(GRASS),
        }
    }
}
