//! The tips on the board, and the page of rules.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Item};

use super::look;
use crate::draw::Sprite::{self, *};
use crate::stage::{Target, Tip};

pub fn tips(state: &Blast) -> Vec<Tip> {
    let grid = look::grid(state);
    let is_rocket = |cell| matches!(state.item(cell), Some(Item::Rocket(_)));
    let is_vase = |cell| matches!(state.item(cell), Some(Item::Vase | Item::CrackedVase));
    let is_grouped = |cell| {
        matches!(state.item(cell), Some(Item::Cube(_)))
            && Cell::beside(cell).any(|other| state.item(other) == state.item(cell))
    };
    let breaks_box = |cell| is_grouped(cell) && Cell::beside(cell).any(|other| state.item(other) == Some(Item::Box));
    let badges: Vec<_> = state.badges().collect();

    let lessons: [(_, _, &dyn Fn(Cell) -> bool); 6] = [
        ("blast.box", "Tap matching cubes beside a box to break it!", &breaks_box),
        ("blast.stone", "Only a rocket can break a stone!", &|cell| state.item(cell) == Some(Item::Stone)),
        ("blast.vase", "Vases fall, and take two hits to break!", &is_vase),
        ("blast.combo", "Tap rockets side by side for a huge combo!", &|cell| {
            is_rocket(cell) && Cell::beside(cell).any(is_rocket)
        }),
        ("blast.rocket", "Tap a rocket to clear its whole line!", &is_rocket),
        ("blast.badge", "Four or more cubes make a rocket!", &|cell| badges.contains(&cell)),
    ];
    let central = |a: &Cell, b: &Cell| grid.centre(*a).norm().total_cmp(&grid.centre(*b).norm());
    let tip = |(key, text, applies): (_, _, &dyn Fn(Cell) -> bool)| {
        Some(Tip {
            key,
            text,
            target: Target::Board(grid.centre(grid.cells().filter(|&cell| applies(cell)).min_by(central)?)),
        })
    };
    lessons.into_iter().filter_map(tip).collect()
}

pub const RULES: &[(&[Sprite], &str)] = &[
    (&[CubeRed, CubeRed], "Tap two or more matching cubes. Clear all goals to win."),
    (&[CubeBlueBadge, RocketRow], "Four or more make a rocket. Tap it to clear a row or column."),
    (&[RocketRow, RocketColumn], "Rockets side by side clear three rows and three columns."),
    (&[Box], "A box breaks when you match beside it, or with a rocket."),
    (&[Stone], "Only a rocket breaks a stone."),
    (&[Vase, VaseCracked], "A vase falls, and takes two hits."),
];
