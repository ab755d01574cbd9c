//! Bubbles on screen. One unit of its scene is a bubble's diameter.

mod choreography;
mod look;
mod overlay;
mod view;

use blastbox_rules::GameName;

use crate::catalogue::{Course, Finale, GameEntry};
use crate::draw::{Sprite, counted};
use crate::stage::{AnyScript, board_script};

pub const ENTRY: GameEntry = GameEntry {
    name: GameName::Bubbles,
    title: "Bubbles",
    script: AnyScript::of::<BubblesBoard>(),
    look: look::DRAFTS,
    emblem: |picture, centre, width| picture.sprite(Sprite::BubbleBlue, centre, width),
    rules: &[
        (&[Sprite::CannonBarrel], "Drag to aim, and let go to shoot. Slide back to the cannon to cancel."),
        (&[Sprite::BubbleRed, Sprite::BubbleRed], "Three of a colour pop, and what hung from them drops. Be quick!"),
        (&[Sprite::BubbleSteel], "Steel never pops. Leave it, or drop it."),
        (&[Sprite::BubbleLightning, Sprite::BubbleBomb], "Lightning pops its row, and a bomb its neighbours."),
        (&[Sprite::BubbleStar], "A star pops every bubble of your shot's colour."),
        (&[Sprite::BrokenHeart], "A bubble that stays below the line loses the game."),
    ],
    keys: "Left and right aim, up and down aim finely, Enter shoots, S swaps",
    describe_score: |points| counted(points, "point"),
    course: Course { open_at_once: usize::MAX, ..Course::ONE_BY_ONE },
    finale: Finale::Result,
    is_tall: true,
    pad_height: 0.0,
};

board_script! {
    /// Plays Bubbles.
    BubblesBoard("a91f5c36-27e8-4b0d-9c74-e6b3d8052f19") shows view::BubblesView {
        /// How fast a shot flies, in diameters per second.
        #[reflect(min_value = 5.0, max_value = 100.0)]
        shot_speed = 38.0,
        /// Seconds from one bubble's pop to its neighbour's.
        #[reflect(min_value = 0.01, max_value = 0.3, step = 0.005)]
        ripple_time = 0.045,
        /// Seconds that a special swells before it fires.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
        fuse_time = 0.22,
    }
}
