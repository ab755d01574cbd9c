//! Plays a bot's games on several threads.

use blastbox_rules::blast::{Measures, Survey};
use blastbox_rules::{Bot, Level, Playtest, Tally};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::{Failure, threads};

/// The options that `playtest` and `tune` share.
#[derive(clap::Args)]
pub struct Options {
    /// random, casual or expert
    #[arg(long, default_value_t)]
    pub bot: Bot,
    /// Games for each level [default: 1000 for playtest and 4000 for tune; a twentieth of that for the expert]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    games: Option<u64>,
    /// Fixes all chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// The results are the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads::parser())]
    threads: Option<u16>,
}

pub struct Series {
    pool: rayon::ThreadPool,
    games: u64,
    /// Games that a thread plays between two looks at what is left to do.
    batch: u64,
}

impl Options {
    pub fn series(&self, usual_games: u64) -> Result<Series, Failure> {
        let (usual_games, batch) = if self.bot == Bot::Expert { (usual_games / 20, 1) } else { (usual_games, 250) };
        Ok(Series { pool: threads::pool(self.threads)?, games: self.games.unwrap_or(usual_games), batch })
    }
}

impl Series {
    pub fn play(&self, playtest: Playtest, is_quiet: bool) -> Tally {
        self.play_in_batches(playtest, self.games, self.batch, is_quiet)
    }

    /// Enough games of another bot to set beside the series' own, without holding it up.
    pub fn sample(&self, level: &Level, bot: Bot, seed: u64) -> Tally {
        let games = if self.batch == 1 { 1000 } else { self.games.min(1000) };
        let (games, batch) = if bot == Bot::Expert { (games.div_ceil(50), 1) } else { (games, 250) };
        self.play_in_batches(Playtest::new(level, bot, seed), games, batch, true)
    }

    /// A Blast level's measures, from the series' first games. `None` for another game.
    pub fn measure(&self, level: &Level, seed: u64) -> Option<Measures> {
        let games = self.games.min(Survey::GAMES);
        let batches = (0..games.div_ceil(self.batch)).into_par_iter();
        let survey = |batch: u64| Survey::of(level, seed, batch * self.batch..games.min((batch + 1) * self.batch));
        let survey = self.pool.install(|| batches.map(survey).try_reduce(Survey::default, |a, b| Some(a.merge(b))))?;
        let (ample, expert_games) = (Survey::with_ample_moves(level), survey.expert_games(self.games));
        let expert = self.play_in_batches(Playtest::new(&ample, Bot::Expert, seed), expert_games, 1, true);
        Some(survey.measures(level, Some(&expert)))
    }

    fn play_in_batches(&self, playtest: Playtest, games: u64, size: u64, is_quiet: bool) -> Tally {
        let bar = if is_quiet { ProgressBar::hidden() } else { ProgressBar::new(games) };
        let play_batch = |batch: usize| {
            let first = batch as u64 * size;
            let tally = playtest.play(first..games.min(first + size));
            bar.inc(tally.games());
            tally
        };
        let batches = (0..games.div_ceil(size) as usize).into_par_iter().with_max_len(4);
        let tally = self.pool.install(|| batches.map(play_batch).reduce(Tally::default, Tally::merge));
        bar.finish_and_clear();
        tally
    }
}
