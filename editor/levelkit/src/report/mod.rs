//! The playtest report: one page that needs no other file and runs no script.

mod charts;
mod pictures;

use std::path::Path;

use blastbox_rules::{Bot, Level, Tally};

/// By this a report is known, and may be replaced.
pub const TITLE: &str = "<title>Blastbox playtest</title>";
/// A level whose win rate lies this far below both its neighbours' is a spike.
const SPIKE: f64 = 0.2;

pub struct Entry<'a> {
    pub path: &'a Path,
    pub level: &'a Level,
    pub tally: Tally,
    /// The same games, with up to [`longest`] moves.
    pub with_more_moves: Tally,
}

/// How far the chart of a level's win rate goes.
pub fn longest(level: &Level) -> u16 {
    (level.move_count().unwrap_or(0) * 2).next_multiple_of(10).clamp(20, 999)
}

pub fn page(bot: Bot, seed: u64, entries: &[Entry]) -> String {
    let (scored, won): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.level.is_for_score());
    let tallies: Vec<_> = won.iter().map(|entry| &entry.tally).collect();
    let spikes: Vec<_> = (0..won.len()).map(|index| is_spike(&tallies, index)).collect();
    let cards: String = (won.iter().chain(&scored).enumerate())
        .map(|(index, entry)| entry.card(index + 1, spikes.get(index) == Some(&true)))
        .collect();
    format!(
        r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
{TITLE}
<style>{style}{sprites}</style>
<h1>Playtest</h1>
<p>The {bot} bot, {games} games a level, seed {seed}. These are a bot's results; they are not fitted to people.</p>
{curve}<main>{cards}</main></html>
"#,
        style = include_str!("style.css"),
        sprites = pictures::style(),
        games = entries.first().map_or(0, |entry| entry.tally.games()),
        curve = if won.is_empty() { String::new() } else { curve(&won, &spikes) },
    )
}

fn curve(entries: &[&Entry], spikes: &[bool]) -> String {
    let links: Vec<_> = (0..entries.len())
        .filter(|&index| spikes[index])
        .map(|index| format!("<a href=\"#level-{}\">{}</a>", index + 1, entries[index].title()))
        .collect();
    format!(
        r#"<section><h2>Difficulty curve</h2>{chart}
<p>Win rates in play order, with 95% intervals. A spike is at least {points} points harder than the levels on both
sides, and clear of their intervals. Spikes: {flagged}.</p></section>
"#,
        chart = charts::difficulty(entries, spikes),
        points = 100.0 * SPIKE,
        flagged = if links.is_empty() { "none".into() } else { links.join(", ") },
    )
}

fn is_spike(tallies: &[&Tally], index: usize) -> bool {
    let this = tallies[index];
    let is_far_easier =
        |other: &&Tally| other.win_rate() - this.win_rate() >= SPIKE && other.interval()[0] > this.interval()[1];
    // The first level has nothing to be a step up from.
    index > 0 && is_far_easier(&tallies[index - 1]) && tallies.get(index + 1).is_none_or(is_far_easier)
}

impl Entry<'_> {
    /// As HTML.
    fn title(&self) -> String {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        escape(&self.level.name().map_or_else(|| file.to_string(), |name| format!("{name} ({file})")))
    }

    /// Whether its win rate depends on a move count.
    pub fn is_tunable(&self) -> bool {
        self.level.move_count().is_some() && !self.level.is_for_score()
    }

    fn card(&self, number: usize, is_spike: bool) -> String {
        let figure = |picture, caption: &str| format!("<figure>{picture}<figcaption>{caption}</figcaption></figure>\n");
        let mut figures = figure(pictures::level(self.level), "The level");
        let result = if self.level.is_for_score() {
            format!("A mean score of <b>{:.1}</b>", self.tally.mean_score())
        } else {
            let caption =
                format!("% of {} lost games with an obstacle left here", self.tally.games() - self.tally.wins());
            figures += &figure(pictures::heat_map(self.level, &self.tally), &caption);
            let [low, high] = self.tally.interval().map(|end| 100.0 * end);
            format!("<b>{:.1}%</b> won ({low:.1} to {high:.1})", 100.0 * self.tally.win_rate())
        };
        if self.is_tunable() {
            figures += &figure(charts::by_move_count(self), "Win rate against move count");
        }
        format!(
            r#"<section id="level-{number}"><h2>{number}. {title}{flag}</h2>
<p>{result}{moves}</p><div class="figures">
{figures}</div></section>
"#,
            title = self.title(),
            flag = if is_spike { " <mark>spike</mark>" } else { "" },
            moves = self.level.move_count().map(|moves| format!(" with {moves} moves")).unwrap_or_default(),
        )
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}
