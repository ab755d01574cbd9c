//! What can be wrong with the text of a tune.

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TuneError {
    line: usize,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("`{0}` is not {1}")]
    Unknown(String, &'static str),
    #[error("expected `{0}`")]
    Usage(&'static str),
    #[error("{what} must be from {least} to {most}, not `{found}`")]
    Range { what: &'static str, least: i32, most: i32, found: String },
    #[error("there can be at most {0} {1}")]
    TooMany(usize, &'static str),
    #[error("`{0}` is missing")]
    Missing(&'static str),
    #[error("`{0}` is set twice")]
    Twice(String),
    #[error("`key` and `metre` must come before any chords or notes")]
    TooEarly,
    #[error("the name `{0}` is taken")]
    Taken(String),
    #[error("the bar `{bar}` does not add up to {beats} beats")]
    BarLength { bar: String, beats: usize },
    #[error("`{part}` has {found} bars, but section {section} has {bars} bars of chords")]
    PartLength { part: String, found: usize, section: String, bars: usize },
    #[error("`{0}` has a `-` with no note before it to hold")]
    NothingToHold(String),
    #[error("`{0}` has a note outside the range from C1 to C7")]
    Pitch(String),
}

impl Cause {
    pub fn at(self, line: usize) -> TuneError {
        TuneError { line, cause: self }
    }
}

/// Finds a word in a table of the words that may stand in its place.
pub(crate) fn look_up<T: Copy>(word: &str, table: &[(&str, T)], what: &'static str) -> Result<T, Cause> {
    let entry = table.iter().find(|(name, _)| *name == word);
    entry.map(|&(_, value)| value).ok_or_else(|| Cause::Unknown(word.into(), what))
}
