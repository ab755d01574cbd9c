//! Line charts of win rates, as inline SVG.

use super::Entry;

const LEFT: f64 = 42.0;
const TOP: f64 = 12.0;

/// A plot with a win rate up its side, and the numbers from 0 to `end` along its foot.
struct Plot {
    width: f64,
    height: f64,
    end: f64,
}

impl Plot {
    fn x(&self, value: f64) -> f64 {
        LEFT + self.width * value / self.end
    }

    fn y(&self, rate: f64) -> f64 {
        TOP + self.height * (1.0 - rate)
    }

    fn line(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        let points: Vec<_> = points.map(|(value, rate)| format!("{:.1},{:.1}", self.x(value), self.y(rate))).collect();
        format!(r#"<polyline points="{}"/>"#, points.join(" "))
    }

    fn upright(&self, class: &str, value: f64, [low, high]: [f64; 2]) -> String {
        format!(r#"<path class="{class}" d="M{:.1} {:.1}V{:.1}"/>"#, self.x(value), self.y(low), self.y(high))
    }

    fn dot(&self, class: &str, value: f64, rate: f64, title: &str) -> String {
        let (x, y, percent) = (self.x(value), self.y(rate), 100.0 * rate);
        format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="4"><title>{title}: {percent:.1}%</title></circle>"#
        )
    }

    fn svg(&self, ticks: impl Iterator<Item = usize>, marks: &str) -> String {
        let rule = |percent: u8| {
            let (y, width) = (self.y(f64::from(percent) / 100.0), self.width);
            format!(
                r#"<path class="rule" d="M{LEFT} {y}h{width}"/><text class="side" x="36" y="{y}">{percent}%</text>"#
            )
        };
        let tick =
            |value| format!(r#"<text x="{:.1}" y="{}">{value}</text>"#, self.x(value as f64), self.y(0.0) + 14.0);
        let axes: String = [0, 25, 50, 75, 100].into_iter().map(rule).chain(ticks.map(tick)).collect();
        format!(
            r#"<svg viewBox="0 0 {} {}" role="img">{axes}{marks}</svg>"#,
            LEFT + self.width + 14.0,
            TOP + self.height + 26.0
        )
    }
}

pub fn difficulty(entries: &[&Entry], spikes: &[bool]) -> String {
    let plot = Plot { width: 1040.0, height: 260.0, end: entries.len() as f64 + 1.0 };
    let band = |(entry, number): (&&Entry, u32)| {
        let [low, high] = <[f64; 2]>::from(entry.listed.band()?.into_inner()).map(|end| plot.y(end.clamp(0.0, 1.0)));
        let (x, width) = (plot.x(f64::from(number) - 0.5), plot.width / plot.end);
        Some(format!(r#"<path class="band" d="M{x:.2} {low:.1}V{high:.1}h{width:.2}V{low:.1}"/>"#))
    };
    let mut marks: String = entries.iter().zip(1..).filter_map(band).collect();
    marks += &plot.line((1..).map(f64::from).zip(entries.iter().map(|entry| entry.tally.win_rate())));
    for ((entry, &is_spike), number) in entries.iter().zip(spikes).zip(1..) {
        let dot = plot.dot(if is_spike { "spike" } else { "" }, number.into(), entry.tally.win_rate(), &entry.title());
        marks += &plot.upright("interval", number.into(), entry.tally.interval());
        marks += &format!(r##"<a href="#level-{number}">{dot}</a>"##);
    }
    plot.svg((1..=entries.len()).step_by(entries.len().div_ceil(50).max(1)), &marks)
}

pub fn by_move_count(entry: &Entry) -> String {
    let (end, now) = (entry.longest(), f64::from(entry.level.move_count().unwrap_or_default()));
    let plot = Plot { width: 260.0, height: 190.0, end: end.into() };
    let line = plot.line((0..=end).map(|moves| (moves.into(), entry.with_more_moves.win_rate_within(moves))));
    let marks = [line, plot.upright("now", now, [0.0, 1.0]), plot.dot("", now, entry.tally.win_rate(), "Now")].concat();
    plot.svg((0..=usize::from(end)).step_by(usize::from(end).div_ceil(60) * 10), &marks)
}
