//! Bursts of ribbons and sparks, round the middle of the screen.

use crate::animation::{Burst, Clock, EffectRng, Time, Timeline};
use crate::render::palette::{BLUE, GREEN, RED, YELLOW};
use crate::render::{Figure, Placement, Sprite, vec2};
use crate::ui::Ui;

/// When the last of it has gone.
pub const CONFETTI_TIME: Time = 2.3;

pub fn add_confetti(timeline: &mut Timeline, start: Time) {
    let mut scatter = EffectRng::default();
    for (place, delay) in [(vec2(0.0, -220.0), 0.05), (vec2(-330.0, 250.0), 0.3), (vec2(330.0, 250.0), 0.5)] {
        let ribbons = [RED, GREEN, BLUE, YELLOW]
            .map(|tint| Figure::new(Sprite::Rounded, place, 1.0).sized(vec2(40.0, 22.0)).tinted(tint));
        for figure in ribbons.into_iter().chain([Figure::new(Sprite::Spark, place, 70.0)]) {
            let burst = Burst { figure, count: 9, speed: 900.0, lift: 750.0, gravity: 1700.0, seconds: 1.8 };
            burst.add_to(timeline, start + delay, &mut scatter);
        }
    }
}

/// Draws a timeline whose time 0 is the screen's appearance, and gives the clock that it ran by.
pub fn draw_since_appearing<A>(ui: &mut Ui<A>, timeline: &Timeline) -> Clock {
    let clock = Clock { now: ui.clock.now - ui.appeared, ..ui.clock };
    for placed in timeline.at(clock) {
        ui.painter.figure(placed.figure.placed(Placement { origin: ui.layout.safe.centre(), scale: 1.0 }));
    }
    clock
}
