//! Goals that no game of a level can reach, whatever its chance and however many moves it has.
//!
//! Everything here errs on the side of hope, so that a level that can be won is never refused.

use super::{Filling, Kind, Options, Ruleset, Special, Tile, Weakness};
use crate::Cell;

/// Why the level cannot be won, if its layout alone shows that.
pub fn find(size: (u8, u8), tiles: &[Tile], options: &Options) -> Option<String> {
    if options.boss.is_some() {
        // The boss is the only goal, and a hammer reaches it anywhere.
        return None;
    }
    let cells: Vec<_> = Cell::all(size.0, size.1).zip(tiles.iter().copied()).collect();
    let has_a_belt = tiles.iter().any(|tile| tile.belt.is_some());
    let duck = stranded_duck(&cells).filter(|_| !has_a_belt);
    duck.or_else(|| stopped_spout(&cells, options)).or_else(|| unreachable_obstacle(&cells, options.ruleset))
}

fn stopped_spout(cells: &[(Cell, Tile)], options: &Options) -> Option<String> {
    let top = |x| cells.iter().rfind(|(cell, tile)| cell.x == x && tile.filling != Filling::Gap)?.1.kind();
    let mut owing = options.spouts.iter().filter(|spout| spout.piece.kind().goal().is_some());
    let spout = owing.find(|spout| top(spout.column) == Some(Kind::Hive))?;
    Some(format!("the spout of column {} is right above a hive, so its pieces can never come", spout.column))
}

fn stranded_duck(cells: &[(Cell, Tile)]) -> Option<String> {
    let places_of = |kind| cells.iter().filter(move |(_, tile)| tile.kind() == Some(kind)).map(|&(cell, _)| cell);
    let is_over_a_hive = |duck: &Cell| places_of(Kind::Hive).any(|hive| hive.x == duck.x && hive.y < duck.y);
    let Cell { x, y } = places_of(Kind::Duck).find(is_over_a_hive)?;
    Some(format!("the duck in column {x}, row {y} is above a hive, so it can never reach the bottom"))
}

fn unreachable_obstacle(cells: &[(Cell, Tile)], ruleset: Ruleset) -> Option<String> {
    let placed = cells.iter().filter_map(|(_, tile)| tile.piece()?.special());
    let specials: Vec<_> = ruleset.rewards().iter().map(|&(special, _)| special).chain(placed).collect();
    let (mut obstacles, free): (Vec<_>, Vec<_>) =
        cells.iter().filter(|(_, tile)| tile.filling != Filling::Gap).partition(|(_, tile)| is_an_obstacle(*tile));
    // A cube or a special may come to lie in any cell that is free, or whose obstacle can be hit.
    let mut playable: Vec<_> = free.into_iter().map(|(cell, _)| cell).collect();
    while let Some(from) = playable.pop() {
        let hit = obstacles.extract_if(.., |(cell, _): &mut (Cell, Tile)| can_hit(from, *cell, &specials));
        playable.extend(hit.map(|(cell, _)| cell));
    }
    let (Cell { x, y }, tile) = obstacles.first()?;
    Some(format!("no blast or explosion can reach the {:?} in column {x}, row {y}", tile.token()))
}

fn is_an_obstacle(tile: Tile) -> bool {
    tile.filling == Filling::AnyIcedCube || tile.kind().is_some_and(|kind| kind.spec().weakness != Weakness::None)
}

/// Whether a blast in one cell, or the largest combo of these specials, would hit the other cell.
fn can_hit(from: Cell, to: Cell, specials: &[Special]) -> bool {
    let (across, up) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let covers = |special: &Special| match special {
        Special::Rocket => across <= 1 || up <= 1,
        Special::Tnt => across.max(up) <= super::specials::DOUBLE_TNT_REACH,
        Special::Prism => true,
    };
    across + up == 1 || specials.iter().any(covers)
}
