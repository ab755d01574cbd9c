//! What is stored between runs. `docs/saves.md` describes the files.

mod documents;
mod vault;

pub use documents::{Downloads, Hand, LevelServer, Place, Progress, Score, Settings, Slot};
pub use vault::Vault;
