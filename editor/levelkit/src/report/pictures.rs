//! Boards as grids of cells, in the game's own art.

use base64::prelude::*;
use blastbox_rules::{Cell, Level, Tally};

macro_rules! sprites {
    ($($token:literal => $name:literal,)*) => {
        [$(($token, $name, include_str!(concat!("../../../../data/art/sprites/", $name, ".svg"))),)*]
    };
}

/// A token with no sprite is written out, or left blank if it stands for nothing fixed.
const SPRITES: &[(&str, &str, &str)] = &sprites! {
    "r" => "blast/cube_red",
    "g" => "blast/cube_green",
    "b" => "blast/cube_blue",
    "y" => "blast/cube_yellow",
    "hro" => "blast/rocket_row",
    "vro" => "blast/rocket_column",
    "bo" => "blast/box",
    "s" => "blast/stone",
    "v" => "blast/vase",
    "cv" => "blast/vase_cracked",
    "p" => "blast/cube_purple",
    "t" => "blast/tnt",
    "prism_r" => "blast/prism_red",
    "prism_g" => "blast/prism_green",
    "prism_b" => "blast/prism_blue",
    "prism_y" => "blast/prism_yellow",
    "prism_p" => "blast/prism_purple",
    "bo2" => "blast/box_2",
    "bo3" => "blast/box_3",
    "ba" => "blast/balloon",
    "ba_r" => "blast/balloon_red",
    "ba_g" => "blast/balloon_green",
    "ba_b" => "blast/balloon_blue",
    "ba_y" => "blast/balloon_yellow",
    "ba_p" => "blast/balloon_purple",
    "du" => "blast/duck",
    "slime" => "blast/slime",
    "hive" => "blast/hive",
    "cb" => "blast/chalice_box_closed",
    "ice" => "blast/ice",
    "grass" => "blast/grass",
    "grass2" => "blast/grass_2",
    "#" => "bubbles/bubble_steel",
    "L" => "bubbles/bubble_lightning",
    "*" => "bubbles/bubble_star",
    "O" => "bubbles/bubble_bomb",
};

/// One class for each token, so that each picture is in the page once.
pub fn style() -> String {
    let class = |(sprite, (_, _, svg)): (usize, &(&str, &str, &str))| {
        format!(
            ".board .t-{sprite}{{background:url(data:image/svg+xml;base64,{}) center/100% 100%}}\n",
            BASE64_STANDARD.encode(svg)
        )
    };
    SPRITES.iter().enumerate().map(class).collect()
}

pub fn level(level: &Level) -> String {
    grid(level, |_, token| {
        let mut layers: Vec<_> = token.split('+').collect();
        // Grass is spelt last, and lies under all else.
        if layers.last().is_some_and(|layer| layer.starts_with("grass")) {
            layers.rotate_right(1);
        }
        layers.into_iter().rfold(String::new(), |above, layer| picture(layer, &above))
    })
}

/// A kind of piece that has a picture.
#[derive(Clone, Copy, PartialEq)]
pub struct Piece(usize);

impl Piece {
    /// With the corner, if it is a quarter of a chalice box.
    fn of(token: &str) -> Option<(Self, &str)> {
        let (name, corner) = token.strip_prefix("cb").map_or((token, ""), |corner| ("cb", corner));
        SPRITES.iter().position(|&(known, ..)| known == name).map(|sprite| (Self(sprite), corner))
    }

    /// Its picture and its name.
    pub fn html(self) -> String {
        let name = SPRITES[self.0].1.rsplit('/').next().unwrap_or_default().replace('_', " ");
        format!(r#"<span class="board piece"><i class="t-{}"></i></span> <b>{name}</b>"#, self.0)
    }
}

pub fn pieces(level: &Level) -> Vec<Piece> {
    let pieces_of = |token: &str| token.split('+').filter_map(|layer| Some(Piece::of(layer)?.0)).collect::<Vec<_>>();
    level.tokens().flat_map(|(_, token)| pieces_of(token)).collect()
}

fn picture(token: &str, above: &str) -> String {
    match Piece::of(token) {
        Some((Piece(sprite), corner)) => format!(r#"<i class="t-{sprite} {corner}">{above}</i>"#),
        None if ["rand", "0", "."].contains(&token) => format!("<i>{above}</i>"),
        None => format!("<i>{}</i>", super::escape(token)),
    }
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
    let cells: Vec<_> =
        level.tokens().map(|(cell, token)| if token == "-" { "<b></b>".into() } else { draw(cell, token) }).collect();
    let top_row_first: String = cells.chunks(width.into()).rev().map(<[String]>::concat).collect();
    format!(r#"<div class="board" style="--columns:{width};--side:{}">{top_row_first}</div>"#, width.max(height))
}
