//! Confetti and a star, for a win.

use super::Ui;
use crate::draw::palette::{BLUE, GOLD, GREEN, NIGHT, RED, WHITE, YELLOW, faded};
use crate::draw::{Figure, Sprite, Style, Vec2, vec2};
use crate::motion::{Burst, Change, Clock, Ease, Scatter, Time, Timeline};

/// How long it lasts if it is not skipped.
pub const SECONDS: Time = 2.3;

#[derive(Clone, Debug)]
pub struct Celebration {
    headline: &'static str,
    verdict: String,
    /// Round the middle of the screen, and from the time 0.
    timeline: Timeline<()>,
}

impl Celebration {
    pub fn new(headline: &'static str, verdict: String) -> Self {
        let mut timeline = Timeline::default();
        let star = vec2(0.0, -220.0);
        timeline.add((), Figure::new(Sprite::Rays, star, 1250.0).tinted(faded(GOLD, 0.75))).pop_in(0.0, 0.5).tween(
            0.0,
            SECONDS,
            Ease::Pulse,
            Change::Turn(0.6),
        );
        for (side, width, delay) in [(-1.0, 270.0, 0.12), (1.0, 270.0, 0.24), (0.0, 430.0, 0.0_f64)] {
            let place = star + vec2(side * 320.0, side * side * 70.0);
            timeline.add((), Figure::new(Sprite::Star, place, width).turned(side * 0.3)).pop_in(delay, 0.4);
        }

        let mut scatter = Scatter::default();
        for (place, delay) in [(star, 0.05), (vec2(-330.0, 250.0), 0.3), (vec2(330.0, 250.0), 0.5)] {
            let ribbons = [RED, GREEN, BLUE, YELLOW]
                .map(|tint| Figure::new(Sprite::Rounded, place, 1.0).sized(vec2(40.0, 22.0)).tinted(tint));
            for figure in ribbons.into_iter().chain([Figure::new(Sprite::Spark, place, 70.0)]) {
                let burst = Burst { figure, count: 9, speed: 900.0, lift: 750.0, gravity: 1700.0, seconds: 1.8 };
                timeline.burst(delay, burst, &mut scatter);
            }
        }
        Self { headline, verdict, timeline }
    }

    pub fn draw(&self, ui: &mut Ui, began: Time) {
        let clock = Clock { now: ui.clock.now - began, ..ui.clock };
        let centre: Vec2 = ui.layout.safe.centre();
        for ((), mut figure) in self.timeline.poses(clock) {
            figure.centre += centre;
            ui.picture.figure(figure);
        }
        let size = 150.0 * clock.eased(0.15, 0.35, Ease::Spring).max(0.01);
        ui.picture.text(self.headline, centre + vec2(0.0, 130.0), Style::new(size, GOLD).outlined(NIGHT));
        let opacity = clock.eased(0.4, 0.25, Ease::Linear);
        let line = |size, strength: f32| Style::new(size, faded(WHITE, opacity * strength));
        ui.picture.text(&self.verdict, centre + vec2(0.0, 280.0), line(60.0, 1.0));
        ui.picture.text("Tap to continue", centre + vec2(0.0, 520.0), line(44.0, 0.7));
    }
}
