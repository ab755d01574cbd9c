//! A valid Blast level.

use serde_json::{Map, Value};

use super::board::Board;
use super::cells::{Cells, Shape};
use super::colours::Colours;
use super::goals::Wanted;
use super::pieces::Kinds;
use super::position::Rules;
use super::{Filling, Kind, Options, Piece, Ruleset, Special, Tile, bots, out_of_reach, reading};
use crate::catalogue::Layout;
use crate::draft::grid_keys;
use crate::level::Fields;
use crate::playtest::Series;
use crate::stars::MarkBasis;
use crate::{Cell, Colour, Fault, FaultKind, LevelError, Tally};

const MAX_MOVES: u16 = 999;

/// A valid Blast board, its goals and its move count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Holes stand for the cubes that each attempt draws anew.
    pub(super) board: Box<Board>,
    /// The holes whose cubes are in ice.
    pub(super) frozen: Cells,
    pub(super) wanted: Wanted,
    pub(super) rules: Rules,
    pub(super) move_count: u16,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        let size = reading::size(fields)?;
        let move_count = fields.whole("move_count", 1..=MAX_MOVES)?;
        let setup = reading::setup(fields, size, fields.grid(size)?).map_err(|mut faults| faults.remove(0).error)?;
        Ok(Self { move_count, ..setup })
    }

    /// A level of one move, which may still have [`Self::faults`]. The tiles are in the order of a level file.
    pub(super) fn new((width, height): (u8, u8), tiles: &[Tile], options: &Options) -> Self {
        let mut board = Board::empty(Shape::new(width, height), possible_kinds(tiles, options.ruleset));
        let mut frozen = Cells::NONE;
        for (cell, tile) in Cell::all(width, height).zip(tiles) {
            let bit = board.shape.bit(cell).unwrap_or_default();
            match tile.filling {
                Filling::Gap => board.gaps |= bit,
                Filling::AnyIcedCube => frozen |= bit,
                Filling::Piece(piece) => board.put(bit, piece),
                Filling::AnyCube | Filling::Empty => {}
            }
            board.grass |= bit & Cells::all_if(tile.grass >= 1);
            board.thick_grass |= bit & Cells::all_if(tile.grass >= 2);
        }
        let mut wanted = Wanted { honey: options.honey, ..Wanted::default() };
        for &(colour, count) in &options.cube_goals {
            wanted.cubes[colour as usize] = count;
        }
        let rules = Rules {
            ruleset: options.ruleset,
            colours: Colours::new(&options.colours),
            is_classic: options.are_classic(tiles),
        };
        Self { board: Box::new(board), frozen, wanted, rules, move_count: 1 }
    }

    /// What keeps it from being played.
    pub(super) fn faults(&self) -> Vec<Fault> {
        let (board, mut faults) = (&self.board, Vec::new());
        let mut blame =
            |kind, error, cells| faults.push(Fault { kind, error, cells: board.shape.cells(cells).collect() });

        let too_strong = board.of(Kind::Prism) | board.of(Kind::Tnt);
        if self.rules.ruleset == Ruleset::Classic && !too_strong.is_empty() {
            let Cell { x, y } = board.shape.cell(too_strong);
            let special = board.piece(too_strong.first()).and_then(Piece::special);
            let name = if special == Some(Special::Tnt) { "TNT" } else { "a prism" };
            let found = format!("found \"classic\", but column {x}, row {y} has {name}");
            blame(FaultKind::NotInRuleset, LevelError::field("ruleset", found, "tnt, mixed or journey"), too_strong);
        }
        if self.wanted.is_met(board) && self.frozen.is_empty() {
            let expected = "at least one, such as bo, s or v, or \"cube_goals\"";
            blame(FaultKind::NothingToClear, LevelError::field("grid", "found no obstacle", expected), Cells::NONE);
        }
        let cubes = board.cubes() | (board.holes() - self.frozen);
        if board.specials().is_empty() && !cubes.meets(board.shape.beside(cubes)) {
            let expected = "a rocket or another special, or two neighbouring cubes that are not in ice";
            blame(FaultKind::NoMove, LevelError::field("grid", "found no possible move", expected), cubes);
        }
        faults
    }

    /// The level's rule set, colours and counted goals.
    pub fn options(&self) -> Options {
        let cube_goals = Colour::ALL.iter().copied().zip(self.wanted.cubes).filter(|&(_, count)| count > 0).collect();
        let (ruleset, colours) = (self.rules.ruleset, self.rules.colours.list().to_vec());
        Options { ruleset, colours, cube_goals, honey: self.wanted.honey }
    }

    fn tiles(&self) -> Vec<Tile> {
        let (width, height) = self.size();
        Cell::all(width, height).map(|cell| self.tile(cell)).collect()
    }

    fn tile(&self, cell: Cell) -> Tile {
        let tile = Tile::on(&self.board, cell);
        let is_frozen = self.board.shape.bit(cell).is_some_and(|bit| self.frozen.meets(bit));
        match tile.filling {
            Filling::Empty if is_frozen => Tile { filling: Filling::AnyIcedCube, ..tile },
            Filling::Empty => Tile { filling: Filling::AnyCube, ..tile },
            _ => tile,
        }
    }
}

