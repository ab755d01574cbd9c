//! What is worth saying about a level file that loads.

use std::fmt;

use super::{Fields, Level, LevelError, RULESET, STARS, UnknownKey, keys, parse_file, quoted};
use crate::blast::{Clues, Ruleset};
use crate::{GameName, bubbles};

/// Something in a valid level file that its author may not expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A key that its game does not know.
    UnknownKey(UnknownKey),
    /// A Blast file names no rule set, and its pieces point to this one.
    AssumedRuleset(Ruleset),
    /// A Blast file names no rule set, and gets this one because of the other files in its folder.
    RulesetOfFolder(Ruleset),
    /// `stars` is no pair of marks that this game allows, so it is ignored.
    WrongStars(GameName),
    /// A key of Bubbles' arcade, in a file that asks for the classic rules.
    NeedsArcade(&'static str),
    /// The characters of its name that the game's fonts lack.
    NoGlyphs(String),
}

impl Remark {
    /// Whether the level may not be the one that was meant, so that even a player should hear of it.
    pub fn is_suspect(&self) -> bool {
        match self {
            Self::UnknownKey(unknown) => unknown.near.is_some(),
            Self::RulesetOfFolder(_) | Self::WrongStars(_) | Self::NeedsArcade(_) => true,
            Self::AssumedRuleset(_) | Self::NoGlyphs(_) => false,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownKey(unknown) => unknown.fmt(f),
            Self::NeedsArcade(key) => {
                write!(f, "the key {key:?} is ignored in a classic level; to use it, set \"ruleset\": \"arcade\"")
            }
            Self::AssumedRuleset(ruleset) => write!(f, "there is no \"ruleset\", so \"{ruleset}\" is assumed"),
            Self::RulesetOfFolder(ruleset) => {
                write!(f, "there is no \"ruleset\", so \"{ruleset}\" is assumed, as the folder's other files imply")
            }
            Self::WrongStars(game) => {
                let order = if game.counts_moves() { "two >= three >= 1" } else { "three > two >= 1" };
                write!(f, "\"stars\" is ignored; expected two whole numbers, [two, three], with {order}")
            }
            Self::NoGlyphs(characters) => {
                write!(f, "the game's fonts lack {}, so a name shows question marks there", quoted(characters))
            }
        }
    }
}

/// Where a Blast file that names no rule set gets one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DefaultRuleset {
    /// The rule set is assumed from its own pieces.
    #[default]
    OwnPieces,
    /// From the pieces of all such files in its folder.
    Folder(Clues),
    /// The rule set comes from the user.
    Given(Ruleset),
}

impl Level {
    /// Like [`Level::parse`], with remarks on the file.
    pub fn parse_with_remarks(bytes: &[u8], default: DefaultRuleset) -> Result<(Self, Vec<Remark>), LevelError> {
        let mut fields = Fields::new(parse_file(bytes)?)?;
        let assumed = assume_ruleset(&mut fields, default);
        let level = Self::from_fields(&fields)?;
        let game = level.game();

        let mut remarks: Vec<_> = keys::unknown_keys(game, &fields).into_iter().map(Remark::UnknownKey).collect();
        remarks.extend(assumed);
        if game == GameName::Bubbles {
            remarks.extend(bubbles::ignored_keys(&fields).map(Remark::NeedsArcade));
        }
        if fields.get(STARS).is_some() && level.marks.is_none() {
            remarks.push(Remark::WrongStars(game));
        }
        Ok((level, remarks))
    }
}

/// Gives a rule set to a Blast file that has none, and says so unless it is the classic one or the user's.
fn assume_ruleset(fields: &mut Fields, default: DefaultRuleset) -> Option<Remark> {
    let own = Clues::in_fields(fields)?;
    let ruleset = match default {
        DefaultRuleset::OwnPieces => own.ruleset(),
        DefaultRuleset::Folder(clues) => clues.and(own).ruleset(),
        DefaultRuleset::Given(ruleset) => ruleset,
    };
    fields.set_if_missing(RULESET, ruleset.as_str().into());
    if ruleset == Ruleset::Classic || matches!(default, DefaultRuleset::Given(_)) {
        None
    } else if ruleset == own.ruleset() {
        Some(Remark::AssumedRuleset(ruleset))
    } else {
        Some(Remark::RulesetOfFolder(ruleset))
    }
}
