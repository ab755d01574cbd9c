//! One pack's unlocks and scores.

use std::collections::BTreeMap;
use std::ops::Not;

use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};

use super::{Bests, PackId, Score};
use crate::storage::Document;

const SETBACKS_TO_SKIP: u32 = 3;

#[derive(Clone, Copy)]
pub struct ProgressFile(pub PackId);

impl Document for ProgressFile {
    type Data = Progress;
    const ONLY_GROWS: bool = true;

    fn name(&self) -> String {
        format!("{}.progress.json", self.0)
    }

    fn merge(&self, stored: &mut Progress, base: Option<&Progress>, later: Progress) {
        if base.is_none_or(|base| base.resets == stored.resets) {
            for (stem, standing) in later.levels {
                stored.merge(stem, standing, self.0.game);
            }
        }
    }
}

/// By the stem of each level's file. A level is unlocked if it has an entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// How often the progress was set from outside the game. An attempt that began before then no longer counts.
    pub resets: u64,
    pub(super) levels: BTreeMap<String, Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Standing {
    won: bool,
    #[serde(skip_serializing_if = "Not::not")]
    skipped: bool,
    /// The losses and restarts, up to the number after which it may be skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    setbacks: Option<u32>,
    /// The fingerprint of the level on which the scores were made.
    pub board: Option<String>,
    #[serde(flatten)]
    bests: Bests,
}

impl Standing {
    pub fn without_scores(self) -> Self {
        Self { board: None, bests: Bests::default(), ..self }
    }
}

impl Progress {
    pub fn is_unlocked(&self, stem: &str) -> bool {
        self.levels.contains_key(stem)
    }

    pub fn is_won(&self, stem: &str) -> bool {
        self.levels.get(stem).is_some_and(|standing| standing.won)
    }

    /// Won or skipped.
    pub fn is_passed(&self, stem: &str) -> bool {
        self.levels.get(stem).is_some_and(|standing| standing.won || standing.skipped)
    }

    /// `is_lost` counts the attempt on screen.
    pub fn may_skip(&self, stem: &str, is_lost: bool) -> bool {
        let setbacks = self.levels.get(stem).and_then(|standing| standing.setbacks).unwrap_or(0);
        !self.is_passed(stem) && setbacks.saturating_add(is_lost.into()) >= SETBACKS_TO_SKIP
    }

    pub fn note_setback(&mut self, stem: &str) {
        if !self.is_passed(stem) && !self.may_skip(stem, false) {
            *self.levels.entry(stem.to_owned()).or_default().setbacks.get_or_insert(0) += 1;
        }
    }

    pub fn skip(&mut self, stem: &str) {
        self.levels.entry(stem.to_owned()).or_default().skipped = true;
    }

    /// On any board that the level has had.
    pub fn has_scores(&self, stem: &str) -> bool {
        self.levels.get(stem).is_some_and(|standing| standing.board.is_some())
    }

    /// The scores on this very board.
    pub fn bests(&self, stem: &str, board: &str) -> Bests {
        let standing = self.levels.get(stem).filter(|standing| standing.board.as_deref() == Some(board));
        standing.map(|standing| standing.bests).unwrap_or_default()
    }

    pub fn unlock(&mut self, stem: &str) {
        self.levels.entry(stem.to_owned()).or_default();
    }

    /// Makes these levels won, with the scores that they have, and forgets all others.
    pub fn reset_to(&mut self, won: &[String]) {
        self.levels.retain(|stem, _| won.contains(stem));
        for stem in won {
            self.levels.entry(stem.clone()).or_default().won = true;
        }
        self.resets = self.resets.wrapping_add(1);
    }

    pub fn record_win(&mut self, stem: &str, board: &str, score: Score, game: GameName) {
        let mut standing = Standing { won: true, board: Some(board.to_owned()), ..Standing::default() };
        standing.bests.record(score, game);
        self.merge(stem.to_owned(), standing, game);
    }

    /// Keeps the better of each score. Scores on another board take the place of those that are here.
    pub(super) fn merge(&mut self, stem: String, later: Standing, game: GameName) {
        let standing = self.levels.entry(stem).or_default();
        if later.board.is_some() && later.board != standing.board {
            (standing.board, standing.bests) = (later.board, Bests::default());
        }
        standing.won |= later.won;
        standing.skipped |= later.skipped;
        standing.setbacks = standing.setbacks.max(later.setbacks);
        standing.bests.merge(later.bests, game);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_board_stays_won_and_loses_its_score() {
        let (mut progress, score) = (Progress::default(), |points| Score { points, is_assisted: false });
        progress.record_win("one", "old", score(9), GameName::Blast);
        assert!(progress.is_unlocked("one") && progress.is_won("one"));
        assert_eq!(progress.bests("one", "new"), Bests::default());
        progress.record_win("one", "new", score(1), GameName::Blast);
        assert_eq!(progress.bests("one", "new").unaided, Some(1));
    }
}
