//! What a player has: packs of levels, unlocks and scores, daily puzzles, own levels and games in hand.
//!
//! It knows nothing of the engine, and reaches the saves only through the store.

pub mod backup;
mod dailies;
mod draft;
mod helped;
#[cfg(test)]
mod histories;
mod origin;
mod own_levels;
mod pack;
mod profile;
mod rounds;
mod saved_game;
mod score;
mod settings;
mod shelves;
mod standings;
mod stars;

pub use dailies::{Dailies, DailiesFile};
pub use draft::{DraftFile, SavedDraft};
pub use origin::{Origin, ReplaySource};
pub use own_levels::{EarlierLevel, OwnLevels};
pub use pack::{Course, DownloadsFile, Label, Pack, PackLevel, endless_number};
pub use profile::{Profile, Snapshot, Ticket, set_level};
pub use rounds::{MOST_ROUNDS, Round, RoundsFile};
pub use saved_game::{GameFile, Place, PlaceFile, Resumable, Slot};
pub use score::{Bests, Score};
pub use settings::{LevelServer, LevelServerFile, Settings, SettingsFile};
pub use standings::{Progress, ProgressFile};
pub use stars::{Earned, SharedMarks};

pub use crate::assets::PackId;
