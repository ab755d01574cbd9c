//! The lines of "How to play". An obstacle has one if the message `blast-rule-TOPIC` exists.

use blastbox_rules::Colour::{Blue, Green, Red};
use blastbox_rules::blast::{Kind, Piece};

use super::items::{
    self, BELT, CHALICE, GRASS, HAMMER, HONEY, ICE, MARK, PRISM_BADGE, ROCKET_BADGE, SPOUT, THICK_GRASS, TNT_BADGE,
};
use crate::games::{Illustration, Rule};
use crate::render::Sprite;
use crate::text::Message;

/// All that a classic level needs comes first.
pub fn rules() -> Vec<Rule> {
    let [rocket, upright_rocket, tnt] =
        [Kind::RowRocket, Kind::ColumnRocket, Kind::Tnt].map(|kind| picture(kind.piece()));
    let prism = |colour| picture(Kind::Prism.in_colour(colour));
    let badge = |colour, pose| Illustration::Item(items::kind(Piece::cube(colour)), pose);
    let obstacles = |are_classic| {
        Kind::ALL.iter().copied().filter(move |kind| kind.piece().is_classic() == are_classic).filter_map(obstacle)
    };
    let mut rules = vec![
        Rule::new(Message("blast-rule-tap"), [picture(Piece::cube(Red)); 2]),
        Rule::new(Message("blast-rule-rocket"), [badge(Blue, ROCKET_BADGE), rocket]),
        Rule::new(Message("blast-rule-combo"), [rocket, upright_rocket]),
    ];
    rules.extend(obstacles(true));
    rules.extend([
        Rule::new(Message("blast-rule-tnt"), [badge(Green, TNT_BADGE), tnt]),
        Rule::new(Message("blast-rule-prism"), [badge(Red, PRISM_BADGE), prism(Red)]),
        Rule::new(Message("blast-rule-prism-combo"), [prism(Blue), tnt]),
    ]);
    rules.push(Rule::of_items(Message("blast-rule-grass"), [GRASS, THICK_GRASS]));
    rules.extend(obstacles(false));
    rules.extend([
        Rule::of_items(Message("blast-rule-mark"), [MARK]),
        Rule::of_items(Message("blast-rule-belt"), [BELT]),
        Rule::of_items(Message("blast-rule-spout"), [SPOUT]),
        Rule::new(Message("blast-rule-chambers"), [Illustration::Sprite(Sprite::ChamberDoor)]),
        Rule::of_items(Message("blast-rule-hammer"), [HAMMER]),
    ]);
    rules
}

fn obstacle(kind: Kind) -> Option<Rule> {
    let text = Message::find(&format!("blast-rule-{}", kind.spec().topic?))?;
    let first = picture(kind.piece());
    Some(match kind {
        Kind::Balloon => Rule::new(text, [first, picture(Kind::ColouredBalloon.in_colour(Green))]),
        Kind::Key => Rule::new(text, [first, picture(Kind::Gate.piece())]),
        Kind::Boss => Rule::new(text, [first]),
        Kind::IcedCube => Rule::of_items(text, [ICE]),
        Kind::Hive => Rule::new(text, [first, Illustration::item(HONEY)]),
        Kind::ChaliceBox => Rule::of_items(text, [CHALICE]),
        _ => Rule::new(text, [first].into_iter().chain(kind.pieces().skip(1).last().map(picture))),
    })
}

fn picture(piece: Piece) -> Illustration {
    Illustration::Item(items::kind(piece), items::pose(piece))
}
