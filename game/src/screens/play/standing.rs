use blastbox_rules::{Marks, Record};

use crate::progress::{Bests, Grading, PackId};
use crate::screens::wording;

/// How things stood when a game was opened.
pub struct Standing {
    pub bests: Bests,
    pub was_next_open: bool,
    /// Its pack had a level that was neither won nor skipped.
    pub was_unfinished: bool,
    pub shortest_win: Option<Record>,
    /// Its marks, once they are known.
    pub grading: Option<Grading>,
    /// The stars that were stored for its level, from any board.
    pub stored_stars: u8,
    pub place: Option<String>,
    /// Its manifest's advice, as that has it.
    pub idea: Option<String>,
    /// The pack that has its level, or one like it.
    pub pack: PackId,
}

impl Standing {
    pub fn marks(&self) -> Option<Marks> {
        self.grading?.marks()
    }

    pub fn idea(&self) -> Option<String> {
        self.idea.as_deref().map(wording::idea)
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        self.shortest_win.as_ref().map(|win| win.move_count() as u32)
    }
}
