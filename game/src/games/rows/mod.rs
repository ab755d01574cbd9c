//! Row Match on screen.

mod board;
mod narration;
mod values;
mod view;

use blastbox_rules::{Colour, GameName};

use super::{DraftArt, Finale, GameEntry, Illustration, colours};
use crate::animation::Placed;
use crate::items::{ItemKind, Pose};
use crate::progress::Course;
use crate::render::{Figure, Sprite, Vec2};
use crate::scripts::BoardSettings;
use crate::text::Message;
use board::{RowsBoard, Timings};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Rows,
    title: Message("rows"),
    register: |scripts| _ = scripts.add::<RowsBoard>("Row Match Board"),
    read_board: BoardSettings::read::<RowsBoard>,
    atlas: "data/art/blast.png",
    place: Some("market"),
    goals: |_| Vec::new(),
    art: DraftArt { allowance: Some(Message("gauge-moves")), ..DraftArt::squares(token_look, BRUSHES) },
    emblem: |painter, centre, width| painter.sprite(Sprite::EmblemRows, centre, width * 0.9),
    rules: &[
        (&[Illustration::item(ItemKind::RedCube), Illustration::item(ItemKind::BlueCube)], Message("rows-rule-swap")),
        (&[Illustration::item(ItemKind::GreenCube); 2], Message("rows-rule-row")),
        (&[Illustration::item(ItemKind::YellowCube)], Message("rows-rule-points")),
        (&[Illustration::Icon(Sprite::IconLock)], Message("rows-rule-lock")),
        (&[Illustration::Sprite(Sprite::Star)], Message("rows-rule-end")),
    ],
    keys: Message("rows-keys"),
    score: Message("points"),
    course: Course { has_downloads: true, ..Course::ONE_BY_ONE },
    finale: Finale::LevelList,
    is_tall: false,
    pad_height: 0.0,
};

const BRUSHES: &[(&str, Message)] = &[
    ("r", Message("rows-brush-red")),
    ("g", Message("rows-brush-green")),
    ("b", Message("rows-brush-blue")),
    ("y", Message("rows-brush-yellow")),
];

fn token_look(token: &str) -> Vec<Placed> {
    let cube = |colour| Placed::item(colours::cube(colour), Pose::Plain, Figure::place(Vec2::zeros(), 1.0));
    Colour::of_token(token).map(cube).into_iter().collect()
}
