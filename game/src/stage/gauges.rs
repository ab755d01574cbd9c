//! The top bar of the games that show a row of numbers.

use crate::draw::palette::{ALARM, INK, WHITE};
use crate::draw::{Area, Picture, Sprite, Style, thousands, vec2};
use crate::motion::{Clock, Ease, Time};

const COUNTING_TIME: Time = 0.4;

pub struct Gauge {
    label: &'static str,
    text: String,
    is_alarming: bool,
    /// From 0 to 1.
    swell: f32,
}

impl Gauge {
    pub fn new(label: &'static str, text: impl Into<String>) -> Self {
        Self { label, text: text.into(), is_alarming: false, swell: 0.0 }
    }

    pub fn best(best: Option<u32>) -> Self {
        Self::new("Best", best.map_or("–".into(), thousands))
    }

    pub fn time(seconds: u64) -> Self {
        Self::new("Time", format!("{}:{:02}", seconds / 60, seconds % 60))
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

    pub fn gauge(self, label: &'static str, clock: Clock) -> Gauge {
        let (from, to) = (self.from as f32, self.to as f32);
        // A step of one shows in the first frame.
        let share =
            if self.from.abs_diff(self.to) == 1 { 1.0 } else { clock.eased(self.since, COUNTING_TIME, Ease::Out) };
        let swell = clock.eased(self.since, 0.25, Ease::Pulse);
        Gauge { swell, ..Gauge::new(label, thousands((from + (to - from) * share).round() as u32)) }
    }
}

pub fn draw_gauges(picture: &mut Picture, area: Area, gauges: &[Gauge]) {
    picture.plate(Sprite::Panel, area, 64.0, WHITE);
    let pitch = (area.width - 40.0) / gauges.len() as f32;
    let (label_size, value_size) = ((area.height * 0.2).clamp(36.0, 44.0), (area.height * 0.43).min(100.0));
    for (index, gauge) in gauges.iter().enumerate() {
        let across = vec2((index as f32 - (gauges.len() - 1) as f32 / 2.0) * pitch, 0.0);
        picture.text(gauge.label, area.below_top(area.height * 0.22) + across, Style::new(label_size, INK));
        let style = Style::new(value_size * (1.0 + 0.2 * gauge.swell), if gauge.is_alarming { ALARM } else { INK });
        let style = style.fitting(&gauge.text, pitch - 16.0);
        picture.text(&gauge.text, area.below_top(area.height * 0.58) + across, style);
    }
}
