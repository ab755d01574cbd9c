//! What a game provides for its levels to be edited.

use serde_json::{Map, Value, json};

use super::{Brush, Fault, FaultKind};
use crate::level::Fields;
use crate::{Cell, LevelError};

/// The part of a draft that belongs to its game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    /// The columns and rows of one layer.
    pub size: (u8, u8),
    pub layers: u8,
    /// What [`Drafting::allowance`] names, or 0.
    pub allowance: u16,
    /// Row by row from the bottom left, and layer after layer. It may hold anything that a file does.
    pub grid: Vec<Value>,
    /// Any further keys that its game edits, as the file has them.
    pub options: Map<String, Value>,
    /// The level's other boards in the order of play, each as its file has it. Only Blast has any.
    pub other_boards: Vec<Map<String, Value>>,
    /// The index of this board among all of them.
    pub shown: usize,
}

impl Sheet {
    pub fn filled(size: (u8, u8), layers: u8, allowance: u16, token: &str) -> Self {
        let grid = Cell::all(size.0, size.1 * layers).map(|_| token.into()).collect();
        Self { size, layers, allowance, grid, ..Self::default() }
    }

    /// Every cell, in the order of the grid. The rows of each layer follow those of the one below.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size.0, self.size.1 * self.layers)
    }

    /// Whether its options name this rule set.
    pub fn has_ruleset(&self, name: &str) -> bool {
        Fields::of_tidy(self.options.clone()).has_ruleset(name) == Ok(true)
    }

    pub fn index(&self, cell: Cell) -> Option<usize> {
        cell.index((self.size.0, self.size.1 * self.layers))
    }
}

pub(crate) trait Drafting: Sync {
    /// The first is what a new cell holds.
    fn palette(&self) -> &'static [Brush];
    /// The keys that [`Self::write`] gives. A draft keeps all others as it found them.
    fn keys(&self) -> &'static [&'static str];
    fn blank(&self) -> Sheet;
    /// Refuses only a board that cannot be laid out.
    fn read(&self, fields: &Fields) -> Result<Sheet, LevelError>;
    fn write(&self, sheet: &Sheet) -> Map<String, Value>;
    /// Gives back a size and a number of layers, or refuses them with the limit.
    fn check_size(&self, width: u32, height: u32, layers: u32) -> Result<((u8, u8), u8), LevelError>;
    /// With the messages that its level file would get.
    fn faults(&self, sheet: &Sheet) -> Vec<Fault>;

    /// The other keys that its game knows.
    fn unpainted_keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// What a designer calls the number that limits a game, if it has one.
    fn allowance(&self, _sheet: &Sheet) -> Option<&'static str> {
        None
    }

    /// The game's rule set beside the classic one, if it has just one.
    fn variant(&self) -> Option<&'static str> {
        None
    }

    /// Whether a cell within the size is part of the board.
    fn has_cell(&self, _cell: Cell) -> bool {
        true
    }

    /// How far to the right a row of the sheet is drawn, in cells.
    fn indent(&self, _sheet: &Sheet, _y: u8) -> f64 {
        0.0
    }

    /// What a stroke that starts in this cell paints, if anything.
    fn ink(&self, _sheet: &Sheet, _start: Cell, brush: Brush) -> Option<Value> {
        Some(brush.token.into())
    }

    /// Puts ink into a cell of the board.
    fn paint(&self, sheet: &mut Sheet, cell: Cell, ink: &Value) {
        if let Some(index) = sheet.index(cell) {
            sheet.grid[index].clone_from(ink);
        }
    }

    /// Puts a copy of a cell into one that has been erased.
    fn stamp(&self, sheet: &mut Sheet, cell: Cell, token: &Value) {
        self.paint(sheet, cell, token);
    }

    /// The option that holds the settings of a token's piece, and so is copied with it.
    fn settings_key(&self, _token: &Value) -> Option<&'static str> {
        None
    }

    /// Changes copied tokens that would be taken for parts of what the sheet already has.
    fn make_distinct(&self, _sheet: &Sheet, _tokens: &mut [&mut Value]) {}

    /// Puts right the tokens that depend on their neighbours, after cells have moved.
    fn tidy(&self, _sheet: &mut Sheet) {}

    /// Whether painting this moves it, as a level has only one.
    fn is_unique(&self, _token: &Value) -> bool {
        false
    }

    /// Whether a mirror may copy this, or paint over it.
    fn is_mirrored(&self, _token: &Value) -> bool {
        true
    }
}

/// Reads `grid_width` and `grid_height`.
type ReadSize = fn(&Fields) -> Result<(u8, u8), LevelError>;

/// The keys of a level file with a flat grid.
pub(crate) fn grid_keys(
    (width, height): (u8, u8),
    allowance: (&str, impl Into<Value>),
    grid: Option<Value>,
) -> Map<String, Value> {
    let keys = [("grid_width", width.into()), ("grid_height", height.into()), (allowance.0, allowance.1.into())];
    keys.into_iter().chain(grid.map(|grid| ("grid", grid))).map(|(key, value)| (key.to_owned(), value)).collect()
}

pub(crate) fn check_flat_size(
    read: ReadSize,
    width: u32,
    height: u32,
    layers: u32,
) -> Result<((u8, u8), u8), LevelError> {
    let asked = Fields::new(json!({"grid_width": width, "grid_height": height, "layers": layers}))?;
    Ok((read(&asked)?, asked.whole("layers", 1..=1)?))
}

/// Each cell's content, or else a fault for each that `read` does not know.
pub(crate) fn read_cells<T>(
    (width, height): (u8, u8),
    grid: &[Value],
    expected: &str,
    read: impl Fn(&Value) -> Option<T>,
) -> Result<Vec<T>, Vec<Fault>> {
    let (mut cells, mut faults) = (Vec::new(), Vec::new());
    for (index, (cell, token)) in Cell::all(width, height).zip(grid).enumerate() {
        match read(token) {
            Some(content) => cells.push(content),
            None => faults.push(Fault {
                kind: FaultKind::UnknownPiece,
                error: LevelError::token(index, cell, token, expected),
                cells: vec![cell],
            }),
        }
    }
    if faults.is_empty() { Ok(cells) } else { Err(faults) }
}
