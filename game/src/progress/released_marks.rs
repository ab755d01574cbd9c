//! Gives stars to saves that have only best scores, by the marks that the shipped levels had when those were written.

use std::collections::HashMap;
use std::sync::LazyLock;

use blastbox_rules::{GameName, Marks};
use serde::Deserialize;
use serde_json::Value;

use super::{Bests, Grading, endless_number};

static TABLE: LazyLock<HashMap<&str, (GameName, Marks)>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let [board, game, two, three] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some((board, (game.parse().ok()?, Marks { two: two.parse().ok()?, three: three.parse().ok()? })))
    };
    include_str!("released_marks.txt").lines().filter_map(row).collect()
});

/// The marks that the shipped board with this fingerprint had.
pub fn of(board: &str) -> Option<Marks> {
    TABLE.get(board).map(|&(_, marks)| marks)
}

/// Takes progress from version 1 to version 2. The stars of other boards are counted when their pack is opened.
pub fn add_stars(progress: &mut Value) {
    let stars_of = |stem: &str, level: &Value| {
        let (game, grading) = match endless_number(stem) {
            // Endless had other boards then, which cannot be made again. Such a win gets the most that it can have had.
            Some(_) => (GameName::Blast, Grading::Unmarked),
            None => TABLE.get(level["board"].as_str()?).map(|&(game, marks)| (game, Grading::Marks(marks)))?,
        };
        Some(grading.best_stars(Bests::deserialize(level).ok()?, game))
    };
    let levels = progress.get_mut("levels").and_then(Value::as_object_mut);
    for (stem, level) in levels.into_iter().flatten() {
        if let Some(stars) = stars_of(stem, level) {
            level["stars"] = stars.into();
        }
    }
}
