//! Boards as grids of cells, in the game's own art.

use base64::prelude::*;
use blastbox_rules::{Cell, Level, Tally};

macro_rules! sprites {
    ($($token:literal => $name:literal,)*) => {
        [$(($token, include_str!(concat!("../../../../data/art/sprites/", $name, ".svg"))),)*]
    };
}

/// A token with no sprite, is written out, or left blank if it stands for nothing fixed.
const SPRITES: &[(&str, &str)] = &sprites! {
    "r" => "cube_red",
    "g" => "cube_green",
    "b" => "cube_blue",
    "y" => "cube_yellow",
    "hro" => "rocket_row",
    "vro" => "rocket_column",
    "bo" => "box",
    "s" => "stone",
    "v" => "vase",
    "cv" => "vase_cracked",
    "#" => "bubble_steel",
    "L" => "bubble_lightning",
    "*" => "bubble_star",
    "O" => "bubble_bomb",
};

/// One class for each token, so that each picture is in the page once.
pub fn style() -> String {
    let class = |(sprite, (_, svg)): (usize, &(&str, &str))| {
        format!(
            ".board .t-{sprite}{{background:url(data:image/svg+xml;base64,{}) center/100% 100%}}\n",
            BASE64_STANDARD.encode(svg)
        )
    };
    SPRITES.iter().enumerate().map(class).collect()
}

pub fn level(level: &Level) -> String {
    grid(level, |_, token| match SPRITES.iter().position(|&(known, _)| known == token) {
        Some(sprite) => format!(r#"<i class="t-{sprite}"></i>"#),
        None if ["rand", "0", "."].contains(&token) => "<i></i>".into(),
        None => format!("<i>{}</i>", super::escape(token)),
    })
}

pub fn heat_map(level: &Level, tally: &Tally) -> String {
    let hottest = level.tokens().map(|(cell, _)| tally.survival(cell)).fold(f64::MIN_POSITIVE, f64::max);
    grid(level, |cell, _| match tally.survival(cell) {
        share if share < 0.005 => "<i></i>".into(),
        share => format!(
            r#"<i style="background:rgb(255 72 48/{:.2})">{:.0}</i>"#,
            0.15 + 0.85 * share / hottest,
            100.0 * share
        ),
    })
}

fn grid(level: &Level, draw: impl Fn(Cell, &str) -> String) -> String {
    let (width, height) = level.size();
    let cells: Vec<_> = level.tokens().map(|(cell, token)| draw(cell, token)).collect();
    let top_row_first: String = cells.chunks(width.into()).rev().map(<[String]>::concat).collect();
    format!(r#"<div class="board" style="--columns:{width};--side:{}">{top_row_first}</div>"#, width.max(height))
}
