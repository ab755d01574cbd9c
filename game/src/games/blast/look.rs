//! Which item each piece of the rules is, and how a draft looks.

use blastbox_rules::blast::{Axis, Blast, Item};
use blastbox_rules::{Attempt, Cell, Draft};

use crate::animation::Placed;
use crate::games::{Diagram, DraftArt, Grid, colours};
use crate::items::{ItemKind, Items, Pose};
use crate::render::palette::{WHITE, faded};
use crate::render::{Figure, Vec2, vec2};
use crate::text::Message;

pub const DRAFTS: DraftArt = DraftArt {
    allowance: Some(Message("gauge-moves")),
    portray: Some(portray),
    ..DraftArt::squares(token_look, BRUSHES)
};

const BRUSHES: &[(&str, Message)] = &[
    ("rand", Message("blast-brush-any-cube")),
    ("r", Message("blast-brush-red")),
    ("g", Message("blast-brush-green")),
    ("b", Message("blast-brush-blue")),
    ("y", Message("blast-brush-yellow")),
    ("hro", Message("blast-brush-row-rocket")),
    ("vro", Message("blast-brush-column-rocket")),
    ("bo", Message("blast-brush-box")),
    ("s", Message("blast-brush-stone")),
    ("v", Message("blast-brush-vase")),
    ("cv", Message("blast-brush-cracked-vase")),
];

pub fn grid(state: &Blast) -> Grid {
    Grid::new((state.width(), state.height()))
}

pub fn kind(item: Item) -> ItemKind {
    match item {
        Item::Cube(colour) => colours::cube(colour),
        Item::Rocket(Axis::Row) => ItemKind::RowRocket,
        Item::Rocket(Axis::Column) => ItemKind::ColumnRocket,
        Item::Box => ItemKind::Box,
        Item::Stone => ItemKind::Stone,
        Item::Vase => ItemKind::Vase,
        Item::CrackedVase => ItemKind::CrackedVase,
    }
}

/// Every piece of a state.
pub fn pieces(state: &Blast) -> impl Iterator<Item = (Cell, Item, Pose)> {
    let badges: Vec<_> = state.badges().collect();
    let pose = move |cell| if badges.contains(&cell) { Pose::RocketBadge } else { Pose::Plain };
    grid(state).cells().filter_map(move |cell| Some((cell, state.item(cell)?, pose(cell))))
}

/// A level's picture is one of its openings.
fn portray(draft: &Draft, items: &Items, diagram: &mut Diagram) {
    if let Ok(opening) = draft.level().and_then(|level| Attempt::<Blast>::start(&level, 0, &mut ())) {
        let grid = grid(opening.state());
        let placed = pieces(opening.state()).map(|(cell, item, pose)| Placed::item(kind(item), pose, grid.place(cell)));
        diagram.replace_figures(placed, items);
    }
}

/// A cube of any colour is four small ones.
fn token_look(token: &str) -> Vec<Placed> {
    let quarter = |(&item, (x, y))| {
        Placed::item(kind(item), Pose::Plain, Figure::place(vec2(x, y) * 0.19, 0.36).tinted(faded(WHITE, 0.6)))
    };
    match Item::ALL.iter().find(|item| item.token() == token) {
        Some(&item) => vec![Placed::item(kind(item), Pose::Plain, Figure::place(Vec2::zeros(), 1.0))],
        None if token == "rand" => {
            Item::ALL.iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]).map(quarter).collect()
        }
        None => Vec::new(),
    }
}
