use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use blastbox_rules::{Attempt, GameTask, Level, Record, Solvable, Solver, Verdict};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::{Failure, output, reader, threads};

/// Positions that each thread looks at between two looks at the clock.
const WORK_PER_ROUND: u64 = 20_000;

#[derive(clap::Args)]
pub struct Solve {
    /// A level file
    file: PathBuf,
    #[command(flatten)]
    reading: reader::Options,
    /// Fixes all chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Gives up after this long
    #[arg(long, default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    time: Duration,
    /// Runs this many searches side by side
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = threads::parser())]
    threads: u16,
    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
    /// Writes the win or the best game to this .replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let level = self.reading.level(&self.file)?;
        output::check(self.record.as_deref(), output::Kind::Replay)?;
        let search =
            Search { level: &level, seed: self.seed, time: self.time, threads: self.threads, is_quiet: self.json };
        let Answer { result, summary, moves, score, no_win_within, win } = search.answer()?;
        if self.json {
            let mut answer = json!({"result": result, "moves": moves});
            for (key, number) in [("score", score), ("no_win_within", no_win_within)] {
                number.inspect(|&number| answer[key] = number.into());
            }
            writeln!(stdout(), "{answer}")?;
        } else {
            writeln!(stdout(), "{result}: {summary} with seed {}", self.seed)?;
            moves.iter().zip(1..).try_for_each(|(line, number)| writeln!(stdout(), "{number:>4}.  {line}"))?;
        }
        match (&self.record, win) {
            (Some(path), Some(win)) => output::write(path, &win.to_text()),
            (Some(path), None) => Err(Failure::in_file(path, "not written, as there is no win to record")),
            (None, _) => Ok(()),
        }
    }
}

pub struct Search<'a> {
    pub level: &'a Level,
    pub seed: u64,
    pub time: Duration,
    pub threads: u16,
    pub is_quiet: bool,
}

pub struct Answer {
    result: &'static str,
    summary: String,
    moves: Vec<String>,
    score: Option<u32>,
    no_win_within: Option<u32>,
    pub win: Option<Record>,
}

struct Finding<M> {
    /// `None` if the time ran out.
    verdict: Option<Verdict<M>>,
    no_win_within: Option<u32>,
}

impl Search<'_> {
    pub fn answer(self) -> Result<Answer, Failure> {
        self.level.game().run(self)
    }

    /// The searches work in rounds and the first in order wins a tie, so a win does not depend on timing.
    fn finding<G: Solvable>(&self, state: &G) -> Result<Finding<G::Move>, Failure> {
        let mut solvers = solvers(state, self.threads);
        let pool = threads::pool(Some(solvers.len() as u16))?;
        let bar = if self.is_quiet { ProgressBar::hidden() } else { ProgressBar::new(100) };
        let began = Instant::now();
        let verdict = loop {
            let answers: Vec<_> = pool.install(|| solvers.par_iter_mut().map(|one| one.step(WORK_PER_ROUND)).collect());
            let verdict = answers.into_iter().flatten().next();
            if verdict.is_some() || began.elapsed() >= self.time {
                break verdict;
            }
            bar.set_position((100.0 * began.elapsed().div_duration_f64(self.time)) as u64);
        };
        bar.finish_and_clear();
        let best = || solvers.iter().rev().filter_map(Solver::best).max_by_key(|&(score, _)| score);
        Ok(Finding {
            verdict: verdict.or_else(|| best().map(|(_, moves)| Verdict::Best(moves))),
            no_win_within: solvers.iter().filter_map(Solver::no_win_within).max(),
        })
    }
}

fn solvers<G: Solvable>(state: &G, threads: u16) -> Vec<impl Solver<G::Move> + Send + use<G>> {
    (0..if G::HAS_VARIETIES { threads } else { 1 }).map(|variety| state.solver(variety.into())).collect()
}

impl GameTask for Search<'_> {
    type Output = Result<Answer, Failure>;

    fn run<G: Solvable>(self) -> Self::Output {
        let fail = |cause: &dyn std::fmt::Display| Failure::Message(cause.to_string());
        let mut attempt = Attempt::<G>::start(self.level, self.seed, &mut ()).map_err(|error| fail(&error))?;
        let Finding { verdict, no_win_within } = self.finding(attempt.state())?;
        let no_win_within = no_win_within.filter(|_| matches!(verdict, None | Some(Verdict::Unknown)));
        let (result, summary, moves) = match (verdict, no_win_within) {
            (Some(Verdict::Solved(moves)), _) => ("solved", "these moves win".into(), moves),
            (Some(Verdict::Best(moves)), _) => ("best", "the best game found".into(), moves),
            (Some(Verdict::Impossible), _) => ("impossible", "no line of play wins".into(), Vec::new()),
            (_, Some(depth)) => ("unknown", format!("no win within {depth} moves"), Vec::new()),
            (Some(_), None) => ("unknown", "the search ended at its own limit, without a win".into(), Vec::new()),
            (None, None) => ("unknown", "no win was found in the time given".into(), Vec::new()),
        };
        moves.iter().try_for_each(|&action| attempt.play(action, &mut ())).map_err(|error| fail(&error))?;
        let (record, moves) = (attempt.record(), moves.iter().map(ToString::to_string).collect());
        let score = record.score();
        let summary = score.iter().fold(summary, |summary, score| format!("{summary}, for a score of {score}"));
        Ok(Answer { result, summary, moves, score, no_win_within, win: Some(record).filter(Record::is_success) })
    }
}

#[cfg(test)]
mod tests {
    use blastbox_rules::blast::Blast;
    use blastbox_rules::rosie::Rosie;

    use super::*;

    fn searches_on_eight_threads<G: Solvable>(file: &str) -> usize {
        let level = Level::parse(file.as_bytes()).unwrap();
        solvers(Attempt::<G>::start(&level, 0, &mut ()).unwrap().state(), 8).len()
    }

    #[test]
    fn more_threads_do_not_multiply_rosies_memory() {
        assert_eq!(searches_on_eight_threads::<Rosie>(include_str!("../../../data/levels/rosie/level_01.json")), 1);
        assert_eq!(searches_on_eight_threads::<Blast>(include_str!("../../../data/levels/blast/level_01.json")), 8);
    }
}
