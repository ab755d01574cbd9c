//! What is worth saying about a level file that loads.

use std::fmt;
use std::io::Read;

use super::{Fields, Level, LevelError, STARS, UnknownKey, keys, parse_file, read_limited};
use crate::blast::{self, Ruleset};
use crate::{GameName, bubbles};

/// Something in a valid level file that its author may not expect.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// A key that its game does not know.
    UnknownKey(UnknownKey),
    /// A Blast key that is ignored, because the file is a classic level and names no rule set.
    NeedsRuleset(&'static str),
    /// A Blast file names no rule set, and its pieces point to this one.
    AssumedRuleset(Ruleset),
    /// `stars` is no pair of marks that this game allows, so it is ignored.
    WrongStars(GameName),
    /// A Bubbles key that is ignored, because the file is not an arcade level.
    NeedsArcade(&'static str),
}

impl Remark {
    /// Whether the level may not be the one that was meant, so that even a player should hear of it.
    pub fn is_suspect(&self) -> bool {
        matches!(self, Self::UnknownKey(UnknownKey { near: Some(_), .. }) | Self::WrongStars(_) | Self::NeedsArcade(_))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownKey(unknown) => unknown.fmt(f),
            Self::NeedsRuleset(key) => {
                write!(f, "the key {key:?} is ignored in a classic level; to use it, add \"ruleset\": \"classic\"")
            }
            Self::NeedsArcade(key) => {
                write!(f, "the key {key:?} is ignored in a classic level; to use it, add \"ruleset\": \"arcade\"")
            }
            Self::AssumedRuleset(ruleset) => write!(f, "there is no \"ruleset\", so \"{ruleset}\" is assumed"),
            Self::WrongStars(game) => {
                let order = if game.counts_moves() { "two >= three >= 1" } else { "three > two >= 1" };
                write!(f, "\"stars\" is ignored; expected two whole numbers, [two, three], with {order}")
            }
        }
    }
}

impl Level {
    /// Like [`Level::read`], with remarks on the file. `ruleset` is for a Blast file that names none.
    pub fn read_with_remarks(source: impl Read, ruleset: Option<Ruleset>) -> Result<(Self, Vec<Remark>), LevelError> {
        let mut fields = Fields::new(parse_file(&read_limited(source)?)?)?;
        let is_blast = fields.game()? == GameName::Blast;
        if let Some(ruleset) = ruleset.filter(|_| is_blast) {
            fields.set_if_missing("ruleset", ruleset.as_str().into());
        }
        let level = Self::from_fields(&fields)?;
        let unknown = keys::unknown_keys(level.game(), &fields).into_iter().map(Remark::UnknownKey);
        let others = match level.game() {
            GameName::Blast => blast::remarks(&fields)?,
            GameName::Bubbles => bubbles::ignored_keys(&fields).map(Remark::NeedsArcade).collect(),
            _ => Vec::new(),
        };
        let stars = (fields.get(STARS).is_some() && level.marks.is_none()).then(|| Remark::WrongStars(level.game()));
        Ok((level, unknown.chain(others).chain(stars).collect()))
    }

    /// Like [`Level::read`], and gives the keys that were ignored.
    pub fn read_with_unknown_keys(source: impl Read) -> Result<(Self, Vec<UnknownKey>), LevelError> {
        let ignored = |remark| match remark {
            Remark::UnknownKey(unknown) => Some(unknown),
            Remark::NeedsRuleset(key) | Remark::NeedsArcade(key) => {
                Some(UnknownKey { key: key.to_owned(), near: None })
            }
            Remark::WrongStars(_) => Some(UnknownKey { key: STARS.to_owned(), near: None }),
            Remark::AssumedRuleset(_) => None,
        };
        let (level, remarks) = Self::read_with_remarks(source, None)?;
        Ok((level, remarks.into_iter().filter_map(ignored).collect()))
    }
}
