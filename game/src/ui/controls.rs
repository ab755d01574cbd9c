//! Which button is pressed, and which has the keyboard.

use crate::draw::{Area, Vec2};

/// Where a button was drawn.
#[derive(Clone, Debug)]
pub struct Hotspot<A> {
    pub area: Area,
    pub action: A,
    pub name: String,
}

#[derive(Debug)]
pub struct Controls<A> {
    /// The buttons that can be used now. The first is the one that Enter takes.
    pub hotspots: Vec<Hotspot<A>>,
    /// The button that a finger went down on, and whether the finger is still on it.
    held: Option<(A, bool)>,
    /// `None` while the keyboard is not in use.
    focus: Option<A>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { hotspots: Vec::new(), held: None, focus: None }
    }
}

impl<A: Copy + PartialEq> Controls<A> {
    pub fn is_pressed(&self, action: A) -> bool {
        self.held == Some((action, true))
    }

    pub fn has_focus(&self, action: A) -> bool {
        self.focus == Some(action)
    }

    /// Says whether a button took the press.
    pub fn press(&mut self, point: Vec2) -> bool {
        self.focus = None;
        self.held = self.at(point).map(|action| (action, true));
        self.held.is_some()
    }

    pub fn drag(&mut self, point: Vec2) {
        self.held = self.held.map(|(action, _)| (action, self.at(point) == Some(action)));
    }

    pub fn release(&mut self, point: Vec2) -> Option<A> {
        self.held.take().map(|(action, _)| action).filter(|&action| self.at(point) == Some(action))
    }

    pub fn cancel(&mut self) {
        self.held = None;
    }

    /// Forgets the buttons of a screen that has gone.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// The action that Enter takes.
    pub fn chosen(&self) -> Option<A> {
        self.focused().or(self.hotspots.first()).map(|hotspot| hotspot.action)
    }

    /// Moves the focus to the nearest button in a direction. The first key only shows it.
    pub fn step(&mut self, direction: Vec2) {
        let Some(from) = self.focused().map(|hotspot| hotspot.area) else {
            self.focus = self.chosen();
            return;
        };
        let effort = |to: &Hotspot<A>| {
            let offset = to.area.centre() - from.centre();
            let (ahead, aside) = (offset.dot(&direction), offset.perp(&direction).abs());
            let is_in_line = direction.x == 0.0 || aside < from.height / 2.0;
            (ahead > 1.0 && is_in_line).then_some((ahead + 0.4 * aside, to.action))
        };
        let nearest = self.hotspots.iter().filter_map(effort).min_by(|a, b| a.0.total_cmp(&b.0));
        self.focus = nearest.map(|(_, action)| action).or(self.focus);
    }

    fn focused(&self) -> Option<&Hotspot<A>> {
        self.hotspots.iter().find(|hotspot| self.has_focus(hotspot.action))
    }

    fn at(&self, point: Vec2) -> Option<A> {
        self.hotspots.iter().rev().find(|hotspot| hotspot.area.contains(point)).map(|hotspot| hotspot.action)
    }
}
