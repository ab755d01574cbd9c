//! A valid Blast level.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::chamber::Chamber;
use super::colours::Colours;
use super::options::{self, BOARD_KEYS, CHAMBERS, COLOURS};
use super::position::Rules;
use super::reading::{self, GRID_KEYS};
use super::{Options, Tile, bots, out_of_reach};
use crate::catalogue::Layout;
use crate::draft::grid_keys;
use crate::level::Fields;
use crate::playtest::Series;
use crate::stars::MarkBasis;
use crate::{Cell, Colour, LevelError, Tally};

const MAX_MOVES: u16 = 999;

/// A level's valid boards, its rules and its move count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// There is at least one.
    pub(super) chambers: Arc<[Chamber]>,
    pub(super) rules: Rules,
    pub(super) hammers: u8,
    pub(super) move_count: u16,
}

impl Setup {
    pub(crate) fn read(fields: &Fields) -> Result<Self, LevelError> {
        reading::size(fields)?;
        let move_count = fields.whole("move_count", 1..=MAX_MOVES)?;
        let read = |(index, board): (usize, &reading::Board)| {
            board.read().map_err(|mut faults| reading::locate(faults.remove(0).error, index))
        };
        let boards = reading::boards(fields)?;
        let (chambers, options): (Vec<_>, Vec<_>) = boards.iter().enumerate().map(read).collect::<Result<_, _>>()?;
        reading::refuse_chambers(chambers.len(), options[0].ruleset).map_or(Ok(()), Err)?;
        Ok(Self { move_count, ..Self::new(chambers, &options[0]) })
    }

    /// A level of one move. Its rules are those of `options`, which are the first board's.
    pub(super) fn new(chambers: Vec<Chamber>, options: &Options) -> Self {
        let rules = Rules {
            ruleset: options.ruleset,
            colours: Colours::new(&options.colours),
            is_classic: options.are_classic(&chambers[0].tiles()),
        };
        Self { chambers: chambers.into(), rules, hammers: options.hammers, move_count: 1 }
    }

    /// The level's rule set, colours and hammers, and the further keys of its first board.
    pub fn options(&self) -> Options {
        self.options_of(&self.chambers[0])
    }

    fn options_of(&self, Chamber { wanted, .. }: &Chamber) -> Options {
        Options {
            ruleset: self.rules.ruleset,
            colours: self.rules.colours.list().to_vec(),
            hammers: self.hammers,
            cube_goals: Colour::ALL.iter().copied().zip(wanted.cubes).filter(|&(_, count)| count > 0).collect(),
            honey: wanted.honey,
            spouts: wanted.spouts.all().collect(),
            boss: wanted.fight.map(|fight| fight.boss),
        }
    }

    /// The size and the tiles of each board, in the order of play.
    pub fn boards(&self) -> impl Iterator<Item = ((u8, u8), Vec<Tile>)> {
        self.chambers.iter().map(|chamber| (chamber.size(), chamber.tiles()))
    }

    /// The keys of a level that has only this board.
    fn write_board(&self, chamber: &Chamber) -> Map<String, Value> {
        let tiles = chamber.tiles();
        let grid = tiles.iter().map(|tile| tile.token()).collect();
        let mut keys = grid_keys(chamber.size(), ("move_count", self.move_count), Some(grid));
        keys.extend(self.options_of(chamber).write(&tiles));
        keys
    }
}

/// One level file from the keys that each of its boards would have alone. The first board's rules hold for all.
pub fn join(boards: impl IntoIterator<Item = Map<String, Value>>) -> Map<String, Value> {
    let mut boards = boards.into_iter();
    let mut keys = boards.next().unwrap_or_default();
    let own_keys = |mut board: Map<String, Value>| {
        board.retain(|key, _| GRID_KEYS.contains(&key.as_str()) || BOARD_KEYS.contains(&key.as_str()));
        // Sorted, so that a fingerprint does not depend on whether maps keep their order.
        board.sort_keys();
        Value::from(board)
    };
    let further: Vec<_> = boards.map(own_keys).collect();
    if !further.is_empty() {
        keys.insert(CHAMBERS.into(), further.into());
    }
    keys
}

impl Layout for Setup {
    /// The moves that the casual bot's median win has to spare, and its best tenth.
    fn mark_basis(&self) -> MarkBasis {
        let moves = u32::from(self.move_count);
        let marks = move |tally: Tally| {
            let spare = |share| tally.length_of_wins(share).map(|length| moves - length);
            let (usual, best_quarter, best) = (spare(75)?.max(1), spare(25)?, spare(0)?);
            // Where most wins are alike, the third mark is a move above them if any win shows that it can be done.
            Some([usual, best_quarter.max(usual + 1).min(best)])
        };
        MarkBasis::Casual { games: 1000, work: 2 * u64::from(moves), marks: Box::new(marks) }
    }

    fn out_of_reach(&self) -> Option<String> {
        self.chambers.iter().enumerate().find_map(|(index, chamber)| {
            let why = out_of_reach::find(chamber.size(), &chamber.tiles(), &self.options_of(chamber))?;
            Some(reading::locate(LevelError::new(why), index).to_string())
        })
    }

    fn write(&self) -> Map<String, Value> {
        let mut keys = join(self.chambers.iter().map(|chamber| self.write_board(chamber)));
        if self.chambers.len() > 1 {
            // Without the key, a purple piece on a later board would have purple dealt.
            keys.insert(COLOURS.into(), options::write_colours(self.rules.colours.list()));
        }
        keys
    }

    fn size(&self) -> (u8, u8) {
        self.chambers[0].size()
    }

    fn token(&self, cell: Cell) -> &'static str {
        self.chambers[0].tile(cell).token()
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
