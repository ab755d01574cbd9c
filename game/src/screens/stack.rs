//! The stack of screens. It is what keeps a tap from reaching a screen that it was not meant for.

use fyrox::core::log::Log;

use super::home::Home;
use super::mounted::{AnyScreen, ScreenWithWidgets};
use super::{Context, Field, Kind, Screen, SeenWidget, Transition};
use crate::animation::{Clock, Ease, Time};
use crate::input::{Input, Key};
use crate::platform::{Outline, Request};
use crate::progress::Restoration;
use crate::render::palette::{faded, night};
use crate::render::{Image, Layers, Placement, Quad};
use crate::scenes::{SceneId, Scenery};
use crate::scripts::BoardFrame;
use crate::text::Language;
use crate::ui::Layout;

/// A screen that has just come to the top takes no press: that is the second half of a double tap on the one before.
const GUARD_TIME: Time = 1.0 / 3.0;
/// Each screen may make an entrance that is this long.
const ENTRANCE_TIME: Time = 0.6;
const SPRING_TIME: Time = 0.3;
const CARD_DARKNESS: f32 = 0.72;

struct Entry {
    screen: Box<dyn AnyScreen>,
    /// Tells a screen from one that has taken its place.
    serial: u32,
    /// When it last came into sight.
    appeared: Option<Time>,
}

/// A popup that has been popped, and is still seen to leave.
struct Leaving {
    entry: Entry,
    since: Time,
    /// The serial of the full screen that it stood over. The popup is gone as soon as that is.
    over: u32,
}

/// Tells one full screen from another, and says how many screens lie under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FullScreen {
    serial: u32,
    pub depth: usize,
}

/// The home screen is always at the bottom. The top screen is drawn, over the highest full one if it is a popup.
pub struct Stack {
    entries: Vec<Entry>,
    leaving: Option<Leaving>,
    pushes: u32,
    top_since: Time,
    /// The finger that is down began on the screen that is now on top.
    is_finger_live: bool,
    /// The tag of the language in which the screens were last drawn.
    language: &'static str,
    /// The profile's revision when the screens last read it.
    revision: u32,
    /// What was mended when the full screen came into sight. A win changes nothing behind its board.
    scenery: Scenery,
    pub wants_to_exit: bool,
}

impl Stack {
    pub fn new(context: &mut Context) -> Self {
        let now = context.clock.now;
        let home =
            Entry { screen: Box::new(ScreenWithWidgets::new(Home::new(context))), serial: 0, appeared: Some(now) };
        Self {
            entries: vec![home],
            leaving: None,
            pushes: 0,
            top_since: now,
            is_finger_live: false,
            language: Language::current().tag,
            revision: context.profile.revision(),
            scenery: mended(context),
            wants_to_exit: false,
        }
    }

    /// Points are in the layout's units.
    pub fn input(&mut self, input: Input, context: &mut Context) {
        if let Input::Press(_) = input {
            self.is_finger_live = context.clock.now >= self.top_since + GUARD_TIME;
        }
        // Android's Back is a key that every phone has.
        context.has_keyboard |= matches!(input, Input::Typed(..) | Input::Key(_)) && input != Input::Key(Key::Back);
        let is_a_finger = matches!(input, Input::Press(_) | Input::Drag(_) | Input::Release(_));
        if context.notices.take_input(input, context.clock) || is_a_finger && !self.is_finger_live {
            return;
        }
        let transition = self.top().input(input, context);
        self.apply(transition, context);
    }

    pub fn paste(&mut self, text: &str, context: &mut Context) {
        let transition = self.top().pasted(text, context);
        self.apply(transition, context);
    }

    pub fn grant(&mut self, Request { screen, action }: Request, context: &mut Context) {
        if screen == self.top_serial() {
            let transition = self.top().perform(action, context);
            self.apply(transition, context);
        }
    }

