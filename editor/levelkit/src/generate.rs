use std::io::{Write, stdout};

use blastbox_rules::blast::Ruleset;
use blastbox_rules::{Difficulty, GameName, Generator, Weekday};

use crate::Failure;

#[derive(clap::Args)]
pub struct Generate {
    /// The game to make a level for
    game: GameName,
    /// easy, medium or hard
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
    /// Picks the level, and is the seed with which it is proven winnable
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// For Blast: classic, tnt, mixed, journey or adventure. All but classic use the further obstacles too, and measure well
    #[arg(long, value_name = "NAME")]
    ruleset: Option<Ruleset>,
    /// Makes it as a daily puzzle of this day of the week is made, by the game's best rules
    #[arg(long, value_name = "DAY", conflicts_with_all = ["difficulty", "ruleset"])]
    weekday: Option<Weekday>,
}

impl Generate {
    pub fn run(self) -> Result<(), Failure> {
        const AMPLE_WORK: u64 = 100_000_000;
        let mut generator = match (self.game, self.ruleset) {
            (game, None) => match self.weekday {
                Some(weekday) => Generator::graded(game, weekday, self.seed),
                None => Generator::new(game, self.difficulty, self.seed),
            },
            (GameName::Blast, Some(ruleset)) => Generator::blast(ruleset, self.difficulty, self.seed),
            (game, Some(_)) => {
                return Err(Failure::Message(format!("--ruleset is for blast; {game} has no rule sets")));
            }
        };
        let level = generator.step(AMPLE_WORK);
        let level = level.ok_or_else(|| Failure::Message("no level came of this seed; try another".into()))?;
        Ok(write!(stdout(), "{}", level.to_text())?)
    }
}
