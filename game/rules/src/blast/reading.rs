//! From a level file's keys to a [`Setup`], or to its faults.

use serde_json::Value;

use super::cells::Shape;
use super::pieces::chalices;
use super::{Filling, Kind, Options, Setup, Tile};
use crate::level::{Fields, describe};
use crate::{Cell, Fault, FaultKind, LevelError};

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

/// The level, or its faults, of which there is at least one. `fields` has the keys of [`Options`].
pub fn setup(fields: &Fields, size: (u8, u8), grid: &[Value]) -> Result<Setup, Vec<Fault>> {
    let (tiles, mut faults) = tiles(size, grid);
    match Options::read(fields, &tiles).map(|options| Setup::new(size, &tiles, &options)) {
        Ok(setup) => {
            faults.extend(setup.faults());
            if faults.is_empty() {
                return Ok(setup);
            }
        }
        Err(error) => faults.push(Fault { kind: FaultKind::Other, error, cells: Vec::new() }),
    }
    Err(faults)
}

/// Each cell's tile, with true corners on chalice boxes. A cell with a fault reads as a cube.
pub fn tiles(size: (u8, u8), grid: &[Value]) -> (Vec<Tile>, Vec<Fault>) {
    let parsed: Vec<_> = grid.iter().map(|token| Tile::parse(token.as_str().unwrap_or_default())).collect();
    let is_box = |tile: &Result<Tile, _>| tile.map(Tile::kind) == Ok(Some(Kind::ChaliceBox));
    let corners = chalices::assign_corners(size, &parsed.iter().map(is_box).collect::<Vec<_>>());

    let (mut tiles, mut faults) = (Vec::new(), Vec::new());
    for (index, cell) in Cell::all(size.0, size.1).enumerate() {
        let token = &grid[index];
        let tile = match (parsed[index], corners[index]) {
            (_, Some(corner)) => Ok(Tile::bare(Filling::Piece(chalices::quarter(corner)))),
            (tile, None) if is_box(&tile) => {
                let found = format!("found {}, which is not part of a whole chalice box", describe(token));
                Err((FaultKind::SplitBox, LevelError::cell(index, cell, found, "four cb cells in a square")))
            }
            (tile, None) => {
                tile.map_err(|expected| (FaultKind::UnknownPiece, LevelError::token(index, cell, token, expected)))
            }
        };
        tiles.push(tile.unwrap_or_else(|(kind, error)| {
            faults.push(Fault { kind, error, cells: vec![cell] });
            Tile::bare(Filling::AnyCube)
        }));
    }
    (tiles, faults)
}
