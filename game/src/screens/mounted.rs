//! A screen together with its widgets, which decide what an input means to it.

use std::any::Any;
use std::ops::Range;

use blastbox_rules::Cell;

use super::outline::Drawn;
use super::{Context, Field, Kind, Screen, Transition};
use crate::animation::{Clock, Time};
use crate::audio::Sound;
use crate::input::{Input, Key};
use crate::platform::{Part, ReaderAction};
use crate::render::{Area, Layers, Painter};
use crate::scenes::Scenery;
use crate::scripts::BoardFrame;
use crate::ui::{Controls, Layout, Role, State, Ui, Widget};

/// A held button waits this long before it repeats, and then acts at this interval.
const REPEAT_TIMES: [Time; 2] = [0.5, 0.16];

/// A widget of any screen, for those who look at the interface from outside.
#[derive(Clone, Debug)]
pub struct SeenWidget {
    pub role: Role,
    pub state: State,
    pub label: String,
    pub area: Area,
}

impl SeenWidget {
    /// `None` if it is scrolled partly out of sight.
    pub fn of<A>(&Widget { role, state, ref label, area, window, .. }: &Widget<A>) -> Option<Self> {
        let is_in_sight = window.is_none_or(|window| area.top >= window.top && area.bottom() <= window.bottom());
        is_in_sight.then(|| Self { role, state, label: label.clone(), area })
    }
}

/// A [`Screen`] whose action type is hidden, so that a stack can hold it.
pub trait AnyScreen {
    fn kind(&self) -> Kind;
    fn exit_time(&self) -> Time;
    fn place(&self) -> Option<&str>;
    fn scenery(&self, usual: Scenery, clock: Clock) -> Scenery;
    /// Points are in the layout's units.
    fn input(&mut self, input: Input, context: &mut Context) -> Transition;
    fn takes(&self, action: &dyn Any) -> bool;
    fn act(&mut self, action: Box<dyn Any>, context: &mut Context) -> Transition;
    fn pasted(&mut self, text: &str, context: &mut Context) -> Transition;
    fn update(&mut self, is_on_top: bool, context: &mut Context) -> Transition;
    fn draw(&mut self, layers: &mut Layers, layout: Layout, appeared: Time, context: &Context);
    fn is_moving(&self, now: Time) -> bool;
    fn shown(&mut self, context: &mut Context);
    fn refresh(&mut self, context: &mut Context);
    fn covered(&mut self, context: &mut Context);
    fn take_board(&mut self) -> Option<BoardFrame>;
    fn widgets(&self) -> Vec<SeenWidget>;
    fn field(&self) -> Option<Field>;
    /// The screen's title and its parts, from what it last drew with this painter.
    fn outline(&mut self, painter: &Painter, window: Area) -> (String, Vec<Part>);
    fn perform(&mut self, action: ReaderAction, context: &mut Context) -> Transition;
    fn as_any(&self) -> &dyn Any;
}

pub struct ScreenWithWidgets<S: Screen> {
    screen: S,
    controls: Controls<S::Action>,
    /// The finger that is down began on no widget, so it is the screen's own.
    has_finger: bool,
    /// When a widget that is held acts next.
    next_repeat: Time,
    /// The held widget has acted since it was pressed, so letting go does nothing more.
    has_repeated: bool,
    /// Which of the painter's words the screen last drew.
    words: Range<usize>,
    /// The widgets that have been in an outline. A position here is a widget's number there.
    outlined: Vec<S::Action>,
}

impl<S: Screen> ScreenWithWidgets<S> {
    pub fn new(screen: S) -> Self {
        Self {
            screen,
            controls: Default::default(),
            has_finger: Default::default(),
            next_repeat: Default::default(),
            has_repeated: Default::default(),
            words: Default::default(),
            outlined: Default::default(),
        }
    }

    fn repeating(&self) -> Option<&S::Action> {
        self.controls.pressed().filter(|action| S::repeats(action))
    }

    fn press(&mut self, action: Option<S::Action>, context: &mut Context) -> Transition {
        let Some(action) = action else { return Transition::Stay };
        if !S::is_silent(&action) {
            context.sounds.push(Sound::Click);
        }
        self.screen.act(action, context)
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Transition {
        match (key, key.direction()) {
            (Key::Escape | Key::Back, _) => return self.screen.back(key, context),
            (Key::Confirm, _) => return self.press(self.controls.chosen(), context),
            (Key::Next, _) => self.controls.focus_next(),
            (_, Some(direction)) => self.controls.step(direction, context.clock.now),
            (_, None) => {}
        }
        Transition::Stay
    }
}

impl<S: Screen> AnyScreen for ScreenWithWidgets<S> {
    fn kind(&self) -> Kind {
        self.screen.kind()
    }

    fn exit_time(&self) -> Time {
        self.screen.exit_time()
    }

