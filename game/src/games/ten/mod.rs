//! Ten by Ten on screen.

mod board;
mod look;
mod narration;
mod selection;
mod table;
mod view;

use blastbox_rules::GameName;

use super::{Finale, GameEntry, Illustration};
use crate::items::{ItemKind, Pose};
use crate::progress::Course;
use crate::render::palette::{NIGHT, WHITE};
use crate::render::{Sprite, TextStyle};
use crate::scripts::BoardSettings;
use crate::text::Message;
use board::{TenBoard, Timings};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Ten,
    title: Message("ten"),
    register: |scripts| _ = scripts.add::<TenBoard>("Ten by Ten Board"),
    read_board: BoardSettings::read::<TenBoard>,
    atlas: "data/art/ten.png",
    place: Some("study"),
    goals: |_| Vec::new(),
    art: look::DRAFTS,
    emblem: |painter, centre, width| {
        painter.sprite(Sprite::EmblemTen, centre, width);
        painter.text("10", centre, TextStyle::new(width * 0.55, WHITE).outlined(NIGHT));
    },
    rules: &[
        (&[Illustration::item(ItemKind::Three), Illustration::item(ItemKind::Seven)], Message("ten-rule-box")),
        (
            &[Illustration::Item(ItemKind::Four, Pose::Ten), Illustration::Item(ItemKind::Six, Pose::Ten)],
            Message("ten-rule-gold"),
        ),
        (
            &[Illustration::Item(ItemKind::Five, Pose::AboveTen), Illustration::Item(ItemKind::Eight, Pose::AboveTen)],
            Message("ten-rule-red"),
        ),
        (&[Illustration::item(ItemKind::One), Illustration::item(ItemKind::Nine)], Message("ten-rule-gaps")),
        (&[Illustration::Sprite(Sprite::Star)], Message("ten-rule-time")),
        (&[Illustration::Sprite(Sprite::Trophy)], Message("ten-rule-puzzle")),
    ],
    keys: Message("ten-keys"),
    score: Message("points"),
    course: Course::ONE_BY_ONE,
    finale: Finale::Result,
    is_tall: true,
    pad_height: 0.0,
};
