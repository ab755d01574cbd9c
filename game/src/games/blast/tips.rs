//! The tips on the board, and the page of rules.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Item};

use super::look;
use crate::games::Illustration;
use crate::items::ItemKind::{self, BlueCube, ColumnRocket, CrackedVase, RedCube, RowRocket, Stone, Vase};
use crate::items::Pose;
use crate::session::{Target, Tip};
use crate::text::Message;

pub fn tips(state: &Blast) -> Vec<Tip> {
    let grid = look::grid(state);
    let is_rocket = |cell| matches!(state.item(cell), Some(Item::Rocket(_)));
    let is_vase = |cell| matches!(state.item(cell), Some(Item::Vase | Item::CrackedVase));
    let is_a_group = |cell| !is_rocket(cell) && state.group(cell).next().is_some();
    let breaks_box = |cell| is_a_group(cell) && Cell::beside(cell).any(|other| state.item(other) == Some(Item::Box));
    let badges: Vec<_> = state.badges().collect();

    let lessons: [(_, _, &dyn Fn(Cell) -> bool); 6] = [
        ("blast.box", Message("blast-tip-box"), &breaks_box),
        ("blast.stone", Message("blast-tip-stone"), &|cell| state.item(cell) == Some(Item::Stone)),
        ("blast.vase", Message("blast-tip-vase"), &is_vase),
        ("blast.combo", Message("blast-tip-combo"), &|cell| is_rocket(cell) && state.group(cell).count() > 1),
        ("blast.rocket", Message("blast-tip-rocket"), &is_rocket),
        ("blast.badge", Message("blast-tip-badge"), &|cell| badges.contains(&cell)),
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

pub const RULES: &[(&[Illustration], Message)] = &[
    (&[Illustration::item(RedCube); 2], Message("blast-rule-tap")),
    (&[Illustration::Item(BlueCube, Pose::RocketBadge), Illustration::item(RowRocket)], Message("blast-rule-rocket")),
    (&[Illustration::item(RowRocket), Illustration::item(ColumnRocket)], Message("blast-rule-combo")),
    (&[Illustration::item(ItemKind::Box)], Message("blast-rule-box")),
    (&[Illustration::item(Stone)], Message("blast-rule-stone")),
    (&[Illustration::item(Vase), Illustration::item(CrackedVase)], Message("blast-rule-vase")),
];
