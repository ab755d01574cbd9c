//! A state as JSON for programs, and as a drawing for people.

use std::fmt;

use serde_json::{Map, Value, json};

use super::{Blast, Event, Goals, Item};
use crate::{Cell, notation};

const HOLE: &str = ".";

pub fn tokens(game: &Blast) -> Vec<&'static str> {
    Cell::all(game.width(), game.height()).map(|cell| game.item(cell).map_or(HOLE, Item::token)).collect()
}

pub fn json(game: &Blast, events: &[Event]) -> Map<String, Value> {
    let Goals { boxes, stones, vases } = game.goals();
    let mut badges: Vec<_> = game.badges().map(|cell| cell.y * game.width() + cell.x).collect();
    badges.sort_unstable();
    Map::from_iter([
        ("moves_left".into(), game.moves_left.into()),
        ("grid".into(), tokens(game).into()),
        ("goals".into(), json!({"bo": boxes, "s": stones, "v": vases})),
        ("badges".into(), badges.into()),
        ("shuffled".into(), events.contains(&Event::Shuffled).into()),
    ])
}

impl fmt::Display for Blast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::draw_grid(f, self.width(), &tokens(self))?;
        let Goals { boxes, stones, vases } = self.goals();
        write!(f, "moves left: {}   boxes: {boxes}   stones: {stones}   vases: {vases}", self.moves_left)
    }
}
