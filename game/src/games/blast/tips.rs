//! The tips on the board, and the page of rules.

use blastbox_rules::Cell;
use blastbox_rules::blast::{Blast, Goal, Piece, Special};

use super::look;
use crate::games::Illustration;
use crate::items::ItemKind::*;
use crate::items::Pose;
use crate::session::{Target, Tip};
use crate::text::Message;

/// A tip's key, its words, and the cells that it may point at.
type Lesson<'a> = (&'static str, Message, &'a dyn Fn(Cell) -> bool);

/// Large groups are only taught on an opening board, so that chance does not take the lesson from a level made for it.
pub fn tips(state: &Blast, is_opening: bool) -> Vec<Tip> {
    let grid = look::grid(state);
    let special = |cell| state.piece(cell).and_then(Piece::special);
    let is_a_group = |cell| special(cell).is_none() && state.group(cell).next().is_some();
    let hue = |cell| state.piece(cell).and_then(Piece::hue).filter(|_| is_a_group(cell));
    let hits = |cell: Cell, is_hit: &dyn Fn(Piece) -> bool| {
        cell.beside().any(|other| state.piece(other).is_some_and(is_hit)) && is_a_group(cell)
    };
    let is_under_a_duck =
        |cell: Cell| (cell.y..grid.height).any(|y| state.piece(Cell::new(cell.x, y)) == Some(Piece::Duck));

    let lessons: &[Lesson] = &[
        ("blast.box", Message("blast-tip-box"), &|cell| hits(cell, &|it| it == Piece::Box)),
        ("blast.stone", Message("blast-tip-stone"), &|cell| {
            state.left(Goal::Stones) > 0 && (special(cell).is_some() || state.reward(cell).is_some())
        }),
        ("blast.vase", Message("blast-tip-vase"), &|cell| {
            hits(cell, &|it| matches!(it, Piece::Vase | Piece::CrackedVase))
        }),
        ("blast.layers", Message("blast-tip-layers"), &|cell| {
            hits(cell, &|it| matches!(it, Piece::DoubleBox | Piece::TripleBox))
        }),
        ("blast.balloon", Message("blast-tip-balloon"), &|cell| hits(cell, &|it| it == Piece::Balloon)),
        ("blast.coloured-balloon", Message("blast-tip-coloured-balloon"), &|cell| {
            hits(cell, &|it| Some(it) == hue(cell).map(Piece::ColouredBalloon))
        }),
        ("blast.duck", Message("blast-tip-duck"), &|cell| is_under_a_duck(cell) && is_a_group(cell)),
        ("blast.ice", Message("blast-tip-ice"), &|cell| hits(cell, &|it| matches!(it, Piece::IcedCube(_)))),
        ("blast.grass", Message("blast-tip-grass"), &|cell| state.tile(cell).grass > 0 && is_a_group(cell)),
        ("blast.slime", Message("blast-tip-slime"), &|cell| hits(cell, &|it| it == Piece::Slime)),
        ("blast.hive", Message("blast-tip-hive"), &|cell| hits(cell, &|it| it == Piece::Hive)),
        ("blast.chalice", Message("blast-tip-chalice"), &|cell| hits(cell, &|it| matches!(it, Piece::ChaliceBox(_)))),
        ("blast.colour", Message("blast-tip-colour"), &|cell| {
            hue(cell).is_some_and(|hue| state.left(Goal::Cubes(hue)) > 0)
        }),
        ("blast.prism-combo", Message("blast-tip-prism-combo"), &|cell| {
            let prisms = state.group(cell).filter(|&joined| special(joined) == Some(Special::Prism)).count();
            special(cell) == Some(Special::Prism) && prisms == 1 && state.group(cell).count() > 1
        }),
        ("blast.combo", Message("blast-tip-combo"), &|cell| special(cell).is_some() && state.group(cell).count() > 1),
        ("blast.prism", Message("blast-tip-prism"), &|cell| special(cell) == Some(Special::Prism)),
        ("blast.tnt", Message("blast-tip-tnt"), &|cell| special(cell) == Some(Special::Tnt)),
        ("blast.rocket", Message("blast-tip-rocket"), &|cell| special(cell) == Some(Special::Rocket)),
        ("blast.badge", Message("blast-tip-badge"), &|cell| is_opening && state.reward(cell) == Some(Special::Rocket)),
        ("blast.tnt-badge", Message("blast-tip-tnt-badge"), &|cell| {
            is_opening && state.reward(cell) == Some(Special::Tnt)
        }),
        ("blast.prism-badge", Message("blast-tip-prism-badge"), &|cell| {
            is_opening && state.reward(cell) == Some(Special::Prism)
        }),
    ];
    let central = |a: &Cell, b: &Cell| grid.centre(*a).norm().total_cmp(&grid.centre(*b).norm());
    let tip = |&(key, text, applies): &Lesson| {
        let cell = grid.cells().filter(|&cell| applies(cell)).min_by(central)?;
        Some(Tip { key, text, target: Target::Board(grid.centre(cell)) })
    };
    lessons.iter().filter_map(tip).collect()
}

