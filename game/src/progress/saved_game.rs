//! Games in hand, and which of them comes back at the next start.

use std::ops::Not;

use blastbox_rules::{Difficulty, GameName, Record, RecordError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Origin, PackId};
use crate::storage::{Document, Flaw};

/// The slots in which a game can be in hand, apart from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The only one that changes the progress.
    Main,
    /// `--level`.
    Level,
    /// The board of a replay.
    Shared,
    /// The whole of the shared game that was opened last.
    Watched,
    Daily,
    Free,
    /// The last game that was finished, for sharing.
    Last,
    /// The designer's test play.
    Test,
    /// How far a replay has come.
    Replay,
}

impl Slot {
    pub const ALL: [Self; 9] = [
        Self::Main,
        Self::Level,
        Self::Shared,
        Self::Watched,
        Self::Daily,
        Self::Free,
        Self::Last,
        Self::Test,
        Self::Replay,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "hand",
            Self::Level => "side-level",
            Self::Shared => "side-shared",
            Self::Watched => "side-watched",
            Self::Daily => "side-daily",
            Self::Free => "side-free",
            Self::Last => "last-game",
            Self::Test => "side-test",
            Self::Replay => "side-replay",
        }
    }
}

/// The file holds `null` when there is no game.
#[derive(Clone, Copy)]
pub struct GameFile(pub PackId, pub Slot);

impl Document for GameFile {
    type Data = Option<SavedGame>;

    fn name(&self) -> String {
        format!("{}.{}.json", self.0, self.1.name())
    }

    fn check(data: &Self::Data) -> Result<(), Flaw> {
        match data.as_ref().map(SavedGame::record) {
            Some(Err(RecordError::Newer)) => Err(Flaw::Newer),
            Some(Err(_)) => Err(Flaw::Damaged),
            Some(Ok(_)) | None => Ok(()),
        }
    }

    /// The end of a game that was played meanwhile does not clear one that could not be read.
    fn merge(&self, stored: &mut Self::Data, base: Option<&Self::Data>, later: Self::Data) {
        if later.is_some() || base.is_some() {
            *stored = later;
        }
    }

    fn is_worth_keeping(unseen: &Self::Data) -> bool {
        unseen.as_ref().is_some_and(|game| game.record().is_ok_and(|record| game.extras.is_begun(&record)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    /// The stem of the level's file, if it is of a pack. For a daily puzzle, its day.
    pub stem: Option<String>,
    /// A daily puzzle that was begun after its day.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_late: bool,
    /// Of a level of free play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The progress's `resets` when it began.
    pub resets: u64,
    /// The progress could not be read then, so `resets` says nothing.
    pub resets_unknown: bool,
    #[serde(flatten)]
    pub extras: Extras,
    pub record: Value,
}

/// What a game in hand has besides its record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// A hint for this position has been paid for.
    pub shows_hint: bool,
    /// The moves that were taken back and can be made again, the next one last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub redo: Vec<String>,
    /// The attempt has been lost, and so already counts towards skipping its level.
    #[serde(skip_serializing_if = "Not::not")]
    pub was_lost: bool,
}

impl Extras {
    /// Whether the player has done anything in the game that has these and this record.
    pub fn is_begun(&self, record: &Record) -> bool {
        record.is_begun() || !self.redo.is_empty()
    }
}

impl SavedGame {
    pub fn record(&self) -> Result<Record, RecordError> {
        Record::from_json(self.record.clone())
    }
}

/// A saved game that can be taken up again.
#[derive(Clone, Debug)]
pub struct Resumable {
    pub origin: Origin,
    pub record: Record,
    pub extras: Extras,
}

impl Resumable {
    pub fn is_begun(&self) -> bool {
        self.extras.is_begun(&self.record)
    }

    /// Whether starting another game in its place would lose any moves.
    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.record.is_success()
    }
}

/// The game that comes back at the next start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ResumePoint {
    game: String,
    is_daily: bool,
    /// The name of the slot, for any other side game.
    side: Option<String>,
    /// The game is of an own level, and so is in the classic pack's hand, whichever pack was played last.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_own: bool,
}

impl ResumePoint {
    const SIDES: [Slot; 3] = [Slot::Shared, Slot::Watched, Slot::Free];

    /// `None` for a slot whose game only the command that began it brings back.
    pub fn new(game: GameName, slot: Slot, is_own: bool) -> Option<Self> {
        let (is_daily, side) = (slot == Slot::Daily, Self::SIDES.contains(&slot).then(|| slot.name().to_owned()));
        (slot == Slot::Main || is_daily || side.is_some()).then(|| Self {
            game: game.to_string(),
            is_daily,
            side,
            is_own,
        })
    }

    pub fn game(&self) -> Option<GameName> {
        self.game.parse().ok()
    }

    pub fn slot(&self) -> Slot {
        let side = Self::SIDES.into_iter().find(|slot| self.side.as_deref() == Some(slot.name()));
        side.unwrap_or(if self.is_daily { Slot::Daily } else { Slot::Main })
    }
}

#[derive(Clone, Copy)]
pub struct ResumePointFile;

impl Document for ResumePointFile {
    type Data = ResumePoint;

    fn name(&self) -> String {
        "place.json".into()
    }
}
