//! From a level file's keys to its boards, or to their faults.

use serde_json::{Map, Value};

use super::cells::Shape;
use super::chamber::{Chamber, MOST_CHAMBERS};
use super::options::{self, BOARD_KEYS, CHAMBERS, COLOURS, LEVEL_KEYS, RULESET};
use super::pieces::large;
use super::{Filling, Kind, Options, Ruleset, Tile, faults};
use crate::level::{Fields, describe};
use crate::{Cell, Colour, Fault, FaultKind, LevelError};

pub const GRID_KEYS: [&str; 3] = ["grid_width", "grid_height", "grid"];

pub fn size(fields: &Fields) -> Result<(u8, u8), LevelError> {
    let width = fields.whole("grid_width", 1..=Shape::MAX_SIDE)?;
    let height = fields.whole("grid_height", 1..=Shape::MAX_SIDE)?;
    let cells = u32::from(width) * u32::from(height);
    if cells > Shape::MAX_CELLS {
        let found = format!("{width} by {height} is {cells} cells");
        return Err(LevelError::field("grid_width and grid_height", found, format!("at most {}", Shape::MAX_CELLS)));
    }
    Ok((width, height))
}

/// One board of a file, laid out but not yet checked.
pub struct Board {
    pub size: (u8, u8),
    pub grid: Vec<Value>,
    /// The board's own options, and those of the whole level.
    pub options: Map<String, Value>,
}

impl Board {
    fn new(fields: &Fields, level: &Fields) -> Result<Self, LevelError> {
        let size = size(fields)?;
        let options = fields.only(&BOARD_KEYS).into_iter().chain(level.only(&LEVEL_KEYS)).collect();
        Ok(Self { size, grid: fields.grid(size)?.to_vec(), options })
    }

    /// The board and its options, or its faults, of which there is at least one.
    pub fn read(&self) -> Result<(Chamber, Options), Vec<Fault>> {
        let (tiles, mut faults) = tiles(self.size, &self.grid);
        match Options::read(&Fields::of_tidy(self.options.clone()), &tiles) {
            Ok(options) => {
                let chamber = Chamber::new(self.size, &tiles, &options);
                faults.extend(faults::of(&chamber, &options));
                if faults.is_empty() {
                    return Ok((chamber, options));
                }
            }
            Err(error) => faults.push(Fault { kind: FaultKind::Other, error, cells: Vec::new() }),
        }
        Err(faults)
    }

    fn colours(&self) -> Vec<Colour> {
        Options::read_leniently(&Fields::of_tidy(self.options.clone()), &tiles(self.size, &self.grid).0).colours
    }
}

/// A level's boards in the order of play. Where there are several, all name the same rule set and colours.
pub fn boards(level: &Fields) -> Result<Vec<Board>, LevelError> {
    const EXPECTED: &str = "a list of one or two boards, each with grid_width, grid_height and grid";
    let mut boards = vec![Board::new(level, level)?];
    let further = level.objects(CHAMBERS, EXPECTED, MOST_CHAMBERS - 1, |chamber| {
        chamber.refuse_all_but(&[&GRID_KEYS[..], &BOARD_KEYS].concat())?;
        Board::new(chamber, level)
    })?;
    if further.is_empty() {
        return Ok(boards);
    }
    boards.extend(further);
    let colours = boards.iter().map(Board::colours).max_by_key(Vec::len).unwrap_or_default();
    for Board { options, .. } in &mut boards {
        options.entry(RULESET).or_insert(Ruleset::Adventure.as_str().into());
        options.entry(COLOURS).or_insert_with(|| options::write_colours(&colours));
    }
    Ok(boards)
}

/// Why a level of several boards is refused, if it is for its rule set.
pub fn refuse_chambers(boards: usize, ruleset: Ruleset) -> Option<LevelError> {
    (boards > 1 && ruleset != Ruleset::Adventure).then(|| options::not_in(ruleset, CHAMBERS))
}

/// An error of one of a level's boards, as its file has it.
pub fn locate(error: LevelError, board: usize) -> LevelError {
    board.checked_sub(1).map_or(error.clone(), |index| error.within(format!("{CHAMBERS}[{index}]")))
}

/// Each cell's tile, with true corners on large pieces. A cell with a fault reads as a cube.
pub fn tiles(size: (u8, u8), grid: &[Value]) -> (Vec<Tile>, Vec<Fault>) {
    let parsed: Vec<_> = grid.iter().map(|token| Tile::parse(token.as_str().unwrap_or_default())).collect();
    let kinds: Vec<_> = parsed.iter().map(|tile| tile.ok()?.kind()).collect();
    let quarters = large::assemble(size, &kinds);

    let (mut tiles, mut faults) = (Vec::new(), Vec::new());
    for (index, cell) in Cell::all(size.0, size.1).enumerate() {
        let token = &grid[index];
        let split = |kind, whole: &str, expected| {
            let found = format!("found {}, which is not part of a whole {whole}", describe(token));
            Err((kind, LevelError::cell(index, cell, found, expected)))
        };
        let tile = match (quarters[index], kinds[index]) {
            (Some(quarter), _) => Ok(Tile::bare(Filling::Piece(quarter))),
            (None, Some(Kind::ChaliceBox)) => split(FaultKind::SplitBox, "chalice box", "four cb cells in a square"),
            (None, Some(Kind::Boss)) => split(FaultKind::NotOneBoss, "boss", "four boss cells in a square"),
            (None, _) => parsed[index]
                .map_err(|expected| (FaultKind::UnknownPiece, LevelError::token(index, cell, token, expected))),
        };
        tiles.push(tile.unwrap_or_else(|(kind, error)| {
            faults.push(Fault { kind, error, cells: vec![cell] });
            Tile::bare(Filling::AnyCube)
        }));
    }
    (tiles, faults)
}
