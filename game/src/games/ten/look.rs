//! Which item each number is, and how a draft looks.

use crate::animation::Placed;
use crate::games::DraftArt;
use crate::items::{ItemKind, Pose};
use crate::render::palette::{WHITE, faded};
use crate::render::{Figure, Sprite, Vec2};
use crate::text::Message;

pub const DRAFTS: DraftArt =
    DraftArt { allowance: Some(Message("ten-seconds")), ..DraftArt::squares(token_look, BRUSHES) };

const BRUSHES: &[(&str, Message)] = &[
    ("rand", Message("ten-brush-dealt")),
    ("0", Message("brush-empty")),
    ("1", Message("ten-brush-one")),
    ("2", Message("ten-brush-two")),
    ("3", Message("ten-brush-three")),
    ("4", Message("ten-brush-four")),
    ("5", Message("ten-brush-five")),
    ("6", Message("ten-brush-six")),
    ("7", Message("ten-brush-seven")),
    ("8", Message("ten-brush-eight")),
    ("9", Message("ten-brush-nine")),
];

/// For a number from 1 to 9.
pub fn kind(number: u8) -> ItemKind {
    use ItemKind::*;
    [One, Two, Three, Four, Five, Six, Seven, Eight, Nine][usize::from(number - 1)]
}

fn token_look(token: &str) -> Vec<Placed> {
    let faint = |sprite, width| Placed::effect(Figure::new(sprite, Vec2::zeros(), width).tinted(faded(WHITE, 0.7)));
    match token.parse() {
        Ok(number @ 1..=9) => vec![Placed::item(kind(number), Pose::Plain, Figure::place(Vec2::zeros(), 1.0))],
        Ok(0) => vec![faint(Sprite::Disc, 0.14)],
        _ if token == "rand" => vec![faint(Sprite::BallGreen, 0.92), faint(Sprite::IconHelp, 0.55)],
        _ => Vec::new(),
    }
}
