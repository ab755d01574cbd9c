//! The end of an attempt, and what it earns. Screens only show what is decided here.

use blastbox_rules::{Facts, GameName, Record, Status};
use serde::{Deserialize, Serialize};

use super::{Bests, Grading, Round, Score};

/// Tells one finished attempt from another, and is the same however often that attempt is saved or resumed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AttemptId(pub(super) String);

/// All that the progress learns of an attempt that has ended. Crediting it again changes nothing.
#[derive(Clone, Debug)]
pub struct AttemptEnded {
    pub id: AttemptId,
    pub status: Status,
    /// A win, or a score in a game for score.
    pub is_success: bool,
    pub score: Score,
    pub seed: u64,
    pub facts: Facts,
}

impl AttemptEnded {
    /// `None` while the game goes on.
    pub fn of(record: &Record, score: Score, facts: Facts) -> Option<Self> {
        (record.status() != Status::Playing).then(|| Self {
            id: AttemptId(record.checksum()),
            status: record.status(),
            is_success: record.is_success(),
            score,
            seed: record.seed(),
            facts,
        })
    }
}

/// What the player had when an attempt was opened, which its ending is measured against.
#[derive(Clone, Copy, Debug, Default)]
pub struct Baseline {
    pub bests: Bests,
    /// The stars that were stored for the level, from any of its boards.
    pub stars: u8,
    pub was_next_open: bool,
    /// The level's pack had a level that was neither won nor skipped.
    pub was_pack_unfinished: bool,
}

impl Baseline {
    /// The best reason to cheer a success that has these stars. Only a game that `counts` can set a record.
    pub(super) fn feat(
        &self,
        ended: &AttemptEnded,
        grading: Option<Grading>,
        counts: bool,
        game: GameName,
    ) -> Option<Feat> {
        let earlier_stars = grading.map_or(0, |grading| grading.best_stars(self.bests, game)).max(self.stars);
        match ended.status {
            Status::Won => Some(Feat::Win),
            _ if !counts || !ended.is_success => None,
            _ if self.bests.is_beaten_by(ended.score.points, game) => Some(Feat::NewBest),
            _ => (stars_of(ended, grading, game) > earlier_stars).then_some(Feat::NewStar),
        }
    }
}

/// A success has one star until its level's marks are known.
pub(super) fn stars_of(ended: &AttemptEnded, grading: Option<Grading>, game: GameName) -> u8 {
    grading.map_or(1, |grading| grading.stars(ended.score, game))
}

/// What there is to celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Win,
    NewBest,
    NewStar,
}

/// What an ending has earned.
#[derive(Clone, Debug)]
pub struct Earnings {
    /// The stars of a success.
    pub stars: u8,
    pub feat: Option<Feat>,
    /// The stem of the next level, if that is open.
    pub next: Option<String>,
    /// Whether this ending has opened that level.
    pub opens_next: bool,
    /// Whether this ending has finished a pack of several levels.
    pub finishes_pack: bool,
    /// A timed round beside the solver's score.
    pub round: Option<Round>,
    /// The last rounds, up to this one, if it counts.
    pub last_rounds: Vec<Round>,
}
