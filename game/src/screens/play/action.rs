use blastbox_rules::{GameName, Record};

use crate::input::Key;

/// What can be asked of a game in play, by its buttons and by its popups.
#[derive(Clone, PartialEq, Eq)]
pub enum Action {
    /// A button of the game's own.
    Pad(Key),
    Pause,
    Undo,
    UndoMany(u32),
    /// The editor's undo, which has no limit.
    TakeBack,
    Redo,
    ExtraMoves,
    /// Skips the level if that is allowed, after asking if a game would be lost by it.
    AskToSkip,
    Skip,
    /// The player has read what help costs, and wants this help.
    AcceptHelp(Box<Self>),
    /// Leaves a daily puzzle for today's of this game.
    PlayToday(GameName),
    /// Leads to the next level.
    GoOn,
    Hint,
    /// Restarts, after asking if a move has been made.
    AskToRestart,
    Restart,
    /// Opens the settings, and pauses again after them.
    Settings,
    Share,
    Leave,
    /// Lets the solver play this deal.
    ShowMe,
    /// Plays back the game that the solver has found.
    Watch(Box<Record>),
    /// Holds a replay, or lets it go on.
    Hold,
    /// Plays one move of a replay.
    Step,
    /// Plays a replay's board oneself.
    TryBoard,
}
