//! The player's best moments in each game.

use std::collections::BTreeMap;

use blastbox_rules::{Facts, GameName};
use serde::{Deserialize, Serialize};

use crate::storage::Document;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moments {
    games: BTreeMap<String, Facts>,
}

impl Moments {
    pub fn of(&self, game: GameName) -> Facts {
        self.games.get(game.as_str()).copied().unwrap_or_default()
    }

    pub fn add(&mut self, game: &str, facts: Facts) {
        let best = self.games.entry(game.to_owned()).or_default();
        *best = best.merge(facts);
    }
}

#[derive(Clone, Copy)]
pub struct MomentsFile;

impl Document for MomentsFile {
    type Data = Moments;
    const ONLY_GROWS: bool = true;

    fn name(&self) -> String {
        "moments.json".into()
    }

    fn merge(&self, stored: &mut Moments, _: Option<&Moments>, later: Moments) {
        for (game, facts) in later.games {
            stored.add(&game, facts);
        }
    }
}
