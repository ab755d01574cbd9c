//! What a game's board has to provide. History, saving, screens and popups are written once over this.

use std::fmt::Debug;

use blastbox_rules::{Game, Solvable};

use super::{Role, Show};
use crate::draw::palette::WHITE;
use crate::draw::{Area, Figure, Picture, Placement, Sprite, Vec2};
use crate::input::{Input, Key};
use crate::motion::{Clock, Time};
use crate::ui::Tone;

type Move<V> = <<V as View>::Game as Game>::Move;
type Event<V> = <<V as View>::Game as Game>::Event;

/// Animates events, and can be rebuilt from a state at any moment. Points are in the scene's units.
pub trait View: Presentation + Clone + Debug + Send + 'static {
    type Game: Solvable;
    /// The fields that are its board script's own.
    type Timings: Debug;

    /// How many undos an attempt may use, and as many hints. With a limit, there is no undo after the end either.
    const HELP_LIMIT: Option<u32> = None;
    /// The board script's first value for the largest size of a cell.
    const CELL_SIZE: f32 = 160.0;
    /// What a hint's search may do in one frame.
    const HINT_WORK_PER_FRAME: u64 = 5_000;

    /// The sprite, debris and squash that a new scene gives a token's template. `None` if the token is no piece.
    fn template(token: &str) -> Option<(Sprite, u32, f32)>;

    fn new(opening: &Self::Game, timings: Self::Timings, show: Show) -> Self;

    /// What a finished game is worth. `None` if its score is the moves made.
    fn score(state: &Self::Game) -> Option<u32> {
        state.score()
    }

    /// Shows a state at rest.
    fn rebuild(&mut self, state: &Self::Game, now: Time);

    /// Brings in an opening state.
    fn introduce(&mut self, state: &Self::Game, _events: &[Event<Self>], now: Time) {
        self.rebuild(state, now);
        self.show_mut().pop_in_pieces();
    }

    /// Ends the running animation, and shows the way from the last state to this one.
    fn animate(&mut self, state: &Self::Game, events: &[Event<Self>], now: Time);

    /// Shows the way back to an earlier state.
    fn rewind(&mut self, state: &Self::Game, now: Time);

    /// Follows a state in which only the clock has changed.
    fn tick(&mut self, _state: &Self::Game, _now: Time) {}

    /// The move that an input means, given what was on screen at `drawn`.
    fn interpret(&mut self, input: Input, drawn: Clock, now: Time) -> Option<Move<Self>>;

    fn refuse(&mut self, action: Move<Self>, why: <Self::Game as Game>::Refusal, now: Time);

    /// Marks a hint's first move until the position changes, and says what to tell the player.
    fn suggest(&mut self, first: Move<Self>, rest: &[Move<Self>], now: Time) -> Tip;
}

/// The part of a view that the shared screens use, whatever the game.
pub trait Presentation {
    fn show(&self) -> &Show;
    fn show_mut(&mut self) -> &mut Show;

    /// What the board takes up, centred on the scene's origin.
    fn extent(&self) -> Vec2;

    /// What the scene's nodes show at a moment.
    fn figures(&self, clock: Clock) -> Vec<(Role, Figure)> {
        self.show().poses(clock).collect()
    }

    fn draw_top_bar(&self, picture: &mut Picture, area: Area, marks: Marks, clock: Clock);

    /// Draws what lies behind the scene's nodes.
    fn draw_frame(&self, picture: &mut Picture, placement: Placement, _clock: Clock) {
        draw_well(picture, self.extent(), placement);
    }

    /// Draws what lies in front of them.
    fn draw_overlay(&self, picture: &mut Picture, placement: Placement, clock: Clock);

    /// The game's own buttons. `area` is the room that its entry keeps for them below the board.
    fn pad(&self, _placement: Placement, _area: Area) -> Vec<PadButton> {
        Vec::new()
    }

    /// What could be taught on the board as it is, the most urgent first.
    fn tips(&self) -> Vec<Tip>;

    /// How the game ended.
    fn ending(&self) -> Ending;
}

/// The framed, dark ground of a board.
pub fn draw_well(picture: &mut Picture, extent: Vec2, placement: Placement) {
    let size = extent * placement.scale;
    let well = Area::around(placement.origin, size.x + 16.0, size.y);
    picture.plate(Sprite::BoardFrame, Area { height: well.height + 10.0, ..well }.grown(17.0), 64.0, WHITE);
}

/// A button that stands for a key.
pub struct PadButton {
    pub name: &'static str,
    /// In the layout, and as large as the button.
    pub icon: Figure,
    /// `None` while it cannot be used.
    pub key: Option<Key>,
    pub count: Option<u32>,
    /// Its colour, if its name is written on it.
    pub label: Option<Tone>,
}

/// One line about a new piece or a hint, and where to point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    /// Stored once the tip has been seen, so it never changes.
    pub key: &'static str,
    pub text: &'static str,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A point of the scene.
    Board(Vec2),
    /// The button with this name.
    Button(&'static str),
}

/// What a top bar may show besides the state.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub moves: u32,
    /// The level's best score before this attempt.
    pub best: Option<u32>,
    /// The length of its shortest solution, where that is known.
    pub fewest_moves: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Ending {
    pub title: &'static str,
    pub reason: String,
    /// Names and values.
    pub statistics: Vec<(&'static str, String)>,
}

impl Ending {
    pub fn new(title: &'static str, reason: impl Into<String>) -> Self {
        Self { title, reason: reason.into(), statistics: Vec::new() }
    }
}
