//! The choice between a game's classic rules and its one other set: Bubbles' arcade, and Ten by Ten's puzzles.

use super::Draft;
use crate::level::RULESET;

impl Draft {
    /// The name of its game's other rule set, if it has just one. Blast has [`Options`](crate::blast::Options).
    pub fn variant(&self) -> Option<&'static str> {
        self.drafting().variant()
    }

    /// Whether it has that rule set.
    pub fn is_of_variant(&self) -> bool {
        self.variant().is_some_and(|name| self.sheet.has_ruleset(name))
    }

    /// Gives it that rule set, or the classic one.
    pub fn set_of_variant(&mut self, is_of_variant: bool) {
        match self.variant() {
            Some(name) if is_of_variant => drop(self.sheet.options.insert(RULESET.into(), name.into())),
            Some(_) => self.sheet.options.clear(),
            None => {}
        }
    }
}