    fn place(&self) -> Option<&str> {
        self.screen.place()
    }

    fn scenery(&self, usual: Scenery, clock: Clock) -> Scenery {
        self.screen.scenery(usual, clock)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let is_for_screen = match input {
            Input::Press(point) => {
                self.next_repeat = context.clock.now + REPEAT_TIMES[0];
                self.has_repeated = false;
                self.has_finger = !self.controls.press(point, context.clock);
                self.has_finger
            }
            Input::Drag(point) => {
                self.controls.drag(point, context.clock);
                self.has_finger
            }
            Input::Release(point) => match self.controls.release(point, context.clock) {
                None => std::mem::take(&mut self.has_finger),
                Some(_) if self.has_repeated => false,
                action => return self.press(action, context),
            },
            Input::Cancel | Input::Focus(_) | Input::Hidden => {
                self.controls.cancel();
                self.has_finger = false;
                true
            }
            Input::Wheel(notches) => {
                self.controls.turn_wheel(notches);
                false
            }
            Input::Key(_) | Input::Repeat(_) | Input::Typed(..) | Input::Hover(_) | Input::Cell(_) => true,
        };
        match (if is_for_screen { self.screen.input(input, context) } else { None }, input) {
            (Some(transition), _) => transition,
            (None, Input::Typed(_, Some(shortcut))) => self.input(Input::Key(shortcut), context),
            (None, Input::Key(key)) => self.key(key, context),
            (None, _) => Transition::Stay,
        }
    }

    fn takes(&self, action: &dyn Any) -> bool {
        action.is::<S::Action>()
    }

    fn act(&mut self, action: Box<dyn Any>, context: &mut Context) -> Transition {
        action.downcast().map_or(Transition::Stay, |action| self.screen.act(*action, context))
    }

    fn pasted(&mut self, text: &str, context: &mut Context) -> Transition {
        self.screen.pasted(text, context)
    }

    fn update(&mut self, is_on_top: bool, context: &mut Context) -> Transition {
        if let Some(action) = self.repeating().filter(|_| is_on_top && context.clock.now >= self.next_repeat).cloned() {
            self.next_repeat = context.clock.now + REPEAT_TIMES[1];
            self.has_repeated = true;
            return self.screen.act(action, context);
        }
        self.screen.update(is_on_top, context)
    }

    fn draw(&mut self, layers: &mut Layers, layout: Layout, appeared: Time, context: &Context) {
        self.controls.widgets.clear();
        let first_words = layers.in_front.words.len();
        let (painter, behind, controls) = (&mut layers.in_front, &mut layers.behind, &mut self.controls);
        self.screen.draw(&mut Ui { painter, behind, controls, layout, clock: context.clock, appeared }, context);
        self.words = first_words..layers.in_front.words.len();
    }

    fn is_moving(&self, now: Time) -> bool {
        self.screen.is_moving(now) || self.controls.scroll.is_moving(now) || self.repeating().is_some()
    }

    fn shown(&mut self, context: &mut Context) {
        self.screen.shown(context);
    }

    fn refresh(&mut self, context: &mut Context) {
        self.screen.refresh(context);
    }

    fn covered(&mut self, context: &mut Context) {
        self.controls.cancel();
        self.has_finger = false;
        self.screen.covered(context);
    }

    fn take_board(&mut self) -> Option<BoardFrame> {
        self.screen.take_board()
    }

    fn field(&self) -> Option<Field> {
        self.screen.field()
    }

    fn outline(&mut self, painter: &Painter, window: Area) -> (String, Vec<Part>) {
        let drawn = Drawn { controls: &self.controls, painter, words: self.words.clone(), window };
        drawn.parts(self.screen.reading(), self.screen.field(), |id| {
            self.outlined.iter().position(|known| known == id).unwrap_or_else(|| {
                self.outlined.push(id.clone());
                self.outlined.len() - 1
            })
        })
    }

    fn perform(&mut self, action: ReaderAction, context: &mut Context) -> Transition {
        match action {
            ReaderAction::Widget(number) => {
                let widget = self.outlined.get(number).and_then(|id| self.controls.find(id));
                return self.press(widget.filter(|it| it.state.is_enabled).map(|it| it.id.clone()), context);
            }
            ReaderAction::Cell(x, y) => return self.input(Input::Cell(Cell::new(x, y)), context),
            ReaderAction::Scroll(pages) => self.controls.turn_pages(pages.into()),
            ReaderAction::Text(text) => self.screen.set_text(&text),
            ReaderAction::DismissNotice => _ = context.notices.dismiss(),
        }
        Transition::Stay
    }

    fn as_any(&self) -> &dyn Any {
        &self.screen
    }

    fn widgets(&self) -> Vec<SeenWidget> {
        self.controls.widgets.iter().filter_map(SeenWidget::of).collect()
    }
}
