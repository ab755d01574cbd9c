//! What the screens can ask of a game in play, whichever it is.

use blastbox_rules::{Record, Status};

use super::{BoardReading, Presentation, Tip};
use crate::animation::{Clock, Time};
use crate::input::Input;
use crate::progress::{Extras, Score, Snapshot};

/// A [`Session`](super::Session) of any game. Screens read it through plain values, and change it by commands.
pub trait AnySession {
    fn view(&self) -> &dyn Presentation;
    fn view_mut(&mut self) -> &mut dyn Presentation;

    fn status(&self) -> Status;
    fn overview(&self) -> Overview;
    fn aids(&self) -> Aids;
    fn record(&self) -> Record;
    fn snapshot(&self) -> Snapshot;
    fn reading(&self) -> BoardReading;

    fn perform(&mut self, command: Command, now: Time);
    /// Sets the moment to draw. Time is only played, and a replay only goes on, while the game `is_running`.
    fn advance(&mut self, clock: Clock, is_running: bool);
    /// What has happened since the last call.
    fn take_changes(&mut self) -> Changes;
}

#[derive(Clone, Copy)]
pub enum Command<'a> {
    /// The input's points are in the board's units.
    Input(Input),
    Undo,
    /// An undo beyond the game's limit, for a level's designer.
    TakeBack,
    Redo,
    TakeExtraMoves,
    /// Asking again in the same position costs nothing.
    AskForHint,
    /// The player has been told of [`Aids::way_back`].
    DismissWayBack,
    /// Plays the next move of a replay.
    Step,
    /// Takes up what the game had when it was left: the hint that was paid for, and the moves to redo.
    Restore(&'a Extras),
    /// Counts the attempt as assisted, by help from outside it.
    NoteHelp,
    /// Learns a win of this very game, so that hints along it need no search.
    Learn(&'a Record),
}

/// How far a game has come.
#[derive(Clone, Copy, Debug)]
pub struct Overview {
    pub moves: u32,
    pub is_timed: bool,
    /// A replay has moves to come.
    pub is_replaying: bool,
    /// The result as the game stands, and whether it has had help.
    pub score: Score,
    /// The furthest that the game has come towards its win, from 0 to 1. Only an undo lowers it.
    pub headway: f32,
}

/// The undos and hints that are on offer. A count is `None` where there is no limit.
#[derive(Clone, Copy, Debug)]
pub struct Aids {
    pub can_undo: bool,
    pub undos_left: Option<u32>,
    /// Whether an undo makes the attempt assisted.
    pub undo_is_help: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub hints_left: Option<u32>,
    /// The hint on show, and since when.
    pub hint: Option<(Tip, Time)>,
    pub is_thinking: bool,
    /// Where no win was found, the moves to take back to the last position known to have one.
    pub way_back: Option<u32>,
}

#[derive(Debug, Default)]
pub struct Changes {
    pub unsaved: Unsaved,
    /// Sentences for a screen reader.
    pub news: Vec<String>,
}

/// What has happened since a game was last saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    #[default]
    Nothing,
    /// A timed game has run for another second.
    Clock,
    /// The player has done something, or the time has run out.
    Play,
}
