use blastbox_rules::{Daily, Level, Record, Status};

use crate::assets::ShelvedLevel;
use crate::catalogue::entry;
use crate::draw::{day_and_month, shortened};
use crate::saves::Slot;
use crate::stage::AnyTable;

/// Where the game on the board came from.
#[derive(Clone, Debug)]
pub enum Origin {
    Shelved(ShelvedLevel),
    /// A level that is played apart from the progress, with the seed that it must have, if any.
    Side {
        level: Level,
        title: String,
        seed: Option<u64>,
    },
    Daily(Daily, Level),
    /// The designer's draft.
    Test(Level),
    /// With its title.
    Replay(Record, &'static str),
}

impl Origin {
    pub fn of_level(level: Level, seed: Option<u64>) -> Self {
        let number = level.number().map(|number| format!("Level {number}"));
        let title = level.name().map(shortened).or(number).unwrap_or_else(|| entry(level.game()).title.into());
        Self::Side { level, title, seed }
    }

    pub fn is_side_game(&self) -> bool {
        self.slot() != Slot::Main
    }

    pub fn stem(&self) -> Option<&str> {
        if let Self::Shelved(shelved) = self { Some(&shelved.stem) } else { None }
    }

    /// The seed that it must be played with, if any.
    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Side { seed, .. } => *seed,
            Self::Daily(daily, _) => Some(daily.seed()),
            _ => None,
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Shelved(ShelvedLevel { title, .. }) | Self::Side { title, .. } => title.clone(),
            Self::Daily(daily, _) => format!("Daily puzzle, {}", day_and_month(daily.day)),
            Self::Test(_) => "Test play".into(),
            Self::Replay(_, title) => (*title).into(),
        }
    }

    pub fn slot(&self) -> Slot {
        match self {
            Self::Shelved(_) => Slot::Main,
            Self::Side { .. } => Slot::Level,
            Self::Daily(..) => Slot::Daily,
            Self::Test(_) => Slot::Test,
            Self::Replay(..) => Slot::Replay,
        }
    }

    /// A lost game does too, for as long as its last move can be undone.
    pub fn stays_in_hand(&self, table: &dyn AnyTable) -> bool {
        !table.has_ended() || table.status() == Status::Lost && table.can_undo() && self.slot() != Slot::Replay
    }

    pub fn level(&self) -> &Level {
        match self {
            Self::Shelved(ShelvedLevel { level, .. })
            | Self::Side { level, .. }
            | Self::Daily(_, level)
            | Self::Test(level) => level,
            Self::Replay(record, _) => record.level(),
        }
    }
}

/// The screen to which one leaves a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Menu,
    Home,
    Designer,
}

impl WayOut {
    pub fn label(self) -> &'static str {
        match self {
            Self::Menu => "Main screen",
            Self::Home => "Home",
            Self::Designer => "Back to designer",
        }
    }
}
