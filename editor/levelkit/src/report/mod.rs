//! The playtest report: one page that needs no other file.

mod charts;
mod entry;
mod pictures;
mod spikes;
pub mod table;

use std::cmp::Ordering;

use blastbox_rules::Bot;
use blastbox_rules::blast::Measures;

pub use entry::{BOTS, Entry};
use spikes::Rate;

/// A file that has this is a report, and may be replaced.
pub const TITLE: &str = "<title>Blastbox playtest</title>";

pub fn page(bot: Bot, seed: u64, entries: &[Entry]) -> String {
    let (scored, won): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.level.is_for_score());
    let rate = |entry: &&Entry| Rate { value: entry.tally.win_rate(), interval: entry.tally.interval() };
    let spikes = spikes::find(&won.iter().map(rate).collect::<Vec<_>>());
    let all = [&won[..], &scored].concat();
    let card = |(index, entry): (usize, &&Entry)| card(entry, index + 1, spikes.get(index) == Some(&true));
    format!(
        r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
{TITLE}
<style>{style}{sprites}</style>
<h1>Playtest</h1>
<p>The {bot} bot, {games} games a level, seed {seed}. These are a bot's results; they are not fitted to people.</p>
{curve}{table}{pieces}<main>{cards}</main>
<script>{script}</script></html>
"#,
        style = include_str!("style.css"),
        sprites = pictures::style(),
        games = entries.first().map_or(0, |entry| entry.tally.games()),
        curve = if won.is_empty() { String::new() } else { curve(&won, &spikes) },
        table = table::html(&all),
        pieces = first_appearances(&all),
        cards = all.iter().enumerate().map(card).collect::<String>(),
        script = include_str!("sort.js"),
    )
}

fn link(entries: &[&Entry], index: usize) -> String {
    format!("<a href=\"#level-{}\">{}</a>", index + 1, entries[index].title())
}

fn curve(entries: &[&Entry], spikes: &[bool]) -> String {
    let links = |is_flagged: &dyn Fn(usize) -> bool| {
        let links: Vec<_> = (0..entries.len()).filter(|&it| is_flagged(it)).map(|it| link(entries, it)).collect();
        if links.is_empty() { "none".into() } else { links.join(", ") }
    };
    let off_target = |side: Ordering| links(&|index| entries[index].against_target() == Some(side));
    let targets = match entries.iter().any(|entry| entry.listed.target.is_some()) {
        true => format!(
            "<p>The band is the casual bot's target. Too hard for it: {}.</p><p>Too easy: {}.</p>",
            off_target(Ordering::Less),
            off_target(Ordering::Greater)
        ),
        false => String::new(),
    };
    format!(
        r#"<section><h2>Difficulty curve</h2>{chart}
<p>Win rates in play order, with 95% intervals. A spike is one to {widest} levels that are at least {points} points harder
than those on both sides, and clear of their intervals. Spikes: {flagged}.</p>{targets}</section>
"#,
        chart = charts::difficulty(entries, spikes),
        widest = spikes::WIDEST,
        points = 100.0 * spikes::DEPTH,
        flagged = links(&|index| spikes[index]),
    )
}

fn first_appearances(entries: &[&Entry]) -> String {
    let (mut seen, mut items) = (Vec::new(), String::new());
    for (index, entry) in entries.iter().enumerate() {
        for piece in pictures::pieces(entry.level) {
            if !seen.contains(&piece) {
                seen.push(piece);
                items += &format!("<li>{} {}. {}</li>\n", piece.html(), index + 1, link(entries, index));
            }
        }
    }
    match items.is_empty() {
        true => items,
        false => format!("<section><h2>Where each piece first appears</h2><ul>\n{items}</ul></section>\n"),
    }
}

fn card(entry: &Entry, number: usize, is_spike: bool) -> String {
    let Entry { level, tally, .. } = entry;
    let figure = |picture, caption: &str| format!("<figure>{picture}<figcaption>{caption}</figcaption></figure>\n");
    let boards = pictures::boards(level);
    let caption = |index| if boards.len() > 1 { format!("Board {}", index + 1) } else { "The level".into() };
    let mut figures: String =
        boards.iter().enumerate().map(|(index, it)| figure(it.clone(), &caption(index))).collect();
    let result = if level.is_for_score() {
        format!("A mean score of <b>{:.1}</b>", tally.mean_score())
    } else {
        let caption = format!("% of {} lost games with an obstacle left here", tally.games() - tally.wins());
        figures += &figure(pictures::heat_map(level, tally), &caption);
        let [low, high] = tally.interval().map(|end| 100.0 * end);
        format!("<b>{:.1}%</b> won ({low:.1} to {high:.1})", 100.0 * tally.win_rate())
    };
    if entry.tunable_moves().is_some() {
        figures += &figure(charts::by_move_count(entry), "Win rate against move count");
    }
    let flags = is_spike.then_some("spike").into_iter().chain(entry.verdict());
    format!(
        r#"<section id="level-{number}"><h2>{number}. {title}{flags}</h2>
<p>{result}{moves}</p>{measures}<div class="figures">
{figures}</div></section>
"#,
        title = entry.title(),
        measures = entry.measures.as_ref().map(measures).unwrap_or_default(),
        flags = flags.map(|flag| format!(" <mark>{flag}</mark>")).collect::<String>(),
        moves = level.move_count().map(|moves| format!(" with {moves} moves")).unwrap_or_default(),
    )
}

fn measures(measures: &Measures) -> String {
    let complaints: String = measures.complaints().iter().map(|it| format!(" <b>{}</b>", escape(it))).collect();
    format!("<p>{}.{complaints}</p>", escape(&measures.figures().join(", ")))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}
