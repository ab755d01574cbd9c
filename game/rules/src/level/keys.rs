//! Keys that a level's game does not know: misspelt ones, and those of another game.

use std::fmt;

use super::{Fields, LevelError, STARS, quoted};
use crate::GameName;
use crate::catalogue::AnySetup;

/// The keys of every game.
pub(crate) const LABELS: [&str; 3] = ["game", "level_number", "name"];

/// A key of a level file or a manifest that is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownKey {
    /// The key, trimmed and in lower case.
    pub key: String,
    /// The known key that it may be a misspelling of.
    pub near: Option<&'static str>,
}

impl UnknownKey {
    pub(crate) fn unless_among(key: &str, known: &[&'static str]) -> Option<Self> {
        if known.contains(&key) {
            return None;
        }
        let alike = known.iter().filter(|known| known.len().abs_diff(key.len()) <= 2);
        let distances = alike.map(|&known| (strsim::osa_distance(key, known), known));
        let near = distances.filter(|(distance, known)| *distance <= 1 + known.len() / 7).min();
        Some(Self { key: key.to_owned(), near: near.map(|(_, known)| known) })
    }
}

impl fmt::Display for UnknownKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the unknown key {} is ignored", quoted(&self.key))?;
        self.near.map_or(Ok(()), |near| write!(f, "; did you mean {near:?}?"))
    }
}

fn known_keys(game: GameName) -> impl Iterator<Item = &'static str> {
    let drafting = game.drafting();
    LABELS.iter().chain(drafting.keys()).chain(drafting.unpainted_keys()).chain(&[STARS]).copied()
}

pub(crate) fn is_known(game: GameName, key: &str) -> bool {
    known_keys(game).any(|known| known == key)
}

pub(super) fn unknown_keys(game: GameName, fields: &Fields) -> Vec<UnknownKey> {
    let known: Vec<_> = known_keys(game).collect();
    fields.keys().filter_map(|key| UnknownKey::unless_among(key, &known)).collect()
}

/// Adds the likely cause to a level's error: a misspelt key, or a file of another game that does not say so.
pub(super) fn explain(error: LevelError, game: GameName, fields: &Fields) -> LevelError {
    let is_misspelt = |unknown: &UnknownKey| unknown.near.is_some_and(|near| fields.get(near).is_none());
    if let Some(misspelt) = unknown_keys(game, fields).into_iter().find(is_misspelt) {
        return LevelError::new(format!("{error} ({misspelt})"));
    }
    if fields.get("game").is_some() {
        return error;
    }
    let known = |game| fields.keys().filter(|key| is_known(game, key)).count();
    let fits_better = |&other: &GameName| {
        known(other) > known(game) || known(other) == known(game) && AnySetup::read(other, fields).is_ok()
    };
    let shared = LABELS.iter().chain(&[STARS]).filter(|key| fields.get(key).is_some()).count();
    let has_its_board = |&other: &GameName| known(other) > shared;
    match GameName::ALL.iter().copied().filter(has_its_board).find(fits_better) {
        Some(other) => LevelError::new(format!(
            "{error} (the file has no \"game\", so it was read as {game}; for {other}, add \"game\": \"{other}\")"
        )),
        None => error,
    }
}
