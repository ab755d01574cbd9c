//! What is stored, and that nothing of it is lost.

pub mod backup;
pub mod formats;
pub mod kills;
pub mod saving;
