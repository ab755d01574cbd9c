//! Confetti and a star, for a win.

use std::convert::Infallible;

use super::{Context, Kind, Screen, Transition};
use crate::animation::{Burst, Change, Clock, Ease, Scatter, Time, Timeline};
use crate::input::Input;
use crate::render::palette::{BLUE, GOLD, GREEN, NIGHT, RED, WHITE, YELLOW, faded};
use crate::render::{Figure, Placement, Sprite, TextStyle, vec2};
use crate::text::tr;
use crate::ui::{Ui, column, space, text};

/// How long it lasts if it is not skipped.
const SECONDS: Time = 2.3;

pub struct Celebration {
    headline: String,
    verdict: String,
    /// Round the middle of the screen, and from the time 0.
    timeline: Timeline,
    ends: Time,
    /// What follows once it has closed.
    next: Transition,
}

impl Celebration {
    pub fn new(headline: String, verdict: String, next: Transition) -> Self {
        let mut timeline = Timeline::default();
        let star = vec2(0.0, -220.0);
        let rays = timeline.effect(Figure::new(Sprite::Rays, star, 1250.0).tinted(faded(GOLD, 0.75)));
        rays.pop_in(0.0, 0.5).tween(0.0, SECONDS, Ease::Pulse, Change::Turn(0.6));
        for (side, width, delay) in [(-1.0, 270.0, 0.12), (1.0, 270.0, 0.24), (0.0, 430.0, 0.0_f64)] {
            let place = star + vec2(side * 320.0, side * side * 70.0);
            timeline.effect(Figure::new(Sprite::Star, place, width).turned(side * 0.3)).pop_in(delay, 0.4);
        }

        let mut scatter = Scatter::default();
        for (place, delay) in [(star, 0.05), (vec2(-330.0, 250.0), 0.3), (vec2(330.0, 250.0), 0.5)] {
            let ribbons = [RED, GREEN, BLUE, YELLOW]
                .map(|tint| Figure::new(Sprite::Rounded, place, 1.0).sized(vec2(40.0, 22.0)).tinted(tint));
            for figure in ribbons.into_iter().chain([Figure::new(Sprite::Spark, place, 70.0)]) {
                let burst = Burst { figure, count: 9, speed: 900.0, lift: 750.0, gravity: 1700.0, seconds: 1.8 };
                burst.add_to(&mut timeline, delay, &mut scatter);
            }
        }
        Self { headline, verdict, timeline, ends: Time::MAX, next }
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
        let clock = Clock { now: ui.clock.now - ui.appeared, ..ui.clock };
        for placed in self.timeline.at(clock) {
            ui.painter.figure(placed.figure.placed(Placement { origin: ui.layout.safe.centre(), scale: 1.0 }));
        }
        let (size, opacity) = (clock.eased(0.15, 0.35, Ease::Spring), clock.eased(0.4, 0.25, Ease::Linear));
        let words = [
            text(&self.headline, TextStyle::new(150.0, GOLD).outlined(NIGHT)).zoomed(size, 1.0),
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

    fn is_moving(&self, _: Time) -> bool {
        true
    }

    fn shown(&mut self, context: &mut Context) {
        self.ends = context.clock.now + SECONDS;
    }
}
