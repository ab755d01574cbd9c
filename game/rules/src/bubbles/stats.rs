use serde_json::{Value, json};

use super::landing::Impact;
use crate::Colour;

/// How well a game has been played. A shot's removals are all that it popped and dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// The most removals of one shot.
    pub best_combo: u32,
    /// The colour of the first shot to reach the best combo.
    pub lucky_colour: Option<Colour>,
    /// The most specials that one shot fired.
    pub best_chain: u32,
    /// The longest run of hits.
    pub best_streak: u32,
    /// Every shot.
    pub shots: u32,
    /// The shots that removed something.
    pub hits: u32,
    streak: u32,
}

impl Stats {
    /// The share of shots that were hits, to the nearest whole per cent.
    pub fn accuracy_percent(&self) -> u32 {
        (100.0 * f64::from(self.hits) / f64::from(self.shots.max(1))).round() as u32
    }

    pub(super) fn misses(&self) -> u32 {
        self.shots - self.hits
    }

    pub(super) fn count(&mut self, colour: Colour, impact: Impact) {
        let is_hit = impact.removed > 0;
        self.shots += 1;
        self.hits += u32::from(is_hit);
        self.streak = if is_hit { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.best_chain = self.best_chain.max(impact.fired);
        if impact.removed > self.best_combo {
            self.best_combo = impact.removed;
            self.lucky_colour = Some(colour);
        }
    }

    pub(super) fn report(&self) -> Value {
        json!({
            "best_combo": self.best_combo,
            "lucky_color": self.lucky_colour.map(Colour::token),
            "best_chain": self.best_chain,
            "best_streak": self.best_streak,
            "shots": self.shots,
            "hits": self.hits,
        })
    }
}
