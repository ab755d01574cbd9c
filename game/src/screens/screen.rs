use std::any::Any;

use super::mounted::{AnyScreen, Mounted};
use super::{Context, Field, Reading};
use crate::animation::Time;
use crate::input::{Input, Key};
use crate::scenes::SceneId;
use crate::scripts::BoardFrame;
use crate::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It hides all below it, and stands in a scene.
    Full(SceneId),
    /// A card that springs in over the dimmed screen.
    Popup,
    /// It draws over the darkened screen, and makes its own entrance.
    Overlay,
    /// It draws round the board of the screen below, and darkens nothing.
    Bars,
}

/// Only the top screen of the stack gets input.
pub trait Screen: 'static {
    /// What its widgets do, and what the popups above it can answer. It is also a widget's id.
    type Action: Clone + PartialEq + 'static;

    fn kind(&self) -> Kind {
        Kind::Popup
    }

    /// The place that stands in for its scene's own backdrop.
    fn place(&self) -> Option<&str> {
        None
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

    /// Sees keys before its widgets do, and a finger that is on none of them. `None` leaves a key to the widgets.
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

    /// Its text field, as of the last [`Self::draw`].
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

    /// It has come to the top, or into sight behind a popup. What it shows, or the language, may have changed.
    fn shown(&mut self, _context: &mut Context) {}

    /// Levels or stars have changed while it was in sight, by a download, an import or marks that were worked out.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Another screen has been put on top of it.
    fn covered(&mut self, _context: &mut Context) {}

    /// What the board of its scene is to show, as of the last [`Self::draw`].
    fn take_board(&mut self) -> Option<BoardFrame> {
        None
    }
}

/// What a screen asks of the stack.
#[must_use]
pub enum Transition {
    Stay,
    Push(Box<dyn AnyScreen>),
    Pop,
    /// Pops all but the home screen.
    Home,
    /// Hands an action to the nearest screen that has actions of its type, after popping those above it.
    Answer(Box<dyn Any>),
    /// The same, but nothing is popped.
    Tell(Box<dyn Any>),
    Exit,
    Both(Box<[Self; 2]>),
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(Mounted::new(screen)))
    }

    pub fn answer(action: impl Any) -> Self {
        Self::Answer(Box::new(action))
    }

    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}
