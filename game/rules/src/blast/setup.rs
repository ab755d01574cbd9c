//! Blast's part of a level file.

use serde_json::{Map, Value};

use super::board::Board;
use super::cells::Shape;
use super::{Blast, Item};
use crate::catalogue::Layout;
use crate::draft::{TokenGrid, grid_keys};
use crate::level::Fields;
use crate::playtest::Series;
use crate::{Brush, Cell, Fault, FaultKind, LevelError, Tally};

const MAX_MOVES: u16 = 999;
const RANDOM_CUBE: &str = "rand";
const TOKENS: &str = "r, g, b, y, rand, hro, vro, bo, s, v or cv";

pub(crate) const DRAFTING: TokenGrid = TokenGrid {
    palette: &[
        Brush { token: RANDOM_CUBE, name: "Cube of any colour" },
        Brush { token: "r", name: "Red cube" },
        Brush { token: "g", name: "Green cube" },
        Brush { token: "b", name: "Blue cube" },
        Brush { token: "y", name: "Yellow cube" },
        Brush { token: "hro", name: "Row rocket" },
        Brush { token: "vro", name: "Column rocket" },
        Brush { token: "bo", name: "Box" },
        Brush { token: "s", name: "Stone" },
        Brush { token: "v", name: "Vase" },
        Brush { token: "cv", name: "Cracked vase" },
    ],
    new_size: (8, 9),
    new_move_count: 25,
    new_token: |_| RANDOM_CUBE,
    read_size,
    faults: |size, grid| read_board(size, grid).err().unwrap_or_default(),
};

/// A valid Blast board and its move count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Holes stand for the cubes that each attempt draws anew.
    pub(super) board: Board,
    pub(super) move_count: u16,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        let size = read_size(fields)?;
        let move_count = fields.whole("move_count", 1..=MAX_MOVES)?;
        let board = read_board(size, fields.grid(size)?).map_err(|mut faults| faults.remove(0).error)?;
        Ok(Self { board, move_count })
    }
}

impl Layout for Setup {
    fn write(&self) -> Map<String, Value> {
        let (width, height) = self.size();
        let grid = Cell::all(width, height).map(|cell| self.token(cell)).collect();
        grid_keys((width, height), ("move_count", self.move_count), Some(grid))
    }

    fn size(&self) -> (u8, u8) {
        (self.board.shape.width, self.board.shape.height)
    }

    fn token(&self, cell: Cell) -> &'static str {
        self.board.shape.bit(cell).and_then(|bit| self.board.item(bit)).map_or(RANDOM_CUBE, Item::token)
    }

    fn move_count(&self) -> Option<u16> {
        Some(self.move_count)
    }

    fn set_move_count(&mut self, moves: u16) {
        self.move_count = moves.clamp(1, MAX_MOVES);
    }

    fn playtest(&self, series: Series) -> Option<Tally> {
        Some(series.play::<Blast>(self))
    }
}

fn read_size(fields: &Fields) -> Result<(u8, u8), LevelError> {
    let width = fields.whole("grid_width", 1..=Shape::MAX_SIDE)?;
    let height = fields.whole("grid_height", 1..=Shape::MAX_SIDE)?;
    let cells = u32::from(width) * u32::from(height);
    if cells > Shape::MAX_CELLS {
        let found = format!("{width} by {height} is {cells} cells");
        return Err(LevelError::field("grid_width and grid_height", found, format!("at most {}", Shape::MAX_CELLS)));
    }
    Ok((width, height))
}

/// The board, or its faults, of which there is at least one.
fn read_board((width, height): (u8, u8), grid: &[Value]) -> Result<Board, Vec<Fault>> {
    let (mut board, mut faults) = (Board::empty(Shape::new(width, height)), Vec::new());
    for (index, (cell, token)) in Cell::all(width, height).zip(grid).enumerate() {
        match (read_token(token, index, cell), board.shape.bit(cell)) {
            (Ok(Some(item)), Some(bit)) => board.put(bit, item),
            (Ok(_), _) => {}
            (Err(error), _) => faults.push(Fault { kind: FaultKind::UnknownPiece, error, cells: vec![cell] }),
        }
    }
    if board.obstacles().is_empty() {
        let error = LevelError::field("grid", "found no obstacle", "at least one bo, s, v or cv");
        faults.push(Fault { kind: FaultKind::NothingToClear, error, cells: Vec::new() });
    }
    let cubes = board.cubes() | board.holes();
    if board.rockets().is_empty() && !cubes.meets(board.shape.beside(cubes)) {
        let error = LevelError::field("grid", "found no possible move", "a rocket or two neighbouring cubes");
        faults.push(Fault { kind: FaultKind::NoMove, error, cells: board.shape.cells(cubes).collect() });
    }
    if faults.is_empty() { Ok(board) } else { Err(faults) }
}

/// `None` is a cube of any colour.
fn read_token(value: &Value, index: usize, cell: Cell) -> Result<Option<Item>, LevelError> {
    let spells = |token: &str| value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(token));
    match Item::ALL.iter().find(|item| spells(item.token())) {
        Some(&item) => Ok(Some(item)),
        None if spells(RANDOM_CUBE) => Ok(None),
        None => Err(LevelError::token(index, cell, value, TOKENS)),
    }
}
