//! Which button is pressed, and which has the keyboard.

use crate::draw::{Area, Vec2};

/// Where a button was drawn.
#[derive(Clone, Debug)]
pub struct Hotspot<A> {
    pub area: Area,
    pub action: A,
    pub name: String,
    /// The part of the screen through which it shows, if it is in a list that scrolls.
    pub window: Option<Area>,
    pub takes_presses: bool,
}

/// Buttons are known by their names from frame to frame, as two may share an action.
#[derive(Debug)]
pub struct Controls<A> {
    /// The buttons that can be used now. The first is the one that Enter takes.
    pub hotspots: Vec<Hotspot<A>>,
    /// The button that a finger went down on, and whether the finger is still on it.
    held: Option<(String, bool)>,
    /// `None` while the keyboard is not in use.
    focus: Option<String>,
    /// The focus of each screen that a popup covers.
    covered: Vec<Option<String>>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { hotspots: Vec::new(), held: None, focus: None, covered: Vec::new() }
    }
}

impl<A: Copy> Controls<A> {
    pub fn is_pressed(&self, name: &str) -> bool {
        self.held.as_ref().is_some_and(|(held, is_on_it)| held == name && *is_on_it)
    }

    pub fn has_focus(&self, name: &str) -> bool {
        self.focus.as_deref() == Some(name)
    }

    /// Says whether a button took the press.
    pub fn press(&mut self, point: Vec2) -> bool {
        self.focus = None;
        self.held = self.at(point).map(|hotspot| (hotspot.name.clone(), true));
        self.held.is_some()
    }

    pub fn drag(&mut self, point: Vec2) {
        self.held = self.held.take().map(|(name, _)| {
            let is_on_it = self.at(point).is_some_and(|hotspot| hotspot.name == name);
            (name, is_on_it)
        });
    }

    pub fn release(&mut self, point: Vec2) -> Option<A> {
        let (name, _) = self.held.take()?;
        self.at(point).filter(|hotspot| hotspot.name == name).map(|hotspot| hotspot.action)
    }

    pub fn cancel(&mut self) {
        self.held = None;
    }

    /// Forgets the buttons of a screen that has gone.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// Keeps the focus for when the popup that opens now has closed.
    pub fn cover(&mut self) {
        self.covered.push(self.focus.take());
        self.forget();
    }

    pub fn uncover(&mut self) {
        self.forget();
        self.focus = self.covered.pop().flatten();
    }

    /// Forgets the buttons, and which of them is pressed or has the keyboard.
    pub fn forget(&mut self) {
        *self = Self { covered: std::mem::take(&mut self.covered), ..Self::default() };
    }

    /// The action that Enter takes.
    pub fn chosen(&self) -> Option<A> {
        self.focused().or(self.hotspots.first()).map(|hotspot| hotspot.action)
    }

    /// Moves the focus to the nearest button in a direction. The first key only shows it.
    /// Says whether there was a button to go to.
    pub fn step(&mut self, direction: Vec2) -> bool {
        let next = match self.focused() {
            None => self.hotspots.first(),
            Some(from) => {
                let reachable =
                    self.hotspots.iter().filter_map(|to| Some((effort(from.area, to.area, direction)?, to)));
                reachable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, to)| to)
            }
        };
        next.map(|hotspot| hotspot.name.clone()).map(|name| self.focus = Some(name)).is_some()
    }

    pub fn focused(&self) -> Option<&Hotspot<A>> {
        self.hotspots.iter().find(|hotspot| self.has_focus(&hotspot.name))
    }

    fn at(&self, point: Vec2) -> Option<&Hotspot<A>> {
        let shows =
            |hotspot: &&Hotspot<A>| hotspot.takes_presses && hotspot.window.is_none_or(|window| window.contains(point));
        self.hotspots.iter().rev().filter(shows).find(|hotspot| hotspot.area.contains(point))
    }
}

/// How far a button is from another, if it lies in that direction. Left and right stay in their row.
fn effort(from: Area, to: Area, direction: Vec2) -> Option<f32> {
    let offset = to.centre() - from.centre();
    let (ahead, aside) = (offset.dot(&direction), offset.perp(&direction).abs());
    let is_in_line = direction.x == 0.0 || aside < from.height / 2.0;
    (ahead > 1.0 && is_in_line).then_some(ahead + 0.4 * aside)
}
