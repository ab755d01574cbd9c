use std::any::{Any, type_name};

use super::mounted::{AnyScreen, ScreenWithWidgets};
use super::{Context, Field, Reading};
use crate::animation::{Clock, Time};
use crate::input::{Input, Key};
use crate::scenes::{SceneId, Scenery};
use crate::scripts::BoardFrame;
use crate::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A screen that fills the window, with this scene as its backdrop.
    Full(SceneId),
    /// A card that springs in over the dimmed screen.
    Popup,
    /// Draws over the darkened screen, and makes its own entrance.
    Overlay,
    /// Draws round the board of the screen below, and darkens nothing.
    Bars,
}

/// Only the top screen of the stack gets input.
pub trait Screen: 'static {
    /// What the screen's widgets do. An action is also its widget's id.
    type Action: Clone + PartialEq + 'static;

    fn kind(&self) -> Kind {
        Kind::Popup
    }

    /// How long the screen is still drawn after it has been popped. It gets no input meanwhile.
    fn exit_time(&self) -> Time {
        if self.kind() == Kind::Popup { 0.12 } else { 0.0 }
    }

    /// The place that stands in for its scene's own backdrop.
    fn place(&self) -> Option<&str> {
        None
    }

    /// How that place is shown, given how it would be as the player's stars have left it.
    fn scenery(&self, usual: Scenery, _clock: Clock) -> Scenery {
        usual
    }

    fn draw(&mut self, ui: &mut Ui<Self::Action>, context: &Context);

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Transition;

    /// Whether its widget makes no click, as the action has a sound of its own.
    fn is_silent(_action: &Self::Action) -> bool {
        false
    }

    /// Whether its widget acts again and again while it is held.
    fn repeats(_action: &Self::Action) -> bool {
        false
    }

    /// Gets each key before the widgets do, and each touch that misses them all. `None` passes a key on to them.
    fn input(&mut self, _input: Input, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// What Escape, or Android's Back, does.
    fn back(&mut self, _key: Key, _context: &mut Context) -> Transition {
        Transition::Pop
    }

    /// Takes the clipboard's text, once the platform has it.
    fn pasted(&mut self, _text: &str, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The screen's text field, as of the last [`Self::draw`].
    fn field(&self) -> Option<Field> {
        None
    }

    /// Takes the whole text of a field that the platform has put in the place of its own.
    fn set_text(&mut self, _text: &str) {}

    /// What a screen reader gets besides its widgets, where the words that it draws are not enough.
    fn reading(&self) -> Reading {
        Reading::default()
    }

    /// Called in each frame in which it is drawn. Only the top screen may answer with a change.
    fn update(&mut self, _is_on_top: bool, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Whether it needs another frame. Each screen gets those for its entrance without asking.
    fn is_moving(&self, _now: Time) -> bool {
        false
    }

    /// Called when the screen has come to the top, or into sight behind a popup. What it shows, or the language, may
    /// have changed.
    fn shown(&mut self, _context: &mut Context) {}

    /// Called when levels or stars have changed while the screen was in sight, by a download, an import or marks that
    /// were worked out.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Called when another screen has been put on top of this one.
    fn covered(&mut self, _context: &mut Context) {}

    /// What the board of its scene is to show, as of the last [`Self::draw`].
    fn take_board(&mut self) -> Option<BoardFrame> {
        None
    }
}

/// The action of a screen that the screens above it may answer with.
pub trait Answer: Clone + 'static {
    type To: Screen<Action = Self>;
}

/// What a screen asks of the stack.
#[must_use]
pub enum Transition {
    Stay,
    Push(Box<dyn AnyScreen>),
    Pop,
    /// Pops all but the home screen.
    Home,
    /// Hands an action to the nearest screen of the kind that takes it. See [`Transition::answer`].
    Deliver {
        action: Box<dyn Any>,
        /// The name of that kind of screen, for the error if there is none.
        to: &'static str,
        /// Whether the screens above it are popped first.
        pops: bool,
    },
    Exit,
    Both(Box<[Self; 2]>),
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(ScreenWithWidgets::new(screen)))
    }

    /// Pops all above the screen that takes this action, and hands the action to it.
    pub fn answer<A: Answer>(action: A) -> Self {
        Self::Deliver { action: Box::new(action), to: type_name::<A::To>(), pops: true }
    }

    /// Like [`Self::answer`], but nothing is popped.
    pub fn tell<A: Answer>(action: A) -> Self {
        Self::Deliver { action: Box::new(action), to: type_name::<A::To>(), pops: false }
    }

    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}
