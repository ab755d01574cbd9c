//! What a player sees as worth hitting.

use crate::blast::Kind;
use crate::blast::cells::Cells;
use crate::blast::pieces::{Kinds, duck};
use crate::blast::position::Position;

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
    pub fn of(game: &Position) -> Self {
        let board = &game.board;
        let stores =
            board.of(Kind::ChaliceBox) | if game.wanted.honey > 0 { board.of(Kind::Hive) } else { Cells::NONE };
        let cubes = game.wanted.cubes_on(board) | (board.cubes() & (board.grass | duck::way_down(board)));
        Self {
            cubes,
            beside: board.of_any(Kinds::WEAK_TO_ANY_HIT) | stores,
            covered: board.of_any(Kinds::WEAK_TO_EXPLOSION) | stores | cubes | board.grass,
        }
    }
}
