//! Rosie on screen. One unit of its scene is the width of a cube.

mod camera;
mod controls;
mod cubes;
mod drafts;
mod room;
mod scenery;
mod story;
mod teaching;
mod view;

use blastbox_rules::GameName;

use crate::catalogue::{Course, Finale, GameEntry};
use crate::draw::{Sprite, counted};
use crate::stage::{AnyScript, board_script};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Rosie,
    title: "Rosie",
    script: AnyScript::of::<RosieBoard>(),
    look: drafts::LOOK,
    emblem: |picture, centre, width| picture.sprite(Sprite::RosieCheer, centre, width * 0.92),
    rules: teaching::RULES,
    keys: "Arrows walk, Backspace reverts, Enter steers, Q and E turn the view",
    describe_score: |moves| counted(moves, "move"),
    course: Course { open_at_once: 3, counts_moves: true, ..Course::ONE_BY_ONE },
    finale: Finale::Result,
    is_tall: true,
    pad_height: 310.0,
};

board_script! {
    /// Plays Rosie.
    RosieBoard("3e86b1d4-5f09-4c72-8ad3-b47c92e0f6a5") shows view::RosieView {
        /// Seconds for a step or a push.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
        step_time = 0.17,
        /// Seconds for a fall of one cell.
        #[reflect(min_value = 0.03, max_value = 1.0, step = 0.01)]
        fall_time = 0.13,
        /// Seconds for any other reaction, such as a join or a split.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
        reaction_time = 0.24,
    }
}
