use blastbox_rules::GameName;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub is_assisted: bool,
}

/// The best scores on one board. An assisted one never replaces an unaided one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    #[serde(rename = "best")]
    pub unaided: Option<u32>,
    #[serde(rename = "best_assisted")]
    pub assisted: Option<u32>,
}

impl Bests {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The unaided one first.
    pub fn scores(self) -> impl Iterator<Item = Score> {
        let score = |(points, is_assisted): (Option<u32>, bool)| Some(Score { points: points?, is_assisted });
        [(self.unaided, false), (self.assisted, true)].into_iter().filter_map(score)
    }

    /// The scores that are worth showing: an assisted score only while it is the better one.
    pub fn shown(self, game: GameName) -> impl Iterator<Item = Score> {
        let unaided = Self { assisted: None, ..self };
        self.scores().filter(move |score| !score.is_assisted || unaided.is_beaten_by(score.points, game))
    }

    /// Whether these points are better than every score so far, with or without help.
    pub fn is_beaten_by(self, points: u32, game: GameName) -> bool {
        self.scores().all(|score| is_better(points, score.points, game))
    }

    pub fn record(&mut self, score: Score, game: GameName) {
        let best = if score.is_assisted { &mut self.assisted } else { &mut self.unaided };
        if best.is_none_or(|best| is_better(score.points, best, game)) {
            *best = Some(score.points);
        }
    }

    pub fn merge(&mut self, other: Self, game: GameName) {
        for score in other.scores() {
            self.record(score, game);
        }
    }
}

fn is_better(points: u32, than: u32, game: GameName) -> bool {
    if game.counts_moves() { points < than } else { points > than }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_keeps_its_own_best() {
        for (game, expected) in [(GameName::Ten, (3, 20)), (GameName::Rosie, (2, 9))] {
            let mut bests = Bests::default();
            for (points, is_assisted) in [(9, true), (3, false), (20, true), (2, false)] {
                bests.record(Score { points, is_assisted }, game);
            }
            assert_eq!(bests.unaided.zip(bests.assisted), Some(expected));
        }
    }

    #[test]
    fn a_low_unaided_score_neither_beats_nor_hides_an_assisted_one() {
        let bests = Bests { unaided: None, assisted: Some(182) };
        assert!(!bests.is_beaten_by(4, GameName::Ten));
        let shown = |unaided| Bests { unaided: Some(unaided), ..bests }.shown(GameName::Ten).map(|it| it.points);
        assert!(shown(4).eq([4, 182]) && shown(190).eq([190]));
    }
}
