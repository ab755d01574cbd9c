use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use blastbox_rules::{Attempt, GameTask, Level, Solvable, Solver, Verdict};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::{Failure, files};

/// Positions that each thread looks at between two looks at the clock.
const WORK_PER_ROUND: u64 = 20_000;

#[derive(clap::Args)]
pub struct Solve {
    /// A level file
    file: PathBuf,
    /// Fixes all chance
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Gives up after this long
    #[arg(long, default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    time: Duration,
    /// Runs this many searches side by side
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
    /// Writes the win to this .replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let level = files::read_level(&self.file)?;
        files::refuse_to_overwrite(&self.file, self.record.as_deref())?;
        level.game().run(Search { options: self, level })
    }

    /// The searches work in rounds and the first in order wins a tie, so the answer does not depend on timing.
    fn search<G: Solvable>(&self, state: &G) -> Result<Option<Verdict<G::Move>>, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.into()).build();
        let pool = pool.map_err(|error| Failure::Message(format!("cannot start {} threads: {error}", self.threads)))?;
        let mut solvers: Vec<_> = (0..self.threads).map(|variety| state.solver(variety.into())).collect();
        let bar = if self.json { ProgressBar::hidden() } else { ProgressBar::new(100) };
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
        Ok(verdict)
    }
}

struct Search {
    options: Solve,
    level: Level,
}

impl GameTask for Search {
    type Output = Result<(), Failure>;

    fn run<G: Solvable>(self) -> Self::Output {
        let Self { options, level } = self;
        let fail = |cause: &dyn std::fmt::Display| Failure::in_file(&options.file, cause);
        let mut attempt = Attempt::<G>::start(&level, options.seed, &mut ()).map_err(|error| fail(&error))?;
        let (result, moves, summary) = match options.search(attempt.state())? {
            Some(Verdict::Solved(moves)) => ("solved", moves, "these moves win"),
            Some(Verdict::Impossible) => ("impossible", Vec::new(), "no line of play wins"),
            _ => ("unknown", Vec::new(), "no win was found in the time given"),
        };
        moves.iter().try_for_each(|&action| attempt.play(action, &mut ())).map_err(|error| fail(&error))?;

        let lines: Vec<_> = moves.iter().map(ToString::to_string).collect();
        if options.json {
            let mut report = json!({"result": result, "moves": lines});
            if let Some(score) = attempt.state().score() {
                report["score"] = score.into();
            }
            writeln!(stdout(), "{report}")?;
        } else {
            writeln!(stdout(), "{result}: {summary} with seed {}", options.seed)?;
            lines.iter().zip(1..).try_for_each(|(line, number)| writeln!(stdout(), "{number:>4}.  {line}"))?;
        }
        match &options.record {
            Some(path) if moves.is_empty() => Err(Failure::in_file(path, "not written, as there is no win to record")),
            Some(path) => files::write(path, &attempt.record().to_text()),
            None => Ok(()),
        }
    }
}
