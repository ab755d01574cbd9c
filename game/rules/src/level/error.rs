use std::fmt::Display;

use serde_json::Value;

use crate::{Cell, EncodingError};

/// Why a level was refused: the field, what was found and what is allowed. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LevelError(String);

impl LevelError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    pub(crate) fn field(field: impl Display, found: impl Display, expected: impl Display) -> Self {
        Self(format!("{field}: {found}; expected {expected}"))
    }

    /// The same error, of a key that stands inside another.
    pub(crate) fn within(self, outer: impl Display) -> Self {
        Self(format!("{outer}: {self}"))
    }

    pub(crate) fn cell(index: usize, Cell { x, y }: Cell, found: impl Display, expected: &str) -> Self {
        Self::field(format!("grid[{index}] (column {x}, row {y})"), found, expected)
    }

    pub(crate) fn token(index: usize, cell: Cell, found: &Value, expected: &str) -> Self {
        Self::cell(index, cell, format!("unknown token {}", describe(found)), expected)
    }
}

impl From<EncodingError> for LevelError {
    fn from(error: EncodingError) -> Self {
        Self(error.to_string())
    }
}

impl From<std::io::Error> for LevelError {
    fn from(error: std::io::Error) -> Self {
        Self(format!("cannot be read: {error}"))
    }
}

/// Text from a file, fit for a message: short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

pub(crate) fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        Value::Null | Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

/// Such as "a, b or c".
pub(crate) fn one_of(words: &[&str]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => words.concat(),
    }
}
