//! Telling the rule set of level files that do not name it.

use super::options::{self, RULESET, has};
use super::{Kind, Ruleset, Special, Tile, reading};
use crate::GameName;
use crate::level::{Fields, parse_file};

/// The pieces that give a rule set away. One file may show too few of them, so a folder's files are judged together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    needs_adventure: bool,
    has_prisms: bool,
    has_tnt: bool,
    has_plain_boxes: bool,
    has_rockets: bool,
    has_chalices: bool,
}

impl Clues {
    /// The clues in a level file. `None` unless it has a Blast board and no `ruleset`.
    pub fn in_file(bytes: &[u8]) -> Option<Self> {
        Self::in_fields(&Fields::new(parse_file(bytes).ok()?).ok()?)
    }

    pub(crate) fn in_fields(fields: &Fields) -> Option<Self> {
        if fields.game() != Ok(GameName::Blast) || fields.get(RULESET).is_some() {
            return None;
        }
        let size = reading::size(fields).ok()?;
        let (tiles, _) = reading::tiles(size, fields.grid(size).ok()?);
        Some(Self::of(fields, &tiles))
    }

    pub(super) fn of(fields: &Fields, tiles: &[Tile]) -> Self {
        Self {
            needs_adventure: options::adventure_key(fields).is_some()
                || tiles.iter().any(|tile| tile.needs_adventure()),
            has_prisms: has(tiles, |piece| piece.kind() == Kind::Prism),
            has_tnt: has(tiles, |piece| piece.kind() == Kind::Tnt),
            has_plain_boxes: has(tiles, |piece| piece == Kind::Box.piece()),
            has_rockets: has(tiles, |piece| piece.special() == Some(Special::Rocket)),
            has_chalices: has(tiles, |piece| piece.kind() == Kind::ChaliceBox),
        }
    }

    /// The clues of both.
    pub fn and(self, other: Self) -> Self {
        Self {
            needs_adventure: self.needs_adventure || other.needs_adventure,
            has_prisms: self.has_prisms || other.has_prisms,
            has_tnt: self.has_tnt || other.has_tnt,
            has_plain_boxes: self.has_plain_boxes || other.has_plain_boxes,
            has_rockets: self.has_rockets || other.has_rockets,
            has_chalices: self.has_chalices || other.has_chalices,
        }
    }

    /// The rule set that they point to.
    pub fn ruleset(self) -> Ruleset {
        if self.needs_adventure {
            Ruleset::Adventure
        } else if self.has_prisms {
            Ruleset::Journey
        } else if self.has_tnt && self.has_plain_boxes && !self.has_rockets && !self.has_chalices {
            Ruleset::Tnt
        } else if self.has_tnt || self.has_chalices {
            Ruleset::Mixed
        } else {
            Ruleset::Classic
        }
    }
}
