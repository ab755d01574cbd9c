//! What a player has: packs of levels, unlocks, scores and stars, daily puzzles, own levels and games in hand.
//!
//! This module knows nothing of the engine, and reaches the saves only through the store.

mod active_attempt;
mod activity;
mod attempts;
pub mod backup;
mod dailies;
mod downloads;
mod draft;
mod earlier_levels;
mod ending;
mod folders;
mod helped;
mod library;
mod moments;
mod origin;
mod own_levels;
mod pack;
mod pack_progress;
mod packs;
mod profile;
mod rater;
mod registry;
mod released_marks;
mod restoration;
mod rounds;
mod saved_game;
mod score;
mod settings;
mod stars;
mod statistics;
#[cfg(test)]
mod tests;

pub use active_attempt::{ActiveAttempt, Snapshot};
pub use activity::ActivityFile;
pub use attempts::Attempts;
pub use dailies::{Dailies, DailiesFile, Timeliness};
pub use draft::{DraftFile, SavedDraft};
pub use earlier_levels::EarlierLevel;
pub use ending::{AttemptEnded, Baseline, Earnings, Feat};
pub use library::Library;
pub use moments::MomentsFile;
pub use origin::{Origin, ReplaySource};
pub use own_levels::OwnLevels;
pub use pack::{Label, Pack, PackLevel, UnlockRules, endless_number};
pub use pack_progress::{Progress, ProgressFile};
pub use profile::{Profile, set_level};
pub use restoration::{Restoration, RunDownWorld, Thing};
pub use rounds::{MOST_ROUNDS, Round, RoundsFile};
pub use saved_game::{Extras, GameFile, Resumable, ResumePoint, ResumePointFile, Slot};
pub use score::{Bests, Score};
pub use settings::{LevelServer, LevelServerFile, Settings, SettingsFile};
pub use stars::{Earned, Grading};
pub use statistics::{GameFigures, games_by_week};

pub use crate::assets::PackId;
