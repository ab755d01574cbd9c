/// What went wrong with a stored file. Play goes on after each.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum SaveTrouble {
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("the saves cannot be written: {cause}")]
    Unwritable { cause: String },
    #[error("{file} is from a newer version of Blastbox")]
    Newer { file: String },
    #[error("a damaged save was set aside as {copy}")]
    Damaged { copy: String, has_good_copy: bool },
    #[error("{file} was missing, and was restored from its twin")]
    Restored { file: String },
    /// A document that could not be read at the time has given way to a later one.
    #[error("an earlier save was kept as {copy}")]
    Displaced { copy: String },
    /// The file reads well, but its game no longer replays.
    #[error("a saved game was kept as {copy}, as it does not replay")]
    Retired { copy: String },
    #[error("{file} cannot be opened: {cause}")]
    InvalidLevel { file: String, cause: String },
}
