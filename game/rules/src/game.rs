use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{GameName, Level, Sink};

/// The state of one game, and its rules. `Display` draws it for a terminal.
pub trait Game: Clone + Debug + Display + PartialEq + Send + Sync + 'static {
    /// Which game this is.
    const NAME: GameName;
    /// Rises when the same seed and moves would lead to another position.
    const RULES_VERSION: u32;
    /// The version of the rules for levels with the newest pieces. See [`Game::rules_version`].
    const NEWEST_RULES: u32 = Self::RULES_VERSION;
    /// The game's classic levels have no win or loss, and end as [`Status::Over`].
    const IS_FOR_SCORE: bool = false;
    /// The time played is part of its state.
    const IS_TIMED: bool = false;
    /// An undo makes an attempt assisted.
    const UNDO_ASSISTS: bool = true;
    /// A result is the moves made, so fewer is better.
    const COUNTS_MOVES: bool = false;

    /// This game's part of a [`Level`].
    type Setup: Clone + Debug + Send + Sync;
    /// What a player does. As text it is a line of `levelkit play`.
    type Move: Copy + Debug + Display + FromStr<Err = Self::Refusal> + PartialEq + Send + Sync;
    /// One thing that a move caused.
    type Effect: Clone + Debug;
    /// Why a move was not played.
    type Refusal: Error + Send + Sync;

    /// The level's setup, if it is a level of this game.
    fn setup(level: &Level) -> Option<&Self::Setup>;

    /// The opening state. The seed fixes all chance.
    fn start(setup: &Self::Setup, seed: u64, events: &mut impl Sink<Self::Effect>) -> Self;

    /// Plays a move. A refused one changes nothing and causes no event.
    fn play(&mut self, action: Self::Move, events: &mut impl Sink<Self::Effect>) -> Result<(), Self::Refusal>;

    /// Whether a move does nothing but give the game up. An undo or extra moves take it back along the way.
    fn is_giving_up(_action: Self::Move) -> bool {
        false
    }

    /// How many pieces an effect clears. In Row Match it counts rows, and in Rosie the blocks that move.
    fn pieces_in(effect: &Self::Effect) -> u32;

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// The oldest version of the rules that can play its level. A release without it calls the record newer.
    fn rules_version(&self) -> u32 {
        Self::RULES_VERSION
    }

    /// The score, in games that have one.
    fn score(&self) -> Option<u32> {
        None
    }

    /// The moves that a win has to spare, in games where that is its result.
    fn spare_moves(&self) -> Option<u32> {
        None
    }

    /// How far a level that can be won has come from its opening, from 0 to 1. It is only for show, and may fall.
    fn headway(&self, _opening: &Self) -> f32 {
        0.0
    }

    /// The moves that a player may add to this game, if it was lost for want of them.
    fn extra_moves(&self) -> Option<u16> {
        None
    }

    /// An opening as it would be if its level had more moves, in a game that gives them.
    fn with_more_moves(&self, _extra: u16) -> Option<Self> {
        None
    }

    /// How many undos a player may use in one attempt, and as many hints. Tools have no such limit.
    fn help_limit(&self) -> Option<u32> {
        None
    }

    /// Whether time costs the player anything in this level.
    fn has_a_clock(&self) -> bool {
        Self::IS_TIMED
    }

    /// Tells a timed game how long it has been played. The rules have no clock of their own.
    fn set_clock(&mut self, _elapsed_ms: u64) {}

    /// Whether the clock has ended the game.
    fn is_out_of_time(&self) -> bool {
        false
    }

    /// This game's keys in the output of `levelkit play --json`, given the effects that led here.
    fn report(&self, effects: &[Self::Effect]) -> Map<String, Value>;

    /// The position as text that never changes between releases. Records store its checksum.
    fn position(&self) -> String;
}

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Moves are accepted.
    Playing,
    /// The goal was reached.
    Won,
    /// The goal was missed.
    Lost,
    /// The end of a game that only has a score.
    Over,
}

impl Display for Status {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// The share of an amount that is gone, for [`Game::headway`].
pub(crate) fn share_gone(left: u32, at_first: u32) -> f32 {
    at_first.saturating_sub(left) as f32 / at_first.max(1) as f32
}
