//! The editing model: a level that may still be invalid, and the strokes that change it.

mod easel;

use serde_json::{Map, Value};

pub use easel::Easel;

use crate::level::{Fields, file_text, parse_text};
use crate::{Cell, GameName, Level, LevelError};

/// The keys that a draft holds by itself. It keeps all others as it found them.
const OWN_KEYS: [&str; 7] = ["game", "level_number", "name", "grid_width", "grid_height", "move_count", "grid"];

/// Something that can be painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brush {
    /// How a level file spells it.
    pub token: &'static str,
    /// What a designer calls it.
    pub name: &'static str,
}

/// What keeps a draft from being a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The same message as for a level file.
    pub error: LevelError,
    /// The cells to blame, if any.
    pub cells: Vec<Cell>,
}

/// What a game provides for its levels to be edited.
pub(crate) struct Drafting {
    /// The first is what a new cell holds.
    pub palette: &'static [Brush],
    pub new_size: (u8, u8),
    pub new_move_count: u16,
    /// Reads `grid_width` and `grid_height`.
    pub read_size: fn(&Fields) -> Result<(u8, u8), LevelError>,
    /// The faults of a grid of an allowed size.
    pub faults: fn((u8, u8), &[Value]) -> Vec<Fault>,
}

/// A level of any game while it is being edited. Its size is always allowed; all else may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    game: GameName,
    number: Option<u64>,
    name: String,
    size: (u8, u8),
    move_count: u16,
    grid: Vec<Value>,
    other_keys: Map<String, Value>,
}

impl Draft {
    /// A blank board.
    pub fn new(game: GameName, number: Option<u64>) -> Self {
        let Drafting { palette, new_size: size, new_move_count: move_count, .. } = *game.drafting();
        let grid = Cell::all(size.0, size.1).map(|_| palette[0].token.into()).collect();
        Self { game, number, name: String::new(), size, move_count, grid, other_keys: Map::new() }
    }

    /// Reads a level file that may have faults. It refuses only one whose board cannot be laid out.
    pub fn parse(bytes: &[u8]) -> Result<Self, LevelError> {
        let json = parse_text(crate::level::within_limit(bytes)?)?;
        let mut other_keys = json.as_object().cloned().unwrap_or_default();
        other_keys.retain(|key, _| !OWN_KEYS.contains(&key.trim().to_lowercase().as_str()));

        let fields = Fields::new(json)?;
        let game = fields.game()?;
        let size = (game.drafting().read_size)(&fields)?;
        let tidy = |value: &Value| {
            let spells =
                |brush: &&Brush| value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(brush.token));
            game.drafting().palette.iter().find(spells).map_or_else(|| value.clone(), |brush| brush.token.into())
        };
        Ok(Self {
            game,
            number: fields.optional_whole("level_number", 0..=u64::MAX)?,
            name: fields.text("name")?.unwrap_or_default().to_owned(),
            size,
            move_count: fields.whole("move_count", 0..=u16::MAX)?,
            grid: fields.grid(size)?.iter().map(tidy).collect(),
            other_keys,
        })
    }

    /// The text of its file, with one grid row a line and every unknown key kept.
    pub fn to_text(&self) -> String {
        file_text(self.to_json(), self.size.0)
    }

    /// The level, if the draft has no fault.
    pub fn level(&self) -> Result<Level, LevelError> {
        Level::from_json(self.to_json().into())
    }

    /// Everything that is wrong with it.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = (self.game.drafting().faults)(self.size, &self.grid);
        let other = self.level().err().filter(|error| faults.iter().all(|fault| fault.error != *error));
        faults.extend(other.map(|error| Fault { error, cells: Vec::new() }));
        faults
    }

    /// The game that it is for.
    pub fn game(&self) -> GameName {
        self.game
    }

    /// What can be painted in its game.
    pub fn palette(&self) -> &'static [Brush] {
        self.game.drafting().palette
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        self.size
    }

    /// Its title, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its move count.
    pub fn move_count(&self) -> u16 {
        self.move_count
    }

    /// A cell's token, known or not. `None` off the board.
    pub fn token(&self, cell: Cell) -> Option<&str> {
        Some(self.grid[self.index(cell)?].as_str().unwrap_or_default())
    }

    /// Sets its title.
    pub fn set_name(&mut self, name: &str) {
        name.clone_into(&mut self.name);
    }

    /// Sets its move count. One that the game does not allow is a fault.
    pub fn set_move_count(&mut self, moves: u16) {
        self.move_count = moves;
    }

    /// Paints one cell. Off the board it does nothing.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        if let Some(index) = self.index(cell) {
            self.grid[index] = brush.token.into();
        }
    }

    /// Paints a cell and all that are connected to it through its token.
    pub fn fill(&mut self, start: Cell, brush: Brush) {
        let Some(old) = self.token(start).filter(|&token| token != brush.token).map(str::to_owned) else { return };
        let mut edge = vec![start];
        while let Some(cell) = edge.pop() {
            if self.token(cell) == Some(&old) {
                self.paint(cell, brush);
                edge.extend(cell.beside());
            }
        }
    }

    /// Makes the right half a mirror image of the left.
    pub fn mirror(&mut self) {
        for row in self.grid.chunks_mut(self.size.0.into()) {
            let (left, right) = row.split_at_mut(row.len() / 2);
            right.iter_mut().rev().zip(left).for_each(|(image, original)| image.clone_from(original));
        }
    }

    /// Keeps the bottom left corner in place. A size that the game does not allow is refused with the limit.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), LevelError> {
        let asked = Fields::new(serde_json::json!({"grid_width": width, "grid_height": height}))?;
        let size = (self.game.drafting().read_size)(&asked)?;
        let kept =
            |cell| self.index(cell).map_or_else(|| self.palette()[0].token.into(), |index| self.grid[index].clone());
        (self.grid, self.size) = (Cell::all(size.0, size.1).map(kept).collect(), size);
        Ok(())
    }

    fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        (x < self.size.0 && y < self.size.1).then(|| usize::from(y) * usize::from(self.size.0) + usize::from(x))
    }

    fn to_json(&self) -> Map<String, Value> {
        let mut json = self.other_keys.clone();
        let values = [
            Some(self.game.as_str().into()),
            self.number.map(Value::from),
            Some(&self.name).filter(|name| !name.is_empty()).map(|name| name.as_str().into()),
            Some(self.size.0.into()),
            Some(self.size.1.into()),
            Some(self.move_count.into()),
            Some(self.grid.clone().into()),
        ];
        json.extend(OWN_KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key.to_owned(), value?))));
        json
    }
}
