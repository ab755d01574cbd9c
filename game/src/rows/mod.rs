//! Row Match on screen.

mod view;

use blastbox_rules::{Colour, GameName};

use crate::catalogue::{Course, Finale, GameEntry};
use crate::draw::{Figure, Sprite, Vec2, colours, counted};
use crate::stage::{AnyScript, Look, board_script};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Rows,
    title: "Row Match",
    script: AnyScript::of::<RowsBoard>(),
    look: Look::squares(|token| {
        Colour::of_token(token)
            .map(|colour| Figure::new(colours::cube(colour), Vec2::zeros(), 1.0))
            .into_iter()
            .collect()
    }),
    emblem: |picture, centre, width| picture.sprite(Sprite::CubeYellow, centre, width * 0.9),
    rules: &[
        (&[Sprite::CubeRed, Sprite::CubeBlue], "Swipe to swap two neighbours. Each swap is a move."),
        (&[Sprite::CubeGreen, Sprite::CubeGreen], "Fill a whole row with one colour to score."),
        (&[Sprite::CubeYellow], "Each cube scores: red 100, green 150, blue 200, yellow 250."),
        (&[Sprite::IconLock], "A full row locks, and no cube can cross it. Start at the edges!"),
        (&[Sprite::Star], "The game ends when the moves left cannot fill another row."),
    ],
    keys: "Enter picks a cube, an arrow swaps it",
    describe_score: |points| counted(points, "point"),
    course: Course { has_downloads: true, ..Course::ONE_BY_ONE },
    finale: Finale::LevelList,
    is_tall: false,
    pad_height: 0.0,
};

board_script! {
    /// Plays Row Match.
    RowsBoard("6c1e8a53-4d27-4f90-a3b6-d8027e5c91fa") shows view::RowsView {
        /// Seconds that two cubes take to change places.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
        swap_time = 0.18,
        /// Seconds that a completed row takes to lock, from left to right.
        #[reflect(min_value = 0.05, max_value = 1.5, step = 0.01)]
        lock_time = 0.3,
    }
}
