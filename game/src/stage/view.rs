//! What a game's board has to provide. History, saving, screens and popups are written once over this.

use std::fmt::Debug;

use blastbox_rules::{Game, Solvable};

use crate::draw::{Area, Figure, Picture, Placement, Vec2};
use crate::input::Input;
use crate::motion::{Clock, Time};
use crate::sound::Sound;

type Move<V> = <<V as View>::Game as Game>::Move;
type Event<V> = <<V as View>::Game as Game>::Event;

/// Animates events, and can be rebuilt from a state at any moment. Points are in the scene's units.
pub trait View: Presentation + Clone + Debug + Send {
    type Game: Solvable;

    /// How many undos an attempt may use, and as many hints. With a limit, there is no undo after the end either.
    const HELP_LIMIT: Option<u32>;

    /// Shows a state at rest.
    fn rebuild(&mut self, state: &Self::Game, now: Time);

    /// Brings in an opening state.
    fn introduce(&mut self, state: &Self::Game, events: &[Event<Self>], now: Time);

    /// Ends the running animation, and shows the way from the last state to this one.
    fn animate(&mut self, state: &Self::Game, events: &[Event<Self>], now: Time);

    /// Shows the way back to an earlier state.
    fn rewind(&mut self, state: &Self::Game, now: Time);

    /// The move that an input means, given what was on screen at `drawn`.
    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Move<Self>>;

    fn refuse(&mut self, action: Move<Self>, now: Time);

    /// Marks a move on the board until the position changes, and says what to tell the player.
    fn suggest(&mut self, action: Move<Self>, now: Time) -> Tip;
}

/// The part of a view that the shared screens use, whatever the game.
pub trait Presentation {
    /// What the board takes up, centred on the scene's origin.
    fn extent(&self) -> Vec2;

    /// The largest that one of the scene's units may be on screen.
    fn cell_size(&self) -> f32;

    /// What the scene's nodes show at a moment.
    fn figures(&self, clock: Clock) -> Vec<Figure>;

    /// When the pieces come to rest.
    fn settles(&self) -> Time;

    /// Whether anything at all still moves.
    fn is_moving(&self, now: Time) -> bool;

    /// How far the whole board is jolted.
    fn shake(&self, clock: Clock) -> Vec2;

    /// The sounds that have come due.
    fn take_sounds(&mut self, now: Time) -> Vec<Sound>;

    fn draw_top_bar(&self, picture: &mut Picture, area: Area, clock: Clock);

    /// Draws what lies behind the scene's nodes.
    fn draw_frame(&self, picture: &mut Picture, placement: Placement);

    /// Draws what lies in front of them.
    fn draw_overlay(&self, picture: &mut Picture, placement: Placement, clock: Clock);

    /// What could be taught on the board as it is, the most urgent first.
    fn tips(&self) -> Vec<Tip>;

    /// What a win is worth. More is better.
    fn score(&self) -> u32;

    /// A title and a line that say why the game was lost.
    fn why_lost(&self) -> (&'static str, &'static str);
}

/// One line about a new piece or a hint, and where to point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    /// Stored once the tip has been seen, so it never changes.
    pub key: &'static str,
    pub text: &'static str,
    pub target: Vec2,
}
