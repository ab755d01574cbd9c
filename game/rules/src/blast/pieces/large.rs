//! What the pieces of two by two cells have in common.

use crate::blast::board::Board;
use crate::blast::cells::Cells;
use crate::blast::{Corner, Effect, Kind, Piece};
use crate::{Cell, Sink};

/// The piece in one cell of a large kind.
pub fn quarter(kind: Kind, corner: Corner) -> Piece {
    let is_it = |piece: &Piece| piece.variant().corner == Some(corner);
    kind.pieces().find(is_it).expect("the table has all four corners")
}

/// Takes a large piece off the board.
#[inline(always)]
pub fn remove(board: &mut Board, cells: Cells, events: &mut impl Sink<Effect>) {
    let gone = |cell| Some(Effect::Hit { at: board.shape.cell(cell), piece: board.piece(cell)?, leaves: None });
    events.emit(cells.each().filter_map(gone));
    board.remove(cells);
}

/// Gives each cell of a large kind its true corner, whatever its label. `kinds` is in the order of a level file.
///
/// A cell of a large kind that gets no piece is not part of a whole one.
pub fn assemble(size: (u8, u8), kinds: &[Option<Kind>]) -> Vec<Option<Piece>> {
    const QUARTERS: [(u8, u8, Corner); 4] =
        [(0, 0, Corner::BottomLeft), (1, 0, Corner::BottomRight), (0, 1, Corner::TopLeft), (1, 1, Corner::TopRight)];
    let mut pieces = vec![None; kinds.len()];
    for (Cell { x, y }, &kind) in Cell::all(size.0, size.1).zip(kinds) {
        let Some(kind) = kind.filter(|kind| kind.is_large()) else { continue };
        let unclaimed = |(right, up, corner): (u8, u8, Corner)| {
            let index = Cell::new(x + right, y + up).index(size)?;
            (kinds[index] == Some(kind) && pieces[index].is_none()).then_some((index, corner))
        };
        for (index, corner) in QUARTERS.into_iter().map(unclaimed).collect::<Option<Vec<_>>>().unwrap_or_default() {
            pieces[index] = Some(quarter(kind, corner));
        }
    }
    pieces
}
