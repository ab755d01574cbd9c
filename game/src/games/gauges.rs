//! The top bar of the games that show a few numbers.

use crate::animation::{Clock, Ease, Time};
use crate::render::TextStyle;
use crate::render::palette::{alarm, ink};
use crate::render::theme::theme;
use crate::session::Scores;
use crate::text::{thousands, tr};
use crate::ui::widgets::themed;
use crate::ui::{Decoration, Element, Flow, column, text};

const COUNTING_TIME: Time = 0.4;

pub struct Gauge {
    label: String,
    value: String,
    is_alarming: bool,
    /// How far the gauge has swollen, from 0 to 1.
    swell: f32,
}

impl Gauge {
    pub fn new(label: String, value: String) -> Self {
        Self { label, value, is_alarming: false, swell: 0.0 }
    }

    pub fn best(scores: Scores) -> Self {
        match scores.best {
            Some((points, true)) => Self::new(tr!("best-assisted"), thousands(points)),
            Some((points, false)) => Self::new(tr!("best"), thousands(points)),
            None => Self::new(tr!("best"), tr!("no-value")),
        }
    }

    pub fn time(seconds: u64) -> Self {
        Self::new(tr!("gauge-time"), format!("{}:{:02}", seconds / 60, seconds % 60))
    }

    pub fn alarming(self, is_alarming: bool) -> Self {
        Self { is_alarming, ..self }
    }
}

/// A number that ticks from one value to the next.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    from: u32,
    to: u32,
    since: Time,
}

impl Counter {
    pub fn new(value: u32) -> Self {
        Self { from: value, to: value, since: Time::MIN }
    }

    pub fn count_to(&mut self, value: u32, since: Time) {
        if value != self.to {
            *self = Self { from: self.to, to: value, since };
        }
    }

    pub fn gauge(self, label: String, clock: Clock) -> Gauge {
        let (from, to) = (self.from as f32, self.to as f32);
        // A step of one shows in the first frame.
        let share =
            if self.from.abs_diff(self.to) == 1 { 1.0 } else { clock.eased(self.since, COUNTING_TIME, Ease::Out) };
        let swell = clock.eased(self.since, 0.25, Ease::Pulse);
        Gauge { swell, ..Gauge::new(label, thousands((from + (to - from) * share).round() as u32)) }
    }
}

pub fn gauges<'a>(flow: Flow, gauges: impl IntoIterator<Item = Gauge>) -> Decoration<'a> {
    let (label_size, value_size) = match flow {
        Flow::Row => (36.0, 71.0),
        Flow::Column => (40.0, 80.0),
    };
    let gauge = |Gauge { label, value, is_alarming, swell }| {
        let value = text(value, TextStyle::new(value_size, if is_alarming { alarm() } else { ink() }));
        let parts =
            [text(label, TextStyle::new(label_size, ink())), value.height(value_size).zoomed(1.0 + 0.2 * swell, 1.0)];
        column(parts).gap(value_size * 0.08).padding(0.0, 8.0, 0.0).fill()
    };
    let air = if flow == Flow::Row { 4.0 } else { 10.0 };
    let bar = Element::group(flow, gauges.into_iter().map(gauge)).padding(air, 20.0, air + 20.0).grow(1.0);
    bar.background(themed(&theme().top_bar, 64.0))
}
