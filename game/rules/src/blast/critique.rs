//! What a level's measures say against it, in words for its designer and as one number.

use super::{Goal, Kind, Measures};

/// Past these a measure is poor.
const MOST_CHORES: f64 = 0.2;
const MOST_DRY: f64 = 0.35;
const MOST_LUCK: f64 = 0.45;
const MOST_MOVES: u16 = 40;
const LEAST_COVER: f64 = 0.25;
const LEAST_CLOSE: f64 = 0.1;
const LEAST_SKILL: f64 = 1.15;

impl Measures {
    /// A sentence for each measure that is poor.
    pub fn complaints(&self) -> Vec<String> {
        let Self { cover, move_count, chores, dry, close, luck, skill, .. } = *self;
        let complaints = [
            (chores > MOST_CHORES).then(|| format!("{} {} of the game.", chore(self.last_goal), fraction(chores))),
            (dry > MOST_DRY).then(|| format!("Nothing comes of {} of the moves.", fraction(dry))),
            (cover < LEAST_COVER)
                .then(|| format!("The board is bare: {} of it is plain cubes.", fraction(1.0 - cover))),
            (move_count > MOST_MOVES).then(|| format!("With {move_count} moves it is long.")),
            (close < LEAST_CLOSE).then(|| match self.win_rate > 0.5 {
                true => "Hardly a game is close: most are won with many moves to spare.".into(),
                false => "Hardly a game is close: most are lost by many moves.".into(),
            }),
            luck.filter(|&luck| luck > MOST_LUCK)
                .map(|_| "Luck decides it: the moves that a win needs vary widely.".into()),
            skill
                .filter(|&skill| skill < LEAST_SKILL)
                .map(|_| "Thought does not pay: the expert is hardly quicker.".into()),
        ];
        complaints.into_iter().flatten().collect()
    }

    /// The measures in a few words each, without those that are unknown.
    pub fn figures(&self) -> Vec<String> {
        let shares = [("cover", self.cover), ("chores", self.chores), ("dry", self.dry), ("close", self.close)];
        let ratios = [("luck", self.luck), ("skill", self.skill)];
        let shares = shares.map(|(name, share)| format!("{name} {:.0}%", 100.0 * share));
        let ratios = ratios.into_iter().filter_map(|(name, ratio)| Some(format!("{name} {:.2}", ratio?)));
        shares.into_iter().chain(ratios).chain(self.best_moves.map(|moves| format!("best moves {moves}"))).collect()
    }

    /// The move count, the win rate and the figures, on one line.
    pub fn summary(&self) -> String {
        format!("{} moves, won {:.0}%, {}", self.move_count, 100.0 * self.win_rate, self.figures().join(", "))
    }

    /// Lower is better. Chores weigh most, as they are what players give up on.
    pub(super) fn dullness(&self) -> f64 {
        let length = f64::from(self.move_count.saturating_sub(MOST_MOVES - 12)) / 200.0;
        self.chores + 0.5 * self.dry + 0.3 * self.luck.unwrap_or(1.0) + 0.2 * (0.5 - self.cover).max(0.0) + length
    }
}

/// The start of a sentence on what the end of a game goes into.
fn chore(goal: Option<Goal>) -> String {
    match goal {
        Some(Goal::Cubes(_) | Goal::Honey) => format!("Collecting {} on a bare board takes", plural(goal)),
        Some(Goal::Grass | Goal::Clear(Kind::IcedCube | Kind::Slime)) => {
            format!("The last of the {} takes", plural(goal))
        }
        _ => format!("The last {} take", plural(goal)),
    }
}

fn plural(goal: Option<Goal>) -> String {
    goal.map_or("pieces", Goal::plural).replace('-', " ")
}

/// The nearest share that people say in words.
fn fraction(share: f64) -> &'static str {
    const NAMED: [(f64, &str); 9] = [
        (0.2, "a fifth"),
        (0.25, "a quarter"),
        (0.33, "a third"),
        (0.4, "two fifths"),
        (0.5, "half"),
        (0.67, "two thirds"),
        (0.75, "three quarters"),
        (0.85, "most"),
        (1.0, "nearly all"),
    ];
    NAMED.into_iter().min_by(|a, b| (a.0 - share).abs().total_cmp(&(b.0 - share).abs())).map_or("", |named| named.1)
}
