//! A state as JSON for programs, and as a drawing for people.

use std::fmt;

use serde_json::{Map, Value, json};

use super::{Blast, Event, Goals, Item};
use crate::Cell;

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
        for (y, row) in tokens(self).chunks(self.width().into()).enumerate().rev() {
            write!(f, "{y:>2} |")?;
            row.iter().try_for_each(|token| write!(f, "{token:>4}"))?;
            writeln!(f)?;
        }
        write!(f, "   +{}\n    ", "----".repeat(self.width().into()))?;
        (0..self.width()).try_for_each(|x| write!(f, "{x:>4}"))?;
        let Goals { boxes, stones, vases } = self.goals();
        write!(f, "\nmoves left: {}   boxes: {boxes}   stones: {stones}   vases: {vases}", self.moves_left)
    }
}
