//! How a draft looks.

use blastbox_rules::blast::{Blast, Filling, Piece, Tile};
use blastbox_rules::{Attempt, Cell, Colour, Draft};

use super::items;
use super::look::{self, Part};
use crate::animation::Placed;
use crate::games::{Diagram, DraftArt};
use crate::items::{Items, Pose};
use crate::render::palette::{WHITE, faded, ink, soft_ink};
use crate::render::{Figure, Sprite, Vec2, vec2};
use crate::text::Message;

pub const ART: DraftArt =
    DraftArt { allowance: Some(Message("gauge-moves")), portray: Some(portray), ..DraftArt::squares(token_look) };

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
        look::cell_parts(Cell::default(), tile.piece(), Pose::PLAIN, tile.grass, place).map(Part::placed).collect();
    let without_a_piece: Vec<_> = match tile.filling {
        Filling::Gap => [(Sprite::Rounded, 0.94, ink()), (Sprite::IconMinus, 0.4, soft_ink())]
            .map(|(sprite, width, tint)| Placed::effect(Figure::new(sprite, Vec2::zeros(), width).tinted(tint)))
            .into(),
        Filling::AnyCube => any_cube().collect(),
        Filling::AnyIcedCube => any_cube().chain([Placed::item(items::ICE, Pose::PLAIN, place)]).collect(),
        _ => Vec::new(),
    };
    let above_grass = usize::from(tile.grass > 0);
    look.splice(above_grass..above_grass, without_a_piece);
    look
}

/// A cube of any colour is four small ones.
fn any_cube() -> impl Iterator<Item = Placed> {
    Colour::ALL.iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]).map(|(&colour, (x, y))| {
        let place = Figure::place(vec2(x, y) * 0.19, 0.36).tinted(faded(WHITE, 0.6));
        Placed::item(items::kind(Piece::cube(colour)), Pose::PLAIN, place)
    })
}
