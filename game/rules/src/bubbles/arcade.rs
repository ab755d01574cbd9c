//! Arcade levels trade the clock for pressure: shots run out, and misses bring the ceiling down.

use serde_json::{Map, Value};

use crate::LevelError;
use crate::level::{Fields, RULESET};

pub(super) const NAME: &str = "arcade";
pub(super) const SHOTS: &str = "shots";
pub(super) const DESCENT: &str = "descent";
const KEYS: [&str; 2] = [SHOTS, DESCENT];

/// The limits of an arcade level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arcade {
    /// How many shots it gives.
    pub shots: u16,
    /// The ceiling comes down a row with every so many misses.
    pub descent: Option<u8>,
}

impl Arcade {
    /// The most shots that a level may give.
    pub const MOST_SHOTS: u16 = 999;
    /// The slowest descent.
    pub const MOST_MISSES: u8 = 99;
    /// What a popped bubble scores.
    pub const POP: u32 = 10;
    /// What a dropped bubble scores.
    pub const DROP: u32 = 30;
    /// What each shot that a win has left scores.
    pub const SPARE_SHOT: u32 = 200;

    /// `None` for a classic level.
    pub(super) fn read(fields: &Fields) -> Result<Option<Self>, LevelError> {
        if !is_arcade(fields)? {
            return Ok(None);
        }
        let shots = fields.whole(SHOTS, 1..=Self::MOST_SHOTS)?;
        Ok(Some(Self { shots, descent: fields.optional_whole(DESCENT, 1..=Self::MOST_MISSES)? }))
    }

    pub(super) fn write(self) -> Map<String, Value> {
        let keys = [(RULESET.into(), NAME.into()), (SHOTS.into(), self.shots.into())];
        keys.into_iter().chain(self.descent.map(|misses| (DESCENT.into(), misses.into()))).collect()
    }

    /// The rows that the ceiling has come down after so many misses.
    pub(super) fn lowered(self, misses: u32) -> u8 {
        self.descent.map_or(0, |descent| (misses / u32::from(descent)) as u8)
    }
}

/// A file that names no rule set is an arcade level if it has one of the arcade's keys.
pub(super) fn is_arcade(fields: &Fields) -> Result<bool, LevelError> {
    let is_implied = fields.get(RULESET).is_none() && KEYS.iter().any(|key| fields.get(key).is_some());
    Ok(is_implied || fields.has_ruleset(NAME)?)
}

/// The arcade's keys in a file that asks for the classic rules by name.
pub(crate) fn ignored_keys(fields: &Fields) -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().filter(|key| fields.get(key).is_some() && is_arcade(fields) == Ok(false))
}