/// The cells that a tip plays, and those of the pieces that it is about.
pub fn lit_by(tip: Tip, state: &Blast) -> Vec<Cell> {
    let grid = look::grid(state);
    let Some(tapped) = grid.cells().find(|&cell| tip.target == Target::Board(grid.centre(cell))) else {
        return Vec::new();
    };
    let played: Vec<_> = state.group(tapped).collect();
    let is_about = |cell: Cell| match (tip.key, state.piece(cell)) {
        ("blast.stone", piece) => piece == Some(Piece::Stone),
        ("blast.duck", piece) => piece == Some(Piece::Duck) && played.iter().any(|under| under.x == cell.x),
        ("blast.chalice", piece) => matches!(piece, Some(Piece::ChaliceBox(_))),
        (_, None | Some(Piece::Cube(_) | Piece::Stone | Piece::Duck)) => false,
        (_, Some(piece)) => {
            let is_blasted = state.piece(tapped).is_some_and(|piece| piece.special().is_none());
            is_blasted && piece.special().is_none() && cell.beside().any(|other| played.contains(&other))
        }
    };
    grid.cells().filter(|&cell| played.contains(&cell) || is_about(cell)).collect()
}

pub const RULES: &[(&[Illustration], Message)] = &[
    (&[Illustration::item(RedCube); 2], Message("blast-rule-tap")),
    (&[Illustration::Item(BlueCube, Pose::RocketBadge), Illustration::item(RowRocket)], Message("blast-rule-rocket")),
    (&[Illustration::item(RowRocket), Illustration::item(ColumnRocket)], Message("blast-rule-combo")),
    (&[Illustration::item(Box), Illustration::item(TripleBox)], Message("blast-rule-box")),
    (&[Illustration::item(Stone)], Message("blast-rule-stone")),
    (&[Illustration::item(Vase), Illustration::item(CrackedVase)], Message("blast-rule-vase")),
    (&[Illustration::Item(GreenCube, Pose::TntBadge), Illustration::item(Tnt)], Message("blast-rule-tnt")),
    (&[Illustration::Item(RedCube, Pose::PrismBadge), Illustration::item(RedPrism)], Message("blast-rule-prism")),
    (&[Illustration::item(BluePrism), Illustration::item(Tnt)], Message("blast-rule-prism-combo")),
    (&[Illustration::item(Balloon), Illustration::item(GreenBalloon)], Message("blast-rule-balloon")),
    (&[Illustration::item(Duck)], Message("blast-rule-duck")),
    (&[Illustration::item(Ice)], Message("blast-rule-ice")),
    (&[Illustration::item(Grass), Illustration::item(ThickGrass)], Message("blast-rule-grass")),
    (&[Illustration::item(Slime)], Message("blast-rule-slime")),
    (&[Illustration::item(Hive), Illustration::item(Honey)], Message("blast-rule-hive")),
    (&[Illustration::item(Chalice)], Message("blast-rule-chalice")),
];
