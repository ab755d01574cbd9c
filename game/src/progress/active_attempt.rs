//! A game in play, as far as the saves are concerned.

use blastbox_rules::{Facts, Record, Status};

use super::ending::AttemptId;
use super::saved_game::SavedGame;
use super::{AttemptEnded, Baseline, Extras, Origin, PackLevel, Score, Slot, Timeliness};

/// An attempt that is on screen: where it is saved, and what its ending is credited to.
#[derive(Clone, Debug)]
pub struct ActiveAttempt {
    pub origin: Origin,
    /// The board that is being played. It is not the origin's if the level has changed since the attempt began.
    pub board: PackLevel,
    pub before: Baseline,
    /// See [`Extras::was_lost`].
    pub was_lost: bool,
    /// The progress's `resets` when the attempt began, if that could be read.
    pub(super) resets: Option<u64>,
    /// The ending whose credit has reached the saves.
    pub(super) credited: Option<AttemptId>,
}

impl ActiveAttempt {
    pub(super) fn saved_game(&self, snapshot: &Snapshot) -> SavedGame {
        SavedGame {
            stem: match &self.origin {
                Origin::Daily(daily, ..) => Some(daily.day.to_string()),
                origin => origin.stem().map(Into::into),
            },
            is_late: matches!(self.origin, Origin::Daily(.., Timeliness::Late)),
            difficulty: if let Origin::Free(difficulty, ..) = self.origin { Some(difficulty) } else { None },
            resets: self.resets.unwrap_or_default(),
            resets_unknown: self.resets.is_none(),
            extras: Extras { shows_hint: snapshot.shows_hint, redo: snapshot.redo.clone(), was_lost: self.was_lost },
            record: snapshot.record.to_json(),
        }
    }
}

/// The state of a game in play.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub record: Record,
    pub score: Score,
    pub facts: Facts,
    pub can_undo: bool,
    /// The extra moves that are on offer.
    pub extra_moves: Option<u16>,
    pub shows_hint: bool,
    /// See [`Extras::redo`].
    pub redo: Vec<String>,
}

impl Snapshot {
    /// A lost game stays saved while an undo or five more moves could revive it.
    pub fn stays_in_hand(&self, origin: &Origin) -> bool {
        match self.record.status() {
            Status::Playing => true,
            Status::Lost => (self.can_undo || self.extra_moves.is_some()) && origin.slot() != Slot::Replay,
            Status::Won | Status::Over => false,
        }
    }

    /// `None` while the game goes on.
    pub fn ended(&self) -> Option<AttemptEnded> {
        AttemptEnded::of(&self.record, self.score, self.facts)
    }
}
