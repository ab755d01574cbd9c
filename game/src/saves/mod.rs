//! What is stored between runs. `docs/saves.md` describes the files.

mod dailies;
mod documents;
mod own_levels;
mod vault;

pub use dailies::Dailies;
pub use documents::{Downloads, Hand, LevelServer, Place, Progress, Score, Settings, Slot};
pub use own_levels::{KeptDraft, OwnLevels};
pub use vault::Vault;
