//! What is known of one level, and the figures that follow from it.

use std::cmp::Ordering;
use std::path::Path;

use blastbox_rules::blast::Measures;
use blastbox_rules::{Bot, Level, Listed, Tally};

use super::escape;

/// A lost game is a near miss if this many more moves would have won it.
pub const NEAR: u16 = 2;
/// The extra moves that near misses are counted with: as many as a player gets after a loss.
pub const MORE_MOVES: u16 = 5;
pub const BOTS: [Bot; 3] = [Bot::Random, Bot::Casual, Bot::Expert];

pub struct Entry<'a> {
    pub path: &'a Path,
    pub level: &'a Level,
    pub tally: Tally,
    /// Only Blast has them, and only for the casual bot.
    pub measures: Option<Measures>,
    /// The same games, with up to [`Self::longest`] moves.
    pub with_more_moves: Tally,
    /// In the order of [`BOTS`].
    pub by_bot: [Tally; 3],
    pub listed: Listed,
    /// The level's win rate or mean score in the run that is compared with.
    pub earlier: Option<f64>,
}

impl Entry<'_> {
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The level's title, as HTML.
    pub fn title(&self) -> String {
        escape(&self.level.name().map_or_else(|| self.file_name(), |name| format!("{name} ({})", self.file_name())))
    }

    /// The level's move count, if its win rate depends on one.
    pub fn tunable_moves(&self) -> Option<u16> {
        self.level.move_count().filter(|_| !self.level.is_for_score())
    }

    /// How far the chart of its win rate goes.
    pub fn longest(&self) -> u16 {
        let moves = self.level.move_count().unwrap_or(0);
        (moves * 2).next_multiple_of(10).clamp(20, 999).max(moves + MORE_MOVES)
    }

    pub fn win_rate(&self) -> Option<f64> {
        (!self.level.is_for_score()).then(|| self.tally.win_rate())
    }

    /// A win rate as a percentage, or a mean score.
    pub fn result_of(&self, tally: &Tally) -> f64 {
        if self.level.is_for_score() { tally.mean_score() } else { 100.0 * tally.win_rate() }
    }

    /// In the units of [`Self::result_of`].
    pub fn earlier_result(&self) -> Option<f64> {
        self.earlier.map(|earlier| if self.level.is_for_score() { earlier } else { 100.0 * earlier })
    }

    pub fn change(&self) -> Option<f64> {
        Some(self.result_of(&self.tally) - self.earlier_result()?)
    }

    pub fn expected_attempts(&self) -> Option<f64> {
        self.win_rate().filter(|&rate| rate > 0.0).map(f64::recip)
    }

    /// The mean, over the wins.
    pub fn moves_left(&self) -> Option<f64> {
        // A win with k moves to spare is counted at each of the k smaller move counts.
        let spare: f64 = (0..self.tunable_moves()?).map(|moves| self.tally.win_rate_within(moves)).sum();
        Some(spare * self.expected_attempts()?)
    }

    pub fn win_rate_with(&self, more_moves: u16) -> Option<f64> {
        Some(self.with_more_moves.win_rate_within(self.tunable_moves()? + more_moves))
    }

    /// The losses that more moves would have won, as a share of the lost games.
    pub fn near_misses(&self) -> Option<f64> {
        let rate = self.win_rate().filter(|&rate| rate < 1.0)?;
        Some((self.win_rate_with(NEAR)? - rate) / (1.0 - rate))
    }

    /// `Less` is too hard. Targets are the casual bot's, and chance alone flags no level.
    pub fn against_target(&self) -> Option<Ordering> {
        let (band, [low, high]) = (self.listed.band()?, self.by_bot[1].interval());
        self.win_rate()?;
        Some(if high < *band.start() {
            Ordering::Less
        } else if low > *band.end() {
            Ordering::Greater
        } else {
            Ordering::Equal
        })
    }

    pub fn verdict(&self) -> Option<&'static str> {
        match self.against_target()? {
            Ordering::Less => Some("too hard"),
            Ordering::Greater => Some("too easy"),
            Ordering::Equal => None,
        }
    }
}
