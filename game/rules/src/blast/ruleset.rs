use std::fmt;
use std::str::FromStr;

use super::Special;

/// Decides what a group leaves, and how specials combine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ruleset {
    /// Rockets alone. Two of them clear three rows and three columns.
    #[default]
    Classic,
    /// Groups leave only TNT.
    Tnt,
    /// Rockets and TNT.
    Mixed,
    /// Rockets, TNT and prisms.
    Journey,
    /// The same, with hammers, keys and gates, fireworks, belts, spouts, chambers and bosses.
    Adventure,
}

impl Ruleset {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Tnt, Self::Mixed, Self::Journey, Self::Adventure];
    pub(super) const NAMES: &str = "classic, tnt, mixed, journey or adventure";

    /// The rule set's name in level files and flags.
    pub fn as_str(self) -> &'static str {
        ["classic", "tnt", "mixed", "journey", "adventure"][self as usize]
    }

    /// Each special that a group can leave, with the fewest cubes that leave it. The weakest is first.
    #[inline(always)]
    pub const fn rewards(self) -> &'static [(Special, u32)] {
        match self {
            Self::Classic => &[(Special::Rocket, 4)],
            Self::Tnt => &[(Special::Tnt, 5)],
            Self::Mixed => &[(Special::Rocket, 4), (Special::Tnt, 6)],
            Self::Journey | Self::Adventure => &[(Special::Rocket, 4), (Special::Tnt, 7), (Special::Prism, 9)],
        }
    }

    /// The special that a group of so many cubes leaves.
    #[inline(always)]
    pub fn reward(self, cubes: u32) -> Option<Special> {
        REWARDS[self as usize][(cubes as usize).min(LARGE_GROUP)]
    }
}

/// No larger group leaves anything better.
const LARGE_GROUP: usize = 15;

/// [`Ruleset::rewards`] by the size of a group, so that a bot can weigh its moves without a branch.
static REWARDS: [[Option<Special>; LARGE_GROUP + 1]; Ruleset::ALL.len()] = {
    let mut table = [[None; _]; _];
    let mut entry = 0;
    while entry < table.len() * (LARGE_GROUP + 1) {
        let (ruleset, cubes) = (entry / (LARGE_GROUP + 1), entry % (LARGE_GROUP + 1));
        let mut rewards = Ruleset::ALL[ruleset].rewards();
        while let [(special, least), stronger @ ..] = rewards
            && cubes >= *least as usize
        {
            table[ruleset][cubes] = Some(*special);
            rewards = stronger;
        }
        entry += 1;
    }
    table
};

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Ruleset {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = Self::ALL.iter().copied().find(|set| name.trim().eq_ignore_ascii_case(set.as_str()));
        named.ok_or_else(|| format!("expected {}", Self::NAMES))
    }
}