    pub fn update(&mut self, context: &mut Context) {
        let transition = self.top().update(true, context);
        self.apply(transition, context);
        let base = self.base();
        if std::mem::replace(&mut self.language, Language::current().tag) != self.language {
            self.entries[base].screen.shown(context);
        }
        if std::mem::replace(&mut self.revision, context.profile.revision()) != self.revision {
            self.entries[base..].iter_mut().for_each(|entry| entry.screen.refresh(context));
            self.scenery = mended(context);
        }
        if self.has_popup() {
            let _: Transition = self.entries[base].screen.update(false, context);
        }
    }

    pub fn apply(&mut self, transition: Transition, context: &mut Context) {
        let [old_base, old_top] = self.in_sight();
        self.perform(transition, context);
        let ([new_base, new_top], now) = (self.in_sight(), context.clock.now);
        if new_top == old_top {
            return;
        }
        if new_base != old_base {
            self.scenery = mended(context);
        }
        self.top_since = now;
        self.is_finger_live = false;
        for entry in &mut self.entries {
            let is_a_new_base = entry.serial == new_base && new_base != old_base;
            if entry.serial == old_top {
                entry.screen.covered(context);
            }
            if is_a_new_base || entry.serial == new_top {
                entry.appeared = entry.appeared.filter(|_| !is_a_new_base).or(Some(now));
                entry.screen.shown(context);
            }
        }
    }

