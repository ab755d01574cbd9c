//! Ten by Ten on screen.

mod look;
mod selection;
mod view;

use blastbox_rules::GameName;

use crate::catalogue::{Course, Finale, GameEntry};
use crate::draw::palette::{NIGHT, WHITE};
use crate::draw::{Sprite, Style, counted};
use crate::stage::{AnyScript, Look, board_script};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Ten,
    title: "Ten by Ten",
    script: AnyScript::of::<TenBoard>(),
    look: Look::squares(look::token_figures),
    emblem: |picture, centre, width| {
        picture.sprite(Sprite::BallGreen, centre, width);
        picture.text("10", centre, Style::new(width * 0.55, WHITE).outlined(NIGHT));
    },
    rules: &[
        (&[Sprite::Digit3, Sprite::Digit7], "Drag a box round numbers that add up to ten."),
        (&[Sprite::BallGold], "They turn gold at ten. Let go, and each one scores a point."),
        (&[Sprite::BallRed], "Red is too much. A wrong box costs nothing."),
        (&[Sprite::Digit1, Sprite::Digit9], "Nothing falls, so a box can reach across the gaps."),
        (&[Sprite::Star], "Score as much as you can before the time is up."),
    ],
    keys: "Enter sets a corner, arrows and Enter finish the box",
    describe_score: |points| counted(points, "point"),
    course: Course::ONE_BY_ONE,
    finale: Finale::Result,
    is_tall: true,
    pad_height: 0.0,
};

board_script! {
    /// Plays Ten by Ten.
    TenBoard("d47a20c9-91b5-4e38-8f6d-5a3c0b7e2148") shows view::TenView {
        /// How many times as large a number is inside the box.
        #[reflect(min_value = 1.0, max_value = 1.5, step = 0.01)]
        growth = 1.14,
        /// Seconds that the numbers of a ten take to leap off the board.
        #[reflect(min_value = 0.1, max_value = 1.5, step = 0.01)]
        leap_time = 0.55,
    }
}
