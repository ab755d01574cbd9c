//! What the screen of a game knows of its level, besides the rules.

use blastbox_rules::{Marks, Record};

use crate::progress::{Grading, PackId, Restoration};
use crate::screens::wording;

pub struct LevelInfo {
    pub title: String,
    pub shortest_win: Option<Record>,
    /// `None` until the level's marks are known.
    pub grading: Option<Grading>,
    /// The name of the backdrop's scene.
    pub place: Option<String>,
    /// The manifest's advice on the level, untranslated.
    pub idea: Option<String>,
    /// The pack that has the level, or one like it.
    pub pack: PackId,
    /// The worlds as they were when the level was opened, for what its win mends.
    pub restoration: Restoration,
}

impl LevelInfo {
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
