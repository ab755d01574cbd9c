//! The screens and popups that all games share. They only draw, and name the action of each button.

pub mod backdrop;
pub mod celebration;
pub mod design;
pub mod home;
pub mod levels;
pub mod menu;
pub mod notice;
pub mod play;
pub mod popup;
pub mod typing;

use blastbox_rules::GameName;

use crate::input::Key;

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Home,
    OpenGame(GameName),
    /// Plays today's puzzle, after asking if an earlier one is in hand.
    ChooseDaily(GameName),
    BeginDaily,
    ContinueDaily,
    /// Asks the clipboard for a code, or for text to type.
    Paste,
    AskToShare,
    Share(Subject),
    /// Goes to the game's main screen, or to wherever else the game on screen was opened from.
    Menu,
    ShowLevels,
    ShowOwnLevels,
    Design(design::Tool),
    /// Plays the level with this index, after asking if another is in hand.
    Choose(usize),
    /// Plays it without asking.
    Begin(usize),
    /// Returns to the game in hand.
    Continue,
    Cheer,

    /// A button of the game's own.
    Key(Key),
    Pause,
    Undo,
    /// Undoes this many moves.
    Retreat(u32),
    Hint,
    /// Restarts, after asking if a move has been made.
    AskRestart,
    Restart,
    /// Lets the solver play the board that was just played.
    Demonstrate,
    /// Holds a replay, or lets it go on.
    Hold,
    /// Plays one move of a replay.
    Step,
    /// Plays a replay's board oneself.
    TryBoard,

    ShowSettings,
    ShowHelp,
    ClosePopup,
    ToggleSound,
    ToggleMotion,
    EditServer,
    Dismiss,

    Type(char),
    Shift,
    EraseLetter,
    AcceptText,
}

/// What is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The level with this index.
    Level(usize),
    Draft,
    /// The level on screen.
    Board,
    /// The finished game on screen.
    Game,
    LastGame,
}

pub type Ui<'a> = crate::ui::Ui<'a, Action>;
