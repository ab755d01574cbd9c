use blastbox_rules::{Daily, Difficulty, GameName, Level, Record};

use super::{PackId, PackLevel, Slot, Timeliness};

/// Where a game came from. Only a level of a pack changes the progress; the others are side games.
#[derive(Clone, Debug)]
pub enum Origin {
    Pack(PackLevel),
    /// A level that the command line named.
    Side(Level),
    /// The board of a replay, with its seed.
    Shared(Level, u64),
    Daily(Daily, Level, Timeliness),
    /// A level of free play, with the seed on which it is proven winnable.
    Free(Difficulty, Level, u64),
    /// The designer's draft.
    Test(Level),
    Replay(Record, ReplaySource),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplaySource {
    File,
    Code,
    Solver,
}

impl Origin {
    pub fn game(&self) -> GameName {
        self.level().game()
    }

    /// Side games are stored with their game's classic pack.
    pub fn pack(&self) -> PackId {
        if let Self::Pack(level) = self { level.pack } else { self.game().into() }
    }

    pub fn level(&self) -> &Level {
        match self {
            Self::Pack(PackLevel { level, .. })
            | Self::Side(level)
            | Self::Shared(level, _)
            | Self::Daily(_, level, _)
            | Self::Free(_, level, _)
            | Self::Test(level) => level,
            Self::Replay(record, _) => record.level(),
        }
    }

    pub fn keeps_scores(&self) -> bool {
        matches!(self, Self::Pack(_) | Self::Daily(..))
    }

    /// The number of the player's own level that it is.
    pub fn own_number(&self) -> Option<u32> {
        if let Self::Pack(level) = self { level.own_number() } else { None }
    }

    pub fn stem(&self) -> Option<&str> {
        if let Self::Pack(level) = self { Some(&level.stem) } else { None }
    }

    /// The seed that it must be played with, if any.
    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Shared(_, seed) | Self::Free(.., seed) => Some(*seed),
            Self::Daily(daily, ..) => Some(daily.seed()),
            Self::Replay(record, _) => Some(record.seed()),
            Self::Pack(_) | Self::Side(_) | Self::Test(_) => None,
        }
    }

    pub fn slot(&self) -> Slot {
        match self {
            Self::Pack(_) => Slot::Main,
            Self::Side(_) => Slot::Level,
            Self::Shared(..) => Slot::Shared,
            Self::Daily(..) => Slot::Daily,
            Self::Free(..) => Slot::Free,
            Self::Test(_) => Slot::Test,
            Self::Replay(..) => Slot::Replay,
        }
    }
}
