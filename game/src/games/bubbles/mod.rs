//! Bubbles on screen. One unit of its board is a bubble's diameter.

mod animator;
mod board;
mod ceiling;
mod look;
mod narration;
mod overlay;
mod view;

use blastbox_rules::GameName;

use super::{Finale, GameEntry, Illustration};
use crate::items::ItemKind::{BombBubble, LightningBubble, RedBubble, StarBubble, SteelBubble};
use crate::progress::Course;
use crate::render::Sprite;
use crate::scripts::BoardSettings;
use crate::text::Message;
use board::{BubblesBoard, Timings};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Bubbles,
    title: Message("bubbles"),
    register: |scripts| _ = scripts.add::<BubblesBoard>("Bubbles Board"),
    read_board: BoardSettings::read::<BubblesBoard>,
    atlas: "data/art/bubbles.png",
    place: Some("reef"),
    goals: |_| Vec::new(),
    art: look::DRAFTS,
    emblem: |painter, centre, width| painter.sprite(Sprite::EmblemBubbles, centre, width),
    rules: &[
        (&[Illustration::Sprite(Sprite::CannonBarrel)], Message("bubbles-rule-aim")),
        (&[Illustration::item(RedBubble); 2], Message("bubbles-rule-pop")),
        (&[Illustration::item(SteelBubble)], Message("bubbles-rule-steel")),
        (&[Illustration::item(LightningBubble), Illustration::item(BombBubble)], Message("bubbles-rule-specials")),
        (&[Illustration::item(StarBubble)], Message("bubbles-rule-star")),
        (&[Illustration::Sprite(Sprite::BrokenHeart)], Message("bubbles-rule-line")),
        (&[Illustration::Sprite(Sprite::Trophy)], Message("bubbles-rule-arcade")),
    ],
    keys: Message("bubbles-keys"),
    score: Message("points"),
    course: Course { open_at_once: usize::MAX, ..Course::ONE_BY_ONE },
    finale: Finale::Result,
    is_tall: true,
    pad_height: 0.0,
};