/// The kinds that a game can come to have: those that are placed, what they leave, and what groups leave.
fn possible_kinds(tiles: &[Tile], ruleset: Ruleset) -> Kinds {
    let placed = tiles.iter().filter_map(|tile| match tile.filling {
        Filling::Piece(piece) => Some(piece.kind()),
        Filling::AnyIcedCube => Some(Kind::IcedCube),
        Filling::Gap | Filling::Empty | Filling::AnyCube => None,
    });
    let is_a_reward =
        |kind: &Kind| ruleset.rewards().iter().any(|&(special, _)| kind.piece().special() == Some(special));
    let rewards = Kind::ALL.iter().copied().filter(is_a_reward);
    placed
        .flat_map(|kind| std::iter::successors(Some(kind), |kind| kind.spec().leaves))
        .chain(rewards)
        .chain([Kind::Cube])
        .collect()
}

impl Layout for Setup {
    /// The moves that the casual bot's median win has to spare, and its best tenth.
    fn mark_basis(&self) -> MarkBasis {
        let moves = u32::from(self.move_count);
        let marks = move |tally: Tally| {
            let spare = |share| tally.length_of_wins(share).map(|length| moves - length);
            let (median, best_tenth, best) = (spare(50)?.max(1), spare(10)?, spare(0)?);
            // Where most wins are alike, the third mark is a move above them if any win shows that it can be done.
            Some([median, best_tenth.max(median + 1).min(best)])
        };
        MarkBasis::Casual { games: 1000, work: 2 * u64::from(moves), marks: Box::new(marks) }
    }

    fn out_of_reach(&self) -> Option<String> {
        out_of_reach::find(self.size(), &self.tiles(), self.rules.ruleset)
    }

    fn write(&self) -> Map<String, Value> {
        let tiles = self.tiles();
        let grid = tiles.iter().map(|tile| tile.token()).collect();
        let mut keys = grid_keys(self.size(), ("move_count", self.move_count), Some(grid));
        keys.extend(self.options().write(&tiles));
        keys
    }

    fn size(&self) -> (u8, u8) {
        (self.board.shape.width, self.board.shape.height)
    }

    fn token(&self, cell: Cell) -> &'static str {
        self.tile(cell).token()
    }

    fn move_count(&self) -> Option<u16> {
        Some(self.move_count)
    }

    fn set_move_count(&mut self, moves: u16) {
        self.move_count = moves.clamp(1, MAX_MOVES);
    }

    fn playtest(&self, series: Series) -> Option<Tally> {
        Some(bots::playtest(self, series))
    }
}
