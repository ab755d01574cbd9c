//! Blast's part of a level file.

use serde_json::{Map, Value};

use super::Item;
use super::board::Board;
use super::cells::Shape;
use crate::catalogue::Layout;
use crate::level::{Fields, describe};
use crate::{Cell, LevelError};

const MAX_MOVES: u16 = 999;
const RANDOM_CUBE: &str = "rand";
const TOKENS: &str = "r, g, b, y, rand, hro, vro, bo, s, v or cv";

/// A valid Blast board and its move count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Holes stand for the cubes that each attempt draws anew.
    pub(super) board: Board,
    pub(super) move_count: u16,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        let width = fields.whole("grid_width", 1..=Shape::MAX_SIDE)?;
        let height = fields.whole("grid_height", 1..=Shape::MAX_SIDE)?;
        let size = usize::from(width) * usize::from(height);
        if size > Shape::MAX_CELLS as usize {
            let found = format!("{width} by {height} is {size} cells");
            return Err(LevelError::field(
                "grid_width and grid_height",
                found,
                format!("at most {}", Shape::MAX_CELLS),
            ));
        }
        let move_count = fields.whole("move_count", 1..=MAX_MOVES)?;
        let grid = fields.list("grid", "a list of tokens")?;
        if grid.len() != size {
            let found = format!("found {} cells", grid.len());
            return Err(LevelError::field("grid", found, format!("{size} ({width} wide, {height} high)")));
        }

        let mut board = Board::empty(Shape::new(width, height));
        for (index, (cell, token)) in Cell::all(width, height).zip(grid).enumerate() {
            if let (Some(bit), Some(item)) = (board.shape.bit(cell), read_token(token, index, cell)?) {
                board.put(bit, item);
            }
        }
        check_playable(&board)?;
        Ok(Self { board, move_count })
    }
}

impl Layout for Setup {
    fn write(&self) -> Map<String, Value> {
        let (width, height) = self.size();
        Map::from_iter([
            ("grid_width".into(), width.into()),
            ("grid_height".into(), height.into()),
            ("move_count".into(), self.move_count.into()),
            ("grid".into(), Cell::all(width, height).map(|cell| self.token(cell)).collect()),
        ])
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
}

/// `None` is a cube of any colour.
fn read_token(value: &Value, index: usize, cell: Cell) -> Result<Option<Item>, LevelError> {
    let spells = |token: &str| value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(token));
    match Item::ALL.iter().find(|item| spells(item.token())) {
        Some(&item) => Ok(Some(item)),
        None if spells(RANDOM_CUBE) => Ok(None),
        None => {
            let field = format!("grid[{index}] (column {}, row {})", cell.x, cell.y);
            Err(LevelError::field(field, format!("unknown token {}", describe(value)), TOKENS))
        }
    }
}

fn check_playable(board: &Board) -> Result<(), LevelError> {
    if board.obstacles().is_empty() {
        return Err(LevelError::field("grid", "found no obstacle", "at least one bo, s, v or cv"));
    }
    let cubes = board.cubes() | board.holes();
    if board.rockets().is_empty() && !cubes.meets(board.shape.beside(cubes)) {
        return Err(LevelError::field("grid", "found no possible move", "a rocket or two neighbouring cubes"));
    }
    Ok(())
}
