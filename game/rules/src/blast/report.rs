//! A state as JSON for programs, and as a drawing for people.

use std::fmt;

use serde_json::{Map, Value, json};

use super::{Blast, ChaliceBox, Effect, Fight, Goal, Hammers, Kind, Spout};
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
    let spout = |(spout, wait): (Spout, u8)| json!({"column": spout.column, "piece": spout.piece.token(), "left": spout.count, "next_in": wait});
    let marked: Vec<_> = game.marked().map(|cell| [cell.x, cell.y]).collect();
    let fight = |fight: Fight| json!({"points": fight.points, "throws_in": fight.wait, "marked": marked});
    let hammers = game.hammers().unwrap_or_default();
    Map::from_iter([
        ("grid_width".into(), game.width().into()),
        ("grid_height".into(), game.height().into()),
        ("chamber".into(), game.chamber().into()),
        ("hammers".into(), hammers.count.into()),
        ("hammer_meter".into(), hammers.meter.into()),
        ("spouts".into(), game.spouts().map(spout).collect()),
        ("boss".into(), game.fight().map(fight).into()),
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
    let rest: String = goals.chain(boxes).chain(adventure_position(game)).collect();
    format!("{} {}{rest}", game.moves_left(), tokens(game).join(" "))
}

/// What only an adventure has, for [`position`].
fn adventure_position(game: &Blast) -> impl Iterator<Item = String> {
    let hammers =
        game.hammers().map(|Hammers { count, meter }| format!(" chamber={} hammers={count}/{meter}", game.chamber()));
    let spouts = game.spouts().map(|(spout, wait)| format!(" spout={}/{wait}", spout.count));
    let fight = game.fight().map(|fight| format!(" throw={}", fight.wait));
    hammers.into_iter().chain(spouts).chain(fight).chain(game.marked().map(|Cell { x, y }| format!(" mark={x}/{y}")))
}

impl fmt::Display for Blast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::draw_grid(f, self.width(), &tokens(self))?;
        write!(f, "moves left: {}", self.moves_left())?;
        CLASSIC_GOALS.into_iter().try_for_each(|(goal, name)| write!(f, "   {name}: {}", self.left(goal)))?;
        further_goals(self).try_for_each(|(goal, left)| write!(f, "   {}: {left}", goal.key()))?;
        if let Some(Hammers { count, meter }) = self.hammers() {
            write!(f, "\nhammers: {count}   meter: {meter} of {}", Hammers::PRICE)?;
        }
        if let chambers @ 2.. = self.chamber_sizes().len() {
            write!(f, "   board: {} of {chambers}", self.chamber() + 1)?;
        }
        for (Spout { column, piece, count, .. }, _) in self.spouts() {
            write!(f, "   spout {column}: {count} {}", piece.token())?;
        }
        self.marked().try_for_each(|Cell { x, y }| write!(f, "   marked: {x} {y}"))
    }
}
