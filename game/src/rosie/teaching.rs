//! The tips in the room, and the page of rules.

use blastbox_rules::rosie::{Kind, Rosie};

use super::camera::{Camera, point};
use crate::draw::Sprite::{self, *};
use crate::draw::vec2;
use crate::stage::{Target, Tip};

pub const RULES: &[(&[Sprite], &str)] = &[
    (&[RosieFront, IsoGoal], "Swipe to walk to the star. Rosie can push, but not climb."),
    (&[IconRevert], "Revert moves the last pushed block back, while she stays."),
    (&[IsoPaper], "Paper pushes other paper. Heavy blocks crush it."),
    (&[IsoMagnet], "Magnets that touch become one block."),
    (&[IsoGoo], "Goo tears and merges. If it slides into her, she pops out."),
    (&[IsoTemple], "Face a temple block and press Action to fly it."),
];

pub fn tips(state: &Rosie, camera: Camera, has_reverted: bool) -> Vec<Tip> {
    let at = |spot| Target::Board(camera.place(point(spot)) - vec2(0.0, 0.25));
    let of_kind = |kind| state.blocks().into_iter().find(|block| block.kind == kind).map(|block| at(block.cells[0]));
    let is_in_the_way =
        state.next_revert().map(|(block, way)| block.cells.iter().any(|cell| cell.step(way) == state.player()));
    let is_blocked = state.blocks().iter().any(|block| block.cells.contains(&state.goal()));
    let when = |applies: bool, target| applies.then_some(target);
    let lessons = [
        ("rosie.walk", "Swipe to walk. Take Rosie to the star!", Some(at(state.goal()))),
        (
            "rosie.aside",
            "It is on the star! Step out of its way.",
            when(is_blocked && is_in_the_way == Some(true), at(state.player())),
        ),
        (
            "rosie.revert",
            "Revert pulls the block back. Rosie stays!",
            when(is_in_the_way == Some(false), Target::Button("Revert")),
        ),
        ("rosie.undo", "Undo is different: it takes Rosie back too.", when(has_reverted, Target::Button("Undo"))),
        ("rosie.action", "Press Action to fly the temple block!", when(state.faces_temple(), Target::Button("Action"))),
        ("rosie.paper", "Paper is light, and heavy blocks crush it!", of_kind(Kind::Paper)),
        ("rosie.magnet", "Magnets that touch become one block!", of_kind(Kind::Magnet)),
        ("rosie.goo", "Goo tears where it is held, and merges!", of_kind(Kind::Goo)),
        ("rosie.temple", "A temple block floats. Go and face it!", of_kind(Kind::Temple)),
        ("rosie.turn", "Turn the view to see behind things.", when(state.size()[2] > 1, Target::Button("Turn"))),
    ];
    lessons.into_iter().filter_map(|(key, text, target)| Some(Tip { key, text, target: target? })).collect()
}
