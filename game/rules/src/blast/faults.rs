//! What keeps a board whose tokens and keys can all be read from being played.

use super::cells::Cells;
use super::chamber::Chamber;
use super::options::{BOSS, CUBE_GOALS, RULESET, SPOUTS};
use super::{Goal, Kind, Options, Piece, Ruleset, Special, Tile, falling};
use crate::{Cell, Fault, FaultKind, LevelError};

/// A fault's kind and message, and the cells to blame.
type Found = Option<(FaultKind, LevelError, Cells)>;

pub fn of(chamber: &Chamber, options: &Options) -> Vec<Fault> {
    let found = [
        too_strong(chamber, options.ruleset),
        needs_adventure(chamber, options.ruleset),
        nothing_to_clear(chamber),
        no_move(chamber),
        no_key(chamber),
        open_space(chamber),
        not_one_boss(chamber, options),
        misplaced_spout(chamber),
    ];
    let fault = |(kind, error, cells)| Fault { kind, error, cells: chamber.board.shape.cells(cells).collect() };
    found.into_iter().flatten().map(fault).collect()
}

/// A message about the first of some cells, if there are any.
fn in_cell(chamber: &Chamber, cells: Cells, kind: FaultKind, found: &str, expected: &str) -> Found {
    let cell = chamber.board.shape.cells(cells).next()?;
    Some((kind, LevelError::cell(cell.index(chamber.size())?, cell, found, expected), cells))
}

fn too_strong(Chamber { board, .. }: &Chamber, ruleset: Ruleset) -> Found {
    let cells = board.of(Kind::Prism) | board.of(Kind::Tnt);
    let Cell { x, y } = board.shape.cells(cells).next().filter(|_| ruleset == Ruleset::Classic)?;
    let is_tnt = board.piece(cells.first()).and_then(Piece::special) == Some(Special::Tnt);
    let found = format!("found \"classic\", but column {x}, row {y} has {}", if is_tnt { "TNT" } else { "a prism" });
    Some((FaultKind::NotInRuleset, LevelError::field(RULESET, found, "tnt, mixed, journey or adventure"), cells))
}

fn needs_adventure(chamber: &Chamber, ruleset: Ruleset) -> Found {
    if ruleset == Ruleset::Adventure {
        return None;
    }
    let shape = chamber.board.shape;
    let is_refused = |&cell: &Cells| Tile::needs_adventure(chamber.tile(shape.cell(cell)));
    let cells = shape.all.each().filter(is_refused).reduce(|all, cell| all | cell)?;
    let (cell @ Cell { x, y }, name) = (shape.cell(cells), ruleset.as_str());
    let found = format!("found {name:?}, but column {x}, row {y} has {:?}", chamber.tile(cell).token());
    Some((FaultKind::NeedsAdventure, LevelError::field(RULESET, found, Ruleset::Adventure), cells))
}

fn nothing_to_clear(Chamber { board, frozen, wanted, .. }: &Chamber) -> Found {
    let error = LevelError::field("grid", "found no obstacle", "at least one, such as bo, s or v, or \"cube_goals\"");
    (wanted.is_met(board) && frozen.is_empty()).then_some((FaultKind::NothingToClear, error, Cells::NONE))
}

fn no_move(Chamber { board, frozen, empty, .. }: &Chamber) -> Found {
    let cubes = board.cubes() | (board.holes() - *frozen - *empty);
    let expected = "a rocket or another special, or two neighbouring cubes that are not in ice";
    let has_a_move = !board.specials().is_empty() || cubes.meets(board.shape.beside(cubes));
    (!has_a_move).then(|| (FaultKind::NoMove, LevelError::field("grid", "found no possible move", expected), cubes))
}

fn no_key(chamber: &Chamber) -> Found {
    let has_no_key = chamber.wanted.left(Goal::Clear(Kind::Key), &chamber.board) == 0;
    let gates = chamber.board.of(Kind::Gate) & Cells::all_if(has_no_key);
    in_cell(chamber, gates, FaultKind::NoKey, "found a gate that nothing opens", "a key on its board, or in a spout")
}

/// An empty cell that a piece would fall into before the first move.
fn open_space(chamber: &Chamber) -> Found {
    let Chamber { board, frozen, empty, .. } = chamber;
    let cells = falling::unroofed(*empty | board.gaps, board.fixed() | *frozen, &board.shape) - board.gaps;
    let expected = "a fixed piece, such as a gate, over each column of empty cells";
    in_cell(chamber, cells, FaultKind::OpenSpace, "found an empty cell that would fill at once", expected)
}

fn not_one_boss(chamber: &Chamber, options: &Options) -> Found {
    let bosses = chamber.board.corners_of(Kind::Boss);
    if options.boss.is_some() && !options.cube_goals.is_empty() {
        let error =
            LevelError::field(CUBE_GOALS, "found a goal beside a boss", format!("none, as {BOSS:?} is its only one"));
        return Some((FaultKind::Other, error, Cells::NONE));
    }
    in_cell(chamber, bosses.without_first(), FaultKind::NotOneBoss, "found a second boss", "at most one on a board")
}

fn misplaced_spout(Chamber { board, wanted, .. }: &Chamber) -> Found {
    let has_cells = |column| column < board.shape.width && !(board.shape.column(column) - board.gaps).is_empty();
    let column = wanted.spouts.all().map(|spout| spout.column).find(|&column| !has_cells(column))?;
    let expected = format!("a column from 0 to {} that has a cell", board.shape.width - 1);
    Some((
        FaultKind::MisplacedSpout,
        LevelError::field(SPOUTS, format!("found column {column}"), expected),
        Cells::NONE,
    ))
}
