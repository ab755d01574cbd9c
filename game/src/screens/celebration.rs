//! Confetti and the stars that were earned, for a win.

use std::convert::Infallible;

use super::confetti::{CONFETTI_TIME as SECONDS, add_confetti, draw_since_appearing};
use super::{Context, Kind, Reading, Screen, Transition};
use crate::animation::{Change, Ease, Time, Timeline, tween};
use crate::input::Input;
use crate::render::palette::{WHITE, faded, gold, night};
use crate::render::{Figure, Sprite, TextStyle, Vec2, vec2};
use crate::text::{listed, tr};
use crate::ui::{Ui, column, draw_stars_arriving, space, text};

/// Where the stars are, from the middle of the screen.
const STARS: Vec2 = vec2(0.0, -200.0);

pub struct Celebration {
    headline: String,
    verdict: String,
    stars: u8,
    /// Round the middle of the screen, and from the time 0.
    timeline: Timeline,
    ends: Time,
    /// What follows once it has closed.
    next: Transition,
}

impl Celebration {
    pub fn new(headline: String, verdict: String, stars: u8, next: Transition) -> Self {
        let mut timeline = Timeline::default();
        let rays = timeline.effect(Figure::new(Sprite::Rays, STARS, 1250.0).tinted(faded(gold(), 0.75)));
        rays.pop_in(0.0, 0.5).play(0.0, tween(SECONDS, Ease::Pulse, Change::Turn(0.6)));
        add_confetti(&mut timeline, 0.0);
        Self { headline, verdict, stars, timeline, ends: Time::MAX, next }
    }

    fn close(&mut self) -> Transition {
        Transition::Pop.then(std::mem::replace(&mut self.next, Transition::Stay))
    }
}

impl Screen for Celebration {
    type Action = Infallible;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&mut self, ui: &mut Ui<Infallible>, _: &Context) {
        let clock = draw_since_appearing(ui, &self.timeline);
        draw_stars_arriving(ui.painter, ui.layout.safe.centre() + STARS, 320.0, self.stars, 0.0, clock);
        let (size, opacity) = (clock.eased(0.15, 0.35, Ease::Spring), clock.eased(0.4, 0.25, Ease::Linear));
        let words = [
            text(&self.headline, TextStyle::new(150.0, gold()).outlined(night())).zoomed(size, 1.0),
            text(&self.verdict, TextStyle::new(60.0, WHITE)).zoomed(1.0, opacity),
            space().height(140.0),
            text(tr!("tap-to-continue"), TextStyle::new(44.0, WHITE)).zoomed(1.0, 0.7 * opacity),
        ];
        // The stars take the room above the words.
        ui.show(column(words).gap(18.0).padding(584.0, 0.0, 0.0), ui.layout.column(1020.0));
    }

    fn act(&mut self, action: Infallible, _: &mut Context) -> Transition {
        match action {}
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Option<Transition> {
        matches!(input, Input::Release(_) | Input::Key(_) | Input::Typed(..)).then(|| self.close())
    }

    fn update(&mut self, _: bool, context: &mut Context) -> Transition {
        if context.clock.now >= self.ends { self.close() } else { Transition::Stay }
    }

    fn reading(&self) -> Reading {
        Reading { title: Some(self.headline.clone()), ..Reading::default() }
    }

    fn is_moving(&self, _: Time) -> bool {
        true
    }

    fn shown(&mut self, context: &mut Context) {
        self.ends = context.clock.now + SECONDS;
        // The celebration closes by itself, before a screen reader could be taken through it.
        context.announcements.push(listed([self.verdict.clone(), tr!("stars-of-three", count = self.stars)]));
    }
}
