//! Blast on screen.

mod choreography;
mod effects;
mod explosions;
mod look;
mod teaching;
mod top_bar;
mod view;

use blastbox_rules::GameName;

use crate::catalogue::{Course, Finale, GameEntry};
use crate::draw::{Sprite, counted};
use crate::stage::{AnyScript, Look, board_script};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Blast,
    title: "Blast",
    script: AnyScript::of::<BlastBoard>(),
    look: Look { portray: Some(look::portray), ..Look::squares(look::token_figures) },
    emblem: |picture, centre, width| picture.sprite(Sprite::CubeRedBadge, centre, width * 0.9),
    rules: teaching::RULES,
    keys: "Arrows and Enter play",
    describe_score: |spare| format!("{} to spare", counted(spare, "move")),
    course: Course::ONE_BY_ONE,
    finale: Finale::MainScreen,
    is_tall: false,
    pad_height: 0.0,
};

board_script! {
    /// Plays Blast.
    BlastBoard("2f7c9e41-b8a3-46d5-9e02-7c15d3a8b64f") shows view::BlastView {
        /// How fast pieces gain speed as they fall, in cells per second squared.
        #[reflect(min_value = 10.0, max_value = 400.0)]
        gravity = 95.0,
        /// How fast a rocket's halves fly, in cells per second.
        #[reflect(min_value = 5.0, max_value = 100.0)]
        rocket_speed = 24.0,
        /// Seconds that a large group takes to gather into its rocket.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
        gather_time = 0.2,
    }
}
