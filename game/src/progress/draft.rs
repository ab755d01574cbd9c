use blastbox_rules::{Draft, GameName};
use serde::{Deserialize, Serialize};

use super::Pack;
use crate::storage::{Document, Flaw};

/// What is on the designer's edits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDraft {
    /// The own level that it was loaded from or saved as.
    #[serde(default)]
    pub number: Option<u32>,
    text: String,
}

impl SavedDraft {
    pub fn new(number: Option<u32>, draft: &Draft) -> Self {
        Self { number, text: draft.to_text() }
    }

    pub fn draft(&self) -> Option<Draft> {
        Draft::parse(self.text.as_bytes()).ok()
    }

    /// The draft, if it has changes that are saved nowhere else. `pack` is its game's classic one.
    pub fn unsaved(&self, pack: &Pack) -> Option<Draft> {
        let stored = pack.own_draft(self.number).to_text();
        self.draft().filter(|draft| draft.game() == pack.id.game && draft.to_text() != stored)
    }
}

/// The file holds `null` before the first stroke.
#[derive(Clone, Copy)]
pub struct DraftFile(pub GameName);

impl Document for DraftFile {
    type Data = Option<SavedDraft>;

    fn name(&self) -> String {
        format!("{}.draft.json", self.0)
    }

    fn check(data: &Self::Data) -> Result<(), Flaw> {
        if data.as_ref().is_some_and(|saved| saved.draft().is_none()) { Err(Flaw::Damaged) } else { Ok(()) }
    }

    fn is_worth_keeping(unseen: &Self::Data) -> bool {
        unseen.is_some()
    }
}
