//! Which item each number is, and how a draft looks.

use crate::animation::Placed;
use crate::games::DraftArt;
use crate::items::{ItemKind, ItemNames, Pose};
use crate::render::palette::{WHITE, faded};
use crate::render::{Figure, Sprite, Vec2};
use crate::text::Message;

pub const DRAFTS: DraftArt = DraftArt { allowance: Some(Message("ten-seconds")), ..DraftArt::squares(token_look) };

/// The poses of a number in a box, by whether the box's sum is below ten, ten or above.
pub const BELOW_TEN: Pose = Pose("below-ten");
pub const TEN: Pose = Pose("ten");
pub const ABOVE_TEN: Pose = Pose("above-ten");

pub fn item_names() -> ItemNames {
    ItemNames { kinds: (1..=9).map(kind).collect(), poses: vec![BELOW_TEN, TEN, ABOVE_TEN] }
}

/// The item for a number from 1 to 9.
pub fn kind(number: u8) -> ItemKind {
    ItemKind(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][usize::from(number - 1)])
}

fn token_look(token: &str) -> Vec<Placed> {
    let faint = |sprite, width| Placed::effect(Figure::new(sprite, Vec2::zeros(), width).tinted(faded(WHITE, 0.7)));
    match token.parse() {
        Ok(number @ 1..=9) => vec![Placed::item(kind(number), Pose::PLAIN, Figure::place(Vec2::zeros(), 1.0))],
        Ok(0) => vec![faint(Sprite::Disc, 0.14)],
        _ if token == "rand" => vec![faint(Sprite::BallGreen, 0.92), faint(Sprite::IconHelp, 0.55)],
        _ => Vec::new(),
    }
}
