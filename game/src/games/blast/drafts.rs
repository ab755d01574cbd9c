//! How a draft looks, and what its brushes are called.

use blastbox_rules::blast::{Blast, Filling, Hue, Piece, Tile};
use blastbox_rules::{Attempt, Cell, Draft};

use super::look::{self, Part};
use crate::animation::Placed;
use crate::games::{Diagram, DraftArt};
use crate::items::{ItemKind, Items, Pose};
use crate::render::palette::{INK, SOFT_INK, WHITE, faded};
use crate::render::{Figure, Sprite, Vec2, vec2};
use crate::text::Message;

pub const ART: DraftArt = DraftArt {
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
    ("p", Message("blast-brush-purple")),
    ("hro", Message("blast-brush-row-rocket")),
    ("vro", Message("blast-brush-column-rocket")),
    ("t", Message("blast-brush-tnt")),
    ("prism_r", Message("blast-brush-red-prism")),
    ("prism_g", Message("blast-brush-green-prism")),
    ("prism_b", Message("blast-brush-blue-prism")),
    ("prism_y", Message("blast-brush-yellow-prism")),
    ("prism_p", Message("blast-brush-purple-prism")),
    ("bo", Message("blast-brush-box")),
    ("bo2", Message("blast-brush-double-box")),
    ("bo3", Message("blast-brush-triple-box")),
    ("s", Message("blast-brush-stone")),
    ("v", Message("blast-brush-vase")),
    ("cv", Message("blast-brush-cracked-vase")),
    ("ba", Message("blast-brush-balloon")),
    ("ba_r", Message("blast-brush-red-balloon")),
    ("ba_g", Message("blast-brush-green-balloon")),
    ("ba_b", Message("blast-brush-blue-balloon")),
    ("ba_y", Message("blast-brush-yellow-balloon")),
    ("ba_p", Message("blast-brush-purple-balloon")),
    ("du", Message("blast-brush-duck")),
    ("slime", Message("blast-brush-slime")),
    ("hive", Message("blast-brush-hive")),
    ("cbBL", Message("blast-brush-chalice-box")),
    ("rand+ice", Message("blast-brush-ice")),
    ("rand+grass", Message("blast-brush-grass")),
    ("rand+grass2", Message("blast-brush-thick-grass")),
    ("-", Message("blast-brush-gap")),
];

/// A level's picture is one of its openings.
fn portray(draft: &Draft, items: &Items, diagram: &mut Diagram) {
    if let Ok(opening) = draft.level().and_then(|level| Attempt::<Blast>::start(&level, 0, &mut ())) {
        diagram.replace_figures(look::parts(opening.state()).into_iter().map(Part::placed), items);
    }
}

fn token_look(token: &str) -> Vec<Placed> {
    let Ok(tile) = Tile::parse(token) else { return Vec::new() };
    let place = Figure::place(Vec2::zeros(), 1.0);
    let mut look: Vec<_> =
        look::cell_parts(Cell::default(), tile.piece(), Pose::Plain, tile.grass, place).map(Part::placed).collect();
    let without_a_piece: Vec<_> = match tile.filling {
        Filling::Gap => [(Sprite::Rounded, 0.94, INK), (Sprite::IconMinus, 0.4, SOFT_INK)]
            .map(|(sprite, width, tint)| Placed::effect(Figure::new(sprite, Vec2::zeros(), width).tinted(tint)))
            .into(),
        Filling::AnyCube => any_cube().collect(),
        Filling::AnyIcedCube => any_cube().chain([Placed::item(ItemKind::Ice, Pose::Plain, place)]).collect(),
        _ => Vec::new(),
    };
    let above_grass = usize::from(tile.grass > 0);
    look.splice(above_grass..above_grass, without_a_piece);
    look
}

/// A cube of any colour is four small ones.
fn any_cube() -> impl Iterator<Item = Placed> {
    Hue::ALL.iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]).map(|(&hue, (x, y))| {
        let place = Figure::place(vec2(x, y) * 0.19, 0.36).tinted(faded(WHITE, 0.6));
        Placed::item(look::kind(Piece::Cube(hue)), Pose::Plain, place)
    })
}
