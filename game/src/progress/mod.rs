//! What a player has: packs of levels, unlocks, scores and stars, daily puzzles, own levels and games in hand.
//!
//! It knows nothing of the engine, and reaches the saves only through the store.

pub mod backup;
mod dailies;
mod downloads;
mod draft;
mod earlier_levels;
mod folders;
mod helped;
mod origin;
mod own_levels;
mod pack;
mod profile;
mod rater;
mod registry;
mod released_marks;
mod rounds;
mod saved_game;
mod score;
mod settings;
mod shelves;
mod standings;
mod stars;
#[cfg(test)]
mod tests;
mod ticket;

pub use dailies::{Dailies, DailiesFile};
pub use draft::{DraftFile, SavedDraft};
pub use earlier_levels::EarlierLevel;
pub use origin::{Origin, ReplaySource};
pub use own_levels::OwnLevels;
pub use pack::{Course, Label, Pack, PackLevel, endless_number};
pub use profile::{Profile, set_level};
pub use rounds::{MOST_ROUNDS, Round, RoundsFile};
pub use saved_game::{Extras, GameFile, Place, PlaceFile, Resumable, Slot};
pub use score::{Bests, Score};
pub use settings::{LevelServer, LevelServerFile, Settings, SettingsFile};
pub use standings::{Progress, ProgressFile};
pub use stars::{Earned, Grading};
pub use ticket::{Snapshot, Ticket};

pub use crate::assets::PackId;
