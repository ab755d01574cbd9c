//! Bubbles on screen. One unit of its board is a bubble's diameter.

mod animator;
mod board;
mod ceiling;
mod look;
mod narration;
mod overlay;
mod view;

use blastbox_rules::bubbles::Bubble;
use blastbox_rules::{Colour, GameName};

use super::{Finale, GameEntry, Illustration, Rule};
use crate::progress::UnlockRules;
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
    items: look::item_names,
    emblem: |painter, centre, width| painter.sprite(Sprite::EmblemBubbles, centre, width),
    rules,
    keys: Message("bubbles-keys"),
    score: Message("points"),
    theme_of_the_day: |_| None,
    biggest_move: Message("bubbles-biggest-move"),
    course: UnlockRules { open_at_once: usize::MAX, ..UnlockRules::ONE_BY_ONE },
    finale: Finale::Result,
    is_tall: true,
    pad_height: 0.0,
};

fn rules() -> Vec<Rule> {
    vec![
        Rule::new(Message("bubbles-rule-aim"), [Illustration::Sprite(Sprite::CannonBarrel)]),
        Rule::of_items(Message("bubbles-rule-pop"), [look::kind(Bubble::Coloured(Colour::Red)); 2]),
        Rule::of_items(Message("bubbles-rule-steel"), [look::kind(Bubble::Steel)]),
        Rule::of_items(Message("bubbles-rule-specials"), [look::kind(Bubble::Lightning), look::kind(Bubble::Bomb)]),
        Rule::of_items(Message("bubbles-rule-star"), [look::kind(Bubble::Star)]),
        Rule::new(Message("bubbles-rule-line"), [Illustration::Sprite(Sprite::BrokenHeart)]),
        Rule::new(Message("bubbles-rule-arcade"), [Illustration::Sprite(Sprite::Trophy)]),
    ]
}
