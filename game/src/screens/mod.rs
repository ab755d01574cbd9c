//! The screens and popups that all games share. They only draw, and name the action of each button.

pub mod backdrop;
pub mod celebration;
pub mod home;
pub mod notice;
pub mod play;
pub mod popup;

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Plays the level with this index, after asking if another is in hand.
    Choose(usize),
    /// Plays it without asking.
    Begin(usize),
    /// Returns to the game in hand.
    Continue,
    ShowPage(usize),
    Cheer,
    Pause,
    Undo,
    Hint,
    /// Restarts, after asking if a move has been made.
    AskRestart,
    Restart,
    Home,
    ShowSettings,
    ShowHelp,
    ClosePopup,
    ToggleSound,
    ToggleMotion,
    Dismiss,
}

pub type Ui<'a> = crate::ui::Ui<'a, Action>;
