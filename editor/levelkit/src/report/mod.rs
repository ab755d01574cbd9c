//! The playtest report: one page that needs no other file and runs no script.

mod charts;
mod pictures;

use std::path::Path;

use blastbox_rules::{Bot, Level, Tally};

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
    let tallies: Vec<_> = entries.iter().map(|entry| &entry.tally).collect();
    let spikes: Vec<_> = (0..entries.len()).map(|index| is_spike(&tallies, index)).collect();
    let links: Vec<_> = (0..entries.len())
        .filter(|&index| spikes[index])
        .map(|index| format!("<a href=\"#level-{}\">{}</a>", index + 1, entries[index].title()))
        .collect();
    let flagged = if links.is_empty() { "none".into() } else { links.join(", ") };
    let cards: String = entries.iter().enumerate().map(|(index, entry)| entry.card(index + 1, spikes[index])).collect();
    format!(
        r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Blastbox playtest</title>
<style>{style}{sprites}</style>
<h1>Playtest</h1>
<p>The {bot} bot, {games} games a level, seed {seed}. These are a bot's win rates; they are not fitted to people.</p>
<section><h2>Difficulty curve</h2>{curve}
<p>Win rates in play order, with 95% intervals. A spike is at least {points} points harder than the levels on both
sides, and clear of their intervals. Spikes: {flagged}.</p></section>
<main>{cards}</main></html>
"#,
        style = include_str!("style.css"),
        sprites = pictures::style(),
        games = tallies.first().map_or(0, |tally| tally.games()),
        curve = charts::difficulty(entries, &spikes),
        points = 100.0 * SPIKE,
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

    fn card(&self, number: usize, is_spike: bool) -> String {
        let ([low, high], rate) = (self.tally.interval().map(|end| 100.0 * end), 100.0 * self.tally.win_rate());
        let losses = self.tally.games() - self.tally.wins();
        format!(
            r#"<section id="level-{number}"><h2>{number}. {title}{flag}</h2>
<p><b>{rate:.1}%</b> won ({low:.1} to {high:.1}) with {moves} moves</p><div class="figures">
<figure>{picture}<figcaption>The level</figcaption></figure>
<figure>{heat}<figcaption>% of {losses} lost games with an obstacle left here</figcaption></figure>
<figure>{chart}<figcaption>Win rate against move count</figcaption></figure></div></section>
"#,
            title = self.title(),
            flag = if is_spike { " <mark>spike</mark>" } else { "" },
            moves = self.level.move_count().unwrap_or_default(),
            picture = pictures::level(self.level),
            heat = pictures::heat_map(self.level, &self.tally),
            chart = charts::by_move_count(self),
        )
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}