    fn perform(&mut self, transition: Transition, context: &mut Context) {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => {
                self.pushes += 1;
                self.entries.push(Entry { screen, serial: self.pushes, appeared: None });
            }
            Transition::Pop => self.pop_to((self.entries.len() - 1).max(1), context),
            Transition::Home => self.pop_to(1, context),
            Transition::Deliver { action, to, pops } => {
                let Some(index) = self.entries.iter().rposition(|entry| entry.screen.takes(&*action)) else {
                    debug_assert!(false, "{to} was answered, and is not on the stack");
                    return Log::err(format!("{to} was answered, and is not on the stack"));
                };
                if pops {
                    self.pop_to(index + 1, context);
                }
                let next = self.entries[index].screen.act(action, context);
                self.perform(next, context);
            }
            Transition::Exit => self.wants_to_exit = true,
            Transition::Both(both) => {
                for transition in *both {
                    self.perform(transition, context);
                }
            }
        }
    }

    /// Keeps this many screens. The one that was in sight on top is left to make its exit.
    fn pop_to(&mut self, count: usize, context: &Context) {
        let over = self.in_sight()[0];
        let top = self.entries.drain(count..).next_back().filter(|top| top.appeared.is_some());
        if let Some(entry) = top.filter(|top| top.screen.exit_time() > 0.0 && !context.clock.calm) {
            self.leaving.get_or_insert(Leaving { entry, since: context.clock.now, over });
        }
    }

    pub fn scene(&self) -> SceneId {
        match self.entries[self.base()].screen.kind() {
            Kind::Full(scene) => scene,
            Kind::Popup | Kind::Overlay | Kind::Bars => SceneId::Backdrop,
        }
    }

    pub fn full_screen(&self) -> FullScreen {
        FullScreen { serial: self.in_sight()[0], depth: self.base() }
    }

    pub fn place(&self) -> Option<&str> {
        self.entries[self.base()].screen.place()
    }

    pub fn scenery(&self, clock: Clock) -> Scenery {
        self.entries[self.base()].screen.scenery(self.scenery.clone(), clock)
    }

    /// Gives what the scene's board is to show.
    pub fn draw(&mut self, layers: &mut Layers, layout: Layout, context: &mut Context) -> Option<BoardFrame> {
        let (base, clock) = (self.base(), context.clock);
        let (base, popups) = self.entries[base..].split_first_mut()?;
        self.leaving.take_if(|it| {
            it.over != base.serial || !popups.is_empty() || clock.now >= it.since + it.entry.screen.exit_time()
        });
        base.screen.draw(layers, layout, base.appeared.unwrap_or(clock.now), context);
        if let Some(Entry { screen, appeared, .. }) = popups.last_mut() {
            let (appeared, is_a_card) = (appeared.unwrap_or(clock.now), screen.kind() == Kind::Popup);
            let darkness =
                if is_a_card { CARD_DARKNESS } else { 0.88 } * (0.3 + 0.7 * clock.eased(appeared, 0.15, Ease::Linear));
            if screen.kind() != Kind::Bars {
                layers.in_front.quads.push(Quad::upright(layout.window, Image::PLAIN, faded(night(), darkness)));
            }

            let first = layers.in_front.quads.len();
            screen.draw(layers, layout, appeared, context);
            if is_a_card {
                let scale = if clock.calm { 1.0 } else { 0.6 + 0.4 * clock.eased(appeared, SPRING_TIME, Ease::Spring) };
                let opacity = 0.4 + 0.6 * clock.eased(appeared, 0.1, Ease::Linear);
                layers.in_front.transform_from(first, Placement::zoom(layout.safe.centre(), scale), opacity);
            }
        }
        if let Some(Leaving { entry: Entry { screen, appeared, .. }, since, .. }) = &mut self.leaving {
            let left = 1.0 - clock.eased(*since, screen.exit_time(), Ease::In);
            layers.in_front.quads.push(Quad::upright(
                layout.window,
                Image::PLAIN,
                faded(night(), CARD_DARKNESS * left),
            ));
            let (first, words) = (layers.in_front.quads.len(), layers.in_front.words.len());
            screen.draw(layers, layout, appeared.unwrap_or(clock.now), context);
            layers.in_front.transform_from(first, Placement::zoom(layout.safe.centre(), 0.8 + 0.2 * left), left);
            // What is leaving is no longer there to be read.
            layers.in_front.words.truncate(words);
        }
        context.notices.draw(layers, layout, clock);
        base.screen.take_board()
    }

    pub fn is_moving(&self, now: Time) -> bool {
        let is_moving = |index: usize| self.entries[index].screen.is_moving(now);
        now < self.top_since + ENTRANCE_TIME || is_moving(self.base()) || is_moving(self.entries.len() - 1)
    }

    pub fn can_go_back(&self) -> bool {
        self.entries.len() > 1
    }

    pub fn has_popup(&self) -> bool {
        self.base() != self.entries.len() - 1
    }

    pub fn top_serial(&self) -> u32 {
        self.in_sight()[1]
    }

    pub fn field(&self) -> Option<Field> {
        self.entries.last()?.screen.field()
    }

    /// The outline of the top screen, which has just been drawn into these layers.
    pub fn outline(&mut self, layers: &Layers, layout: Layout) -> Outline {
        let (title, parts) = self.top().outline(&layers.in_front, layout.window);
        Outline { language: self.language, screen: self.top_serial(), is_dialog: self.has_popup(), title, parts }
    }

    /// The widgets of the top screen.
    pub fn widgets(&self) -> Vec<SeenWidget> {
        self.entries.last().map(|top| top.screen.widgets()).unwrap_or_default()
    }

    /// The highest full screen, if it is of this type.
    pub fn in_view<S: Screen>(&self) -> Option<&S> {
        self.entries[self.base()].screen.as_any().downcast_ref()
    }

    fn top(&mut self) -> &mut dyn AnyScreen {
        let top = self.entries.len() - 1;
        &mut *self.entries[top].screen
    }

    fn base(&self) -> usize {
        self.entries.iter().rposition(|entry| matches!(entry.screen.kind(), Kind::Full(_))).unwrap_or(0)
    }

    fn in_sight(&self) -> [u32; 2] {
        [self.base(), self.entries.len() - 1].map(|index| self.entries[index].serial)
    }
}

fn mended(context: &mut Context) -> Scenery {
    Scenery::with(Restoration::of(&mut context.profile).mended().map(|thing| thing.mending.thing))
}
