//! How a draft looks.

use blastbox_rules::blast::{Blast, Filling, Kind, Piece, SPOUT_BRUSH, Tile};
use blastbox_rules::{Attempt, Cell, Colour, Draft};

use super::items;
use super::look::{self, Part};
use crate::animation::Placed;
use crate::games::{Diagram, DraftArt, Grid};
use crate::items::{Items, Pose};
use crate::render::palette::{WHITE, faded, ink, soft_ink};
use crate::render::{Figure, Sprite, Vec2, vec2};
use crate::text::Message;

pub const ART: DraftArt = DraftArt {
    allowance: Some(Message("gauge-moves")),
    brush: brush_look,
    annotate: Some(annotate),
    portray: Some(portray),
    ..DraftArt::squares(token_look)
};

/// A level's picture is one of its openings.
fn portray(draft: &Draft, items: &Items, diagram: &mut Diagram) {
    if let Ok(opening) = draft.level().and_then(|level| Attempt::<Blast>::start(&level, 0, &mut ())) {
        diagram.replace_figures(look::parts(opening.state()).into_iter().map(Part::placed), items);
    }
}

/// Adds the spouts, and gives the boss its own look.
fn annotate(draft: &Draft, items: &Items, diagram: &mut Diagram) {
    let (Some(options), grid) = (draft.blast_options(), Grid::new(draft.size())) else { return };
    for spout in &options.spouts {
        let mut column = (0..grid.height).map(|y| Cell::new(spout.column, y));
        let Some(top) = column.rfind(|&cell| draft.token(cell).is_some_and(|token| token != "-")) else { continue };
        // Lower than in play, as a diagram has no room above its cells.
        let funnel = look::spout_over(spout.column, grid.centre(top) + vec2(0.0, 0.42));
        let piece = Placed::item(
            items::kind(spout.piece),
            items::pose(spout.piece),
            Figure::place(funnel.place.centre - vec2(0.0, 0.06), 0.4),
        );
        diagram.figures.extend([funnel.placed(), piece].into_iter().flat_map(|placed| placed.figures(items)));
    }
    if let Some((boss, corner)) = options.boss.zip(grid.cells().find(|&cell| draft.token(cell) == Some("boss"))) {
        let place = Figure::place(look::box_centre(grid.centre(corner)), 1.0);
        diagram.figures.extend(items.figures(items::boss(boss.look), Pose::PLAIN, place));
    }
}

/// A boss has no look in its cells, which are all spelt alike: see [`annotate`].
fn token_look(token: &str) -> Vec<Placed> {
    let place = Figure::place(Vec2::zeros(), 1.0);
    let Some(tile) = Tile::parse(token).ok().filter(|tile| tile.kind() != Some(Kind::Boss)) else { return Vec::new() };
    let mut look: Vec<_> = look::cell_parts(Cell::default(), tile, Pose::PLAIN, place).map(Part::placed).collect();
    let without_a_piece: Vec<_> = match tile.filling {
        Filling::Gap => [(Sprite::Rounded, 0.94, ink()), (Sprite::IconMinus, 0.4, soft_ink())]
            .map(|(sprite, width, tint)| Placed::effect(Figure::new(sprite, Vec2::zeros(), width).tinted(tint)))
            .into(),
        Filling::AnyCube => any_cube().collect(),
        Filling::AnyIcedCube => any_cube().chain([Placed::item(items::ICE, Pose::PLAIN, place)]).collect(),
        Filling::Empty => {
            vec![Placed::effect(Figure::new(Sprite::Outline, Vec2::zeros(), 0.8).tinted(faded(WHITE, 0.35)))]
        }
        Filling::Piece(_) => Vec::new(),
    };
    let underneath = usize::from(tile.grass > 0) + usize::from(tile.belt.is_some());
    look.splice(underneath..underneath, without_a_piece);
    look
}

fn brush_look(token: &str) -> Vec<Placed> {
    let item = |kind| vec![Placed::item(kind, Pose::PLAIN, Figure::place(Vec2::zeros(), 1.0))];
    match token {
        SPOUT_BRUSH => item(items::SPOUT),
        "boss" => item(items::kind(Kind::Boss.piece())),
        _ => token_look(token),
    }
}

/// A cube of any colour is four small ones.
fn any_cube() -> impl Iterator<Item = Placed> {
    Colour::ALL.iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]).map(|(&colour, (x, y))| {
        let place = Figure::place(vec2(x, y) * 0.19, 0.36).tinted(faded(WHITE, 0.6));
        Placed::item(items::kind(Piece::cube(colour)), Pose::PLAIN, place)
    })
}
