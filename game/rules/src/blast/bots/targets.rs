//! What a player sees as worth hitting.

use crate::blast::cells::Cells;
use crate::blast::pieces::{Kinds, duck};
use crate::blast::position::Position;
use crate::blast::{Kind, Ruleset};

pub struct Targets {
    /// Cubes that are worth blasting: of a wanted colour, on grass, in a duck's way, under a spout, or marked by a boss.
    pub cubes: Cells,
    /// Pieces that are worth a blast beside them, whatever its colour.
    pub beside: Cells,
    /// Cells that are worth an explosion.
    pub covered: Cells,
    /// The pieces that count for more than others: a boss, fireworks, keys, and what walls a key in.
    pub prized: Cells,
}

impl Targets {
    #[inline(always)]
    pub fn of(game: &Position) -> Self {
        let board = &game.board;
        let (stores, mut prized) = (game.wanted.stores_on(board), Cells::NONE);
        let mut cells = board.grass | duck::way_down(board);
        if game.rules.ruleset == Ruleset::Adventure {
            let keys = board.of(Kind::Key);
            prized =
                keys | (board.shape.beside(keys) & board.fixed()) | board.of(Kind::Firework) | board.of(Kind::Boss);
            cells |= board.marked;
            // A spout only matters once the pieces that it has poured are gone.
            for spout in game.wanted.spouts.owing().filter(|spout| board.of(spout.piece.kind()).is_empty()) {
                cells |= board.shape.column(spout.column);
            }
        }
        let cubes = game.wanted.cubes_on(board) | (board.cubes() & cells);
        Self {
            prized,
            cubes,
            beside: board.of_any(Kinds::WEAK_TO_ANY_HIT) | stores,
            covered: board.of_any(Kinds::WEAK_TO_EXPLOSION) | stores | cubes | board.grass,
        }
    }
}
