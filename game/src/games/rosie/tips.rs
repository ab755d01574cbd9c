//! The tips in the room, and the page of rules.

use blastbox_rules::rosie::{Kind, Rosie};

use super::camera::{Camera, point};
use super::items;
use super::room::Room;
use crate::games::{Illustration, Rule};
use crate::input::Key;
use crate::render::{Sprite, vec2};
use crate::session::{Target, Tip};
use crate::text::Message;

pub fn rules() -> Vec<Rule> {
    let emblem = |kind| [Illustration::Item(items::block(kind), items::CAP)];
    vec![
        Rule::new(
            Message("rosie-rule-walk"),
            [Illustration::item(items::ROSIE), Illustration::Sprite(Sprite::RoomGoal)],
        ),
        Rule::new(Message("rosie-rule-revert"), [Illustration::Icon(Sprite::IconRevert)]),
        Rule::new(Message("rosie-rule-heavy"), emblem(Kind::Standard)),
        Rule::new(Message("rosie-rule-paper"), emblem(Kind::Paper)),
        Rule::new(Message("rosie-rule-magnet"), emblem(Kind::Magnet)),
        Rule::new(Message("rosie-rule-goo"), emblem(Kind::Goo)),
        Rule::new(Message("rosie-rule-temple"), emblem(Kind::Temple)),
    ]
}

pub fn tips(state: &Rosie, has_reverted: bool) -> Vec<Tip> {
    let place = |spot| Camera::new(state.size()).place(point(spot)) - vec2(0.0, 0.25);
    let at = |spot| Target::Sight(place(spot));
    let of_kind = |kind| state.blocks().into_iter().find(|block| block.kind == kind).map(|block| at(block.cells[0]));
    let is_in_the_way =
        state.next_revert().map(|(block, way)| block.cells.iter().any(|cell| cell.step(way) == state.player()));
    let is_blocked = state.blocks().iter().any(|block| block.cells.contains(&state.goal()));
    let is_a_walk_away = state.way_to(state.goal()).is_some_and(|way| way.len() > 1);
    let room = Room::of(state);
    let has_an_overhang = room.blocks.iter().flat_map(|block| &block.cells).any(|&cell| room.ground(cell) != cell);
    let when = |applies: bool, target| applies.then_some(target);
    let lessons = [
        ("rosie.walk", Message("rosie-tip-walk"), Some(at(state.goal()))),
        (
            "rosie.aside",
            Message("rosie-tip-aside"),
            when(is_blocked && is_in_the_way == Some(true), at(state.player())),
        ),
        ("rosie.revert", Message("rosie-tip-revert"), when(is_in_the_way == Some(false), Target::Button(Key::Erase))),
        ("rosie.undo", Message("rosie-tip-undo"), when(has_reverted, Target::Nothing)),
        ("rosie.action", Message("rosie-tip-action"), when(state.faces_temple(), Target::Button(Key::Confirm))),
        ("rosie.paper", Message("rosie-tip-paper"), of_kind(Kind::Paper)),
        (
            "rosie.crush",
            Message("rosie-tip-crush"),
            of_kind(Kind::Standard).or(of_kind(Kind::Magnet)).and(of_kind(Kind::Paper)),
        ),
        ("rosie.magnet", Message("rosie-tip-magnet"), of_kind(Kind::Magnet)),
        ("rosie.goo", Message("rosie-tip-goo"), of_kind(Kind::Goo)),
        ("rosie.temple", Message("rosie-tip-temple"), of_kind(Kind::Temple)),
        ("rosie.heights", Message("rosie-tip-heights"), when(state.size()[2] > 1, Target::Nothing)),
        ("rosie.tap", Message("rosie-tip-tap"), when(is_a_walk_away, Target::Board(place(state.goal())))),
        ("rosie.ghost", Message("rosie-tip-ghost"), when(is_in_the_way.is_some(), Target::Nothing)),
        ("rosie.layers", Message("rosie-tip-layers"), when(has_an_overhang, Target::Button(Key::Layers))),
    ];
    lessons.into_iter().filter_map(|(key, text, target)| Some(Tip { key, text, target: target? })).collect()
}
