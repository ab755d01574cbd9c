//! What the screens can do with a game in play, whichever it is.

use blastbox_rules::{Record, Status};

use super::{BoardReading, Presentation, Tip};
use crate::animation::{Clock, Time};
use crate::input::Input;
use crate::progress::{Extras, Score, Snapshot};

/// What has happened since a game was last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    Nothing,
    /// A timed game has run for another second.
    Clock,
    /// The player has done something, or the time has run out.
    Play,
}

/// A [`Session`](super::Session) of any game.
pub trait AnySession {
    fn view(&self) -> &dyn Presentation;
    fn view_mut(&mut self) -> &mut dyn Presentation;
    fn is_timed(&self) -> bool;
    fn record(&self) -> Record;
    fn status(&self) -> Status;
    fn moves(&self) -> u32;
    fn snapshot(&self) -> Snapshot;
    /// A replay has moves to come.
    fn is_replaying(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn undos_left(&self) -> Option<u32>;
    /// Whether an undo makes the attempt assisted.
    fn undo_is_help(&self) -> bool;
    fn can_redo(&self) -> bool;
    /// What it would be worth if it ended well as soon as it could, and whether with help.
    fn prospect(&self) -> Score;
    fn can_hint(&self) -> bool;
    fn hints_left(&self) -> Option<u32>;
    /// The hint on show, and since when.
    fn hint(&self) -> Option<(Tip, Time)>;
    fn is_thinking(&self) -> bool;

    /// Points are in the board's units.
    fn input(&mut self, input: Input, now: Time);
    fn undo(&mut self, now: Time);
    fn redo(&mut self, now: Time);
    fn take_extra_moves(&mut self, now: Time);
    /// Asking again in the same position costs nothing.
    fn ask_for_hint(&mut self, now: Time);
    /// Takes up what the game had when it was left: the hint that was paid for, and the moves to redo.
    fn restore(&mut self, extras: &Extras);
    /// Counts it as assisted, by help from outside it.
    fn note_earlier_help(&mut self);
    /// Where no win was found, the moves to take back to the last position known to have one.
    fn way_back(&self) -> Option<u32>;
    /// The same, but only once, and while the game goes on.
    fn take_undo_offer(&mut self) -> Option<u32>;
    /// Learns a win of this very game, so that hints along it need no search.
    fn learn(&mut self, win: &Record);
    /// Plays the next move of a replay.
    fn step(&mut self, now: Time);
    /// Sets the moment to draw. Time is only played, and a replay only goes on, while the game `is_running`.
    fn advance(&mut self, clock: Clock, is_running: bool);
    /// The caller has to save the game if this is anything.
    fn take_unsaved(&mut self) -> Unsaved;

    fn board_reading(&self) -> BoardReading;
    /// How things stand, in sentences.
    fn summary(&self) -> Vec<String>;
    /// What has happened since this was last asked, in sentences.
    fn take_news(&mut self) -> Vec<String>;
}
