//! A screen's widgets as they were last drawn: which is pressed, and which has the keyboard.

use std::ops::Range;

use super::scroll::Scroll;
use crate::animation::{Clock, Time};
use crate::render::{Area, Vec2};

/// How far a notch of the wheel scrolls.
const WHEEL_STEP: f32 = 204.0;
/// A finger that has travelled this far is drawing something, and no longer pressing the button that it began on.
const LONGEST_PRESS: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button,
    Switch,
    /// One of several, of which one is on.
    Choice,
    /// The keyboard can go to it, and a finger goes through it to the screen.
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub is_enabled: bool,
    pub is_on: bool,
}

#[derive(Clone, Debug)]
pub struct Widget<A> {
    /// The widget's action, which also tells it from the screen's other widgets.
    pub id: A,
    pub role: Role,
    pub state: State,
    /// What it is called, also where it only shows an icon.
    pub label: String,
    /// Enter takes it while no widget has the keyboard.
    pub is_default: bool,
    pub area: Area,
    /// The part of the screen through which it shows, if it is in a list that scrolls.
    pub window: Option<Area>,
    /// The range of the painter's words that are written on it.
    pub words: Range<usize>,
}

#[derive(Debug)]
pub struct Controls<A> {
    /// In the order in which they were drawn, but with the default one first.
    pub widgets: Vec<Widget<A>>,
    /// The scrolling of the screen's list, if it has one.
    pub scroll: Scroll,
    /// The widget that a finger went down on, and whether the finger is still on it.
    held: Option<(A, bool)>,
    /// Where that finger went down.
    pressed_at: Vec2,
    /// `None` while the keyboard is not in use.
    focus: Option<A>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { widgets: Vec::new(), scroll: Scroll::default(), held: None, pressed_at: Vec2::zeros(), focus: None }
    }
}

impl<A: Clone + PartialEq> Controls<A> {
    pub fn add(&mut self, widget: Widget<A>) {
        debug_assert!(self.find(&widget.id).is_none(), "{} shares its id", widget.label);
        self.widgets.insert(if widget.is_default { 0 } else { self.widgets.len() }, widget);
    }

    pub fn find(&self, id: &A) -> Option<&Widget<A>> {
        self.widgets.iter().find(|widget| widget.id == *id)
    }

    pub fn is_pressed(&self, id: &A) -> bool {
        self.held.as_ref().is_some_and(|(held, is_on_it)| held == id && *is_on_it)
    }

    /// The widget that a finger is on, if it can be used.
    pub fn pressed(&self) -> Option<&A> {
        self.usable().map(|widget| &widget.id).find(|id| self.is_pressed(id))
    }

    pub fn has_focus(&self, id: &A) -> bool {
        self.focus.as_ref() == Some(id)
    }

    pub fn focused(&self) -> Option<&Widget<A>> {
        self.usable().find(|widget| self.has_focus(&widget.id))
    }

    /// Says whether a widget took the press. One that cannot be used takes it too, and does nothing.
    pub fn press(&mut self, point: Vec2, clock: Clock) -> bool {
        self.scroll.press(point.y, clock);
        self.focus = None;
        self.pressed_at = point;
        self.held = self.at(point).map(|widget| (widget.id.clone(), true));
        self.held.is_some()
    }

    pub fn drag(&mut self, point: Vec2, clock: Clock) {
        let under = self.at(point).map(|widget| widget.id.clone());
        let is_scrolling = self.scroll.range > 0.0 && self.scroll.drag(point.y, clock.now);
        if is_scrolling || (point - self.pressed_at).norm() > LONGEST_PRESS {
            self.cancel();
        } else if let Some((held, is_on_it)) = &mut self.held {
            *is_on_it = under.as_ref() == Some(held);
        }
    }

    pub fn release(&mut self, point: Vec2, clock: Clock) -> Option<A> {
        self.scroll.release(clock);
        let (held, _) = self.held.take()?;
        self.at(point).is_some_and(|widget| widget.id == held && widget.state.is_enabled).then_some(held)
    }

    pub fn cancel(&mut self) {
        self.held = None;
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        self.scroll.jump_by(notches * WHEEL_STEP);
    }

    /// A page is a little less than what the list shows.
    pub fn turn_pages(&mut self, pages: f32) {
        let shown = self.widgets.iter().find_map(|widget| widget.window).map_or(4.0 * WHEEL_STEP, |it| it.height);
        self.scroll.jump_by(pages * shown * 0.9);
    }

    /// What Enter does.
    pub fn chosen(&self) -> Option<A> {
        self.focused().or(self.usable().next()).map(|widget| widget.id.clone())
    }

    /// Moves the focus to the nearest widget in a direction. The first key only shows it. The focus stays in a list for
    /// as long as that has a widget to go to, and a list scrolls on where there is none at all.
    pub fn step(&mut self, direction: Vec2, now: Time) {
        let Some(from) = self.focused() else {
            let first = self.usable().next().map(|widget| widget.id.clone());
            self.focus = first;
            if self.focus.is_none() {
                self.turn_wheel(direction.y * 3.0);
            }
            return;
        };
        let is_in_a_list = from.window.is_some();
        // The next row of a list that is still gliding may not have been drawn yet.
        let may_leave = !is_in_a_list || !self.scroll.is_moving(now) || direction.y == 0.0;
        let leaves = |to: &Widget<A>| is_in_a_list && to.window.is_none();
        let reachable = self.usable().filter(|to| may_leave || !leaves(to));
        let ranked = reachable.filter_map(|to| Some((leaves(to), effort(from.area, to.area, direction)?, to)));
        match ranked.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., to)| to.id.clone()) {
            Some(next) => self.focus = Some(next),
            None if may_leave && self.scroll.range > 0.0 && direction.y != 0.0 => {
                // A focus inside the list would pull it back.
                self.focus.take_if(|_| is_in_a_list);
                self.turn_wheel(direction.y * 3.0);
            }
            None => {}
        }
    }

    pub fn focus_next(&mut self) {
        let after = self.usable().skip_while(|widget| !self.has_focus(&widget.id)).nth(1);
        let next = after.or(self.usable().next()).map(|widget| widget.id.clone());
        self.focus = next;
    }

    fn usable(&self) -> impl Iterator<Item = &Widget<A>> {
        self.widgets.iter().filter(|widget| widget.state.is_enabled)
    }

    fn at(&self, point: Vec2) -> Option<&Widget<A>> {
        let shows =
            |widget: &&Widget<A>| widget.role != Role::Board && widget.window.is_none_or(|it| it.contains(point));
        self.widgets.iter().rev().filter(shows).find(|widget| widget.area.contains(point))
    }
}

/// How far a widget is from another, if it lies in that direction. Left and right stay in their row.
fn effort(from: Area, to: Area, direction: Vec2) -> Option<f32> {
    let offset = to.centre() - from.centre();
    let (ahead, aside) = (offset.dot(&direction), offset.perp(&direction).abs());
    let is_in_line = direction.x == 0.0 || aside < from.height / 2.0;
    (ahead > 1.0 && is_in_line).then_some(ahead + 0.4 * aside)
}
