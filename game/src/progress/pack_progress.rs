//! One pack's unlocks, scores and stars.

use std::collections::BTreeMap;
use std::ops::Not;

use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Bests, PackId, Score, released_marks};
use crate::storage::Document;

const SETBACKS_TO_SKIP: u32 = 3;

#[derive(Clone, Copy)]
pub struct ProgressFile(pub PackId);

impl Document for ProgressFile {
    type Data = Progress;
    const MIGRATIONS: &[fn(&mut Value)] = &[released_marks::add_stars];
    const ONLY_GROWS: bool = true;

    fn name(&self) -> String {
        format!("{}.progress.json", self.0)
    }

    fn merge(&self, stored: &mut Progress, base: Option<&Progress>, later: Progress) {
        if base.is_none_or(|base| base.resets == stored.resets) {
            for (stem, level) in later.levels {
                stored.merge(stem, level, self.0.game);
            }
        }
    }
}

/// A pack's results, by the stem of each level's file. A level is unlocked if it has an entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// How often the progress was set from outside the game. An attempt that began before then no longer counts.
    pub resets: u64,
    pub(super) levels: BTreeMap<String, LevelProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct LevelProgress {
    won: bool,
    #[serde(skip_serializing_if = "Not::not")]
    skipped: bool,
    /// The losses and restarts, up to the number after which the level may be skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    setbacks: Option<u32>,
    /// The most that were ever earned, on any board and by any marks. A win has 0 until its marks are known.
    stars: u8,
    /// The fingerprint of the board that was won last, on which `bests` were made.
    board: Option<String>,
    #[serde(flatten)]
    bests: Bests,
    /// The best scores on the level's other boards, any of which may come back.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    other_boards: BTreeMap<String, Bests>,
}

impl LevelProgress {
    pub fn boards(&self) -> impl Iterator<Item = (&str, Bests)> {
        let others = self.other_boards.iter().map(|(board, &bests)| (board.as_str(), bests));
        self.board.as_deref().map(|board| (board, self.bests)).into_iter().chain(others)
    }

    fn bests_mut(&mut self, board: &str) -> &mut Bests {
        match self.board.get_or_insert_with(|| board.to_owned()) == board {
            true => &mut self.bests,
            false => self.other_boards.entry(board.to_owned()).or_default(),
        }
    }

    fn put_first(&mut self, board: &str) {
        if self.board.as_deref() != Some(board) {
            let bests = std::mem::replace(&mut self.bests, self.other_boards.remove(board).unwrap_or_default());
            self.other_boards.extend(self.board.replace(board.to_owned()).map(|earlier| (earlier, bests)));
        }
    }
}

impl Progress {
    pub fn is_unlocked(&self, stem: &str) -> bool {
        self.levels.contains_key(stem)
    }

    pub fn is_won(&self, stem: &str) -> bool {
        self.levels.get(stem).is_some_and(|level| level.won)
    }

    /// The stems of the levels that are won.
    pub fn won(&self) -> impl Iterator<Item = &str> {
        self.levels.iter().filter(|(_, level)| level.won).map(|(stem, _)| stem.as_str())
    }

    /// Won or skipped.
    pub fn is_passed(&self, stem: &str) -> bool {
        self.levels.get(stem).is_some_and(|level| level.won || level.skipped)
    }

    /// The losses or restarts still to come before a level may be skipped. `None` once it is passed.
    pub fn setbacks_to_skip(&self, stem: &str) -> Option<u32> {
        let setbacks = self.levels.get(stem).and_then(|level| level.setbacks).unwrap_or(0);
        (!self.is_passed(stem)).then(|| SETBACKS_TO_SKIP.saturating_sub(setbacks))
    }

    pub fn note_setback(&mut self, stem: &str) {
        if self.setbacks_to_skip(stem) > Some(0) {
            *self.levels.entry(stem.to_owned()).or_default().setbacks.get_or_insert(0) += 1;
        }
    }

    pub fn skip(&mut self, stem: &str) {
        self.levels.entry(stem.to_owned()).or_default().skipped = true;
    }

    /// On any board that the level has had.
    pub fn has_scores(&self, stem: &str) -> bool {
        self.levels.get(stem).is_some_and(|level| level.board.is_some())
    }

    /// The scores on this very board.
    pub fn bests(&self, stem: &str, board: &str) -> Bests {
        let mut boards = self.levels.get(stem).into_iter().flat_map(LevelProgress::boards);
        boards.find(|&(known, _)| known == board).map(|(_, bests)| bests).unwrap_or_default()
    }

    /// A win has at least one.
    pub fn stars(&self, stem: &str) -> u8 {
        self.counted_stars(stem).max(self.is_won(stem).into())
    }

    pub(super) fn counted_stars(&self, stem: &str) -> u8 {
        self.levels.get(stem).map_or(0, |level| level.stars.min(3))
    }

    pub(super) fn raise_stars(&mut self, stem: &str, stars: u8) {
        if let Some(level) = self.levels.get_mut(stem) {
            level.stars = level.stars.max(stars);
        }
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
        let level = self.levels.entry(stem.to_owned()).or_default();
        level.won = true;
        level.put_first(board);
        level.bests.record(score, game);
    }

    /// Keeps the more stars, and the better of each score on each board. Says whether any of those has improved.
    pub(super) fn merge(&mut self, stem: String, later: LevelProgress, game: GameName) -> bool {
        let level = self.levels.entry(stem).or_default();
        level.skipped |= later.skipped;
        level.setbacks = level.setbacks.max(later.setbacks);
        let before = level.clone();
        level.won |= later.won;
        level.stars = level.stars.max(later.stars);
        for (board, bests) in later.boards() {
            level.bests_mut(board).merge(bests, game);
        }
        *level != before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_board_keeps_its_own_best_and_the_stars_never_fall() {
        let (mut progress, score) = (Progress::default(), |points| Score { points, is_assisted: false });
        progress.record_win("one", "old", score(9), GameName::Blast);
        progress.raise_stars("one", 3);
        assert_eq!(progress.bests("one", "new"), Bests::default());
        progress.record_win("one", "new", score(1), GameName::Blast);
        progress.raise_stars("one", 1);
        progress.record_win("one", "old", score(2), GameName::Blast);
        assert_eq!(["old", "new"].map(|board| progress.bests("one", board).unaided), [Some(9), Some(1)]);
        assert_eq!(progress.stars("one"), 3);
    }
}
