//! A state as JSON for programs, and as a drawing for people.

use std::fmt;

use serde_json::{Map, Value, json};

use super::{Blast, ChaliceBox, Effect, Goal, Kind};
use crate::{Cell, notation};

/// The goals that every report has, whether or not the level asks for them.
const CLASSIC_GOALS: [(Goal, &str); 3] =
    [(Goal::Clear(Kind::Box), "boxes"), (Goal::Clear(Kind::Stone), "stones"), (Goal::Clear(Kind::Vase), "vases")];

fn tokens(game: &Blast) -> Vec<&'static str> {
    Cell::all(game.width(), game.height()).map(|cell| game.tile(cell).token()).collect()
}

fn further_goals(game: &Blast) -> impl Iterator<Item = (Goal, u32)> {
    game.goals_left().filter(|(goal, _)| CLASSIC_GOALS.iter().all(|(classic, _)| classic != goal))
}

/// In the order of a level file.
fn chalice_boxes(game: &Blast) -> Vec<ChaliceBox> {
    let mut boxes: Vec<_> = game.chalice_boxes().collect();
    boxes.sort_by_key(|chalices| (chalices.cell.y, chalices.cell.x));
    boxes
}

pub fn json(game: &Blast, effects: &[Effect]) -> Map<String, Value> {
    let goals = CLASSIC_GOALS.into_iter().map(|(goal, _)| (goal, game.left(goal))).chain(further_goals(game));
    let mut badges: Vec<_> = game.badges().map(|cell| cell.y * game.width() + cell.x).collect();
    badges.sort_unstable();
    let chalices =
        |ChaliceBox { cell, is_open, left }| json!({"cell": [cell.x, cell.y], "open": is_open, "left": left});
    Map::from_iter([
        ("moves_left".into(), game.moves_left().into()),
        ("grid".into(), tokens(game).into()),
        ("goals".into(), goals.map(|(goal, left)| (goal.key(), left)).collect()),
        ("badges".into(), badges.into()),
        ("shuffled".into(), effects.contains(&Effect::Shuffled).into()),
        ("ruleset".into(), game.ruleset().as_str().into()),
        ("chalices".into(), chalice_boxes(game).into_iter().map(chalices).collect()),
    ])
}

/// The position as text. Records store a checksum of this text, so its form never changes.
pub fn position(game: &Blast) -> String {
    let goals = further_goals(game).map(|(goal, left)| format!(" {}={left}", goal.key()));
    let boxes = chalice_boxes(game).into_iter().map(|chalices| format!(" {}/{}", chalices.is_open, chalices.left));
    format!("{} {}{}", game.moves_left(), tokens(game).join(" "), goals.chain(boxes).collect::<String>())
}

impl fmt::Display for Blast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::draw_grid(f, self.width(), &tokens(self))?;
        write!(f, "moves left: {}", self.moves_left())?;
        CLASSIC_GOALS.into_iter().try_for_each(|(goal, name)| write!(f, "   {name}: {}", self.left(goal)))?;
        further_goals(self).try_for_each(|(goal, left)| write!(f, "   {}: {left}", goal.key()))
    }
}
