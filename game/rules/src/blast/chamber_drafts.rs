//! Editing a level of several boards. A draft lays out one of them, and keeps the others as their file has them.

use serde_json::{Map, Value};

use super::options::{self, BOARD_KEYS, COLOURS, LEVEL_KEYS, RULESET};
use super::{MOST_CHAMBERS, Ruleset, drafting};
use crate::draft::Sheet;
use crate::level::Fields;
use crate::{Draft, GameName};

impl Draft {
    /// How many boards the level has. Only Blast has more than one.
    pub fn chambers(&self) -> usize {
        1 + self.sheet.other_boards.len()
    }

    /// The index of the board on show, which is the one that is painted and resized.
    pub fn chamber(&self) -> usize {
        self.sheet.shown
    }

    /// Lays out another board, if there is such a one. That makes no difference to the level.
    pub fn show_chamber(&mut self, index: usize) {
        if index != self.chamber() && index < self.chambers() {
            let boards = all_boards(&self.sheet);
            self.lay_out(boards, index);
        }
    }

    /// Whether both are the same level, whichever board each has on show.
    pub fn is_like(&self, other: &Self) -> bool {
        if self.chamber() == other.chamber() {
            return self == other;
        }
        let mut turned = self.clone();
        turned.show_chamber(other.chamber());
        turned == *other
    }

    /// A level that begins with the board on show, to preview that.
    pub fn without_earlier_chambers(&self) -> Self {
        let mut rest = self.clone();
        rest.sheet.other_boards.drain(..std::mem::take(&mut rest.sheet.shown));
        rest
    }

    /// Whether a further board is allowed.
    pub fn can_add_chamber(&self) -> bool {
        self.game() == GameName::Blast && self.chambers() < MOST_CHAMBERS
    }

    /// Adds a blank board of the same size after the one on show, and shows it.
    pub fn add_chamber(&mut self) {
        let Some(options) = self.blast_options().filter(|_| self.can_add_chamber()) else { return };
        self.sheet.options.insert(RULESET.into(), Ruleset::Adventure.as_str().into());
        self.sheet.options.insert(COLOURS.into(), options::write_colours(&options.colours));
        let (mut boards, index) = (all_boards(&self.sheet), self.chamber() + 1);
        boards.insert(index, own_keys(&Sheet::filled(self.size(), 1, 0, self.palette()[0].token)));
        self.lay_out(boards, index);
    }

    /// Removes the board on show, unless it is the only one.
    pub fn remove_chamber(&mut self) {
        if self.chambers() > 1 {
            self.lay_out(self.sheet.other_boards.clone(), self.chamber().saturating_sub(1));
        }
    }

    fn lay_out(&mut self, mut boards: Vec<Map<String, Value>>, shown: usize) {
        let fields = Fields::of_tidy(boards.remove(shown));
        let size = super::reading::size(&fields).expect("a draft's boards can be laid out");
        let grid = fields.grid(size).expect("a draft's boards can be laid out").to_vec();
        let shared = Fields::of_tidy(self.sheet.options.clone()).only(&LEVEL_KEYS);
        let options = shared.into_iter().chain(fields.only(&BOARD_KEYS)).collect();
        self.sheet =
            Sheet { size, layers: 1, allowance: self.sheet.allowance, grid, options, other_boards: boards, shown };
    }
}

/// The keys of the board that a sheet lays out, without those of the whole level.
pub fn own_keys(sheet: &Sheet) -> Map<String, Value> {
    let mut keys = drafting::write_board(sheet);
    keys.retain(|key, _| key != "move_count" && !LEVEL_KEYS.contains(&key.as_str()));
    keys
}

/// The own keys of each board, in the order of play.
pub fn all_boards(sheet: &Sheet) -> Vec<Map<String, Value>> {
    let mut boards = sheet.other_boards.clone();
    boards.insert(sheet.shown, own_keys(sheet));
    boards
}
