use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use blastbox_rules::{Attempt, GameTask, Level, Record, Solvable, Solver, Verdict};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::{Failure, files, threads};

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
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = threads::parser())]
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
        let search =
            Search { level: &level, seed: self.seed, time: self.time, threads: self.threads, is_quiet: self.json };
        let Answer { result, summary, moves, win } = search.answer()?;
        if self.json {
            writeln!(stdout(), "{}", json!({"result": result, "moves": moves}))?;
        } else {
            writeln!(stdout(), "{result}: {summary} with seed {}", self.seed)?;
            moves.iter().zip(1..).try_for_each(|(line, number)| writeln!(stdout(), "{number:>4}.  {line}"))?;
        }
        match (&self.record, win) {
            (Some(path), Some(win)) => files::write(path, win.to_text()),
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
    summary: &'static str,
    moves: Vec<String>,
    pub win: Option<Record>,
}

impl Search<'_> {
    pub fn answer(self) -> Result<Answer, Failure> {
        self.level.game().run(self)
    }

    /// The searches work in rounds and the first in order wins a tie, so the answer does not depend on timing.
    fn verdict<G: Solvable>(&self, state: &G) -> Result<Option<Verdict<G::Move>>, Failure> {
        let pool = threads::pool(Some(self.threads))?;
        let mut solvers: Vec<_> = (0..self.threads).map(|variety| state.solver(variety.into())).collect();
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
        Ok(verdict)
    }
}

impl GameTask for Search<'_> {
    type Output = Result<Answer, Failure>;

    fn run<G: Solvable>(self) -> Self::Output {
        let fail = |cause: &dyn std::fmt::Display| Failure::Message(cause.to_string());
        let mut attempt = Attempt::<G>::start(self.level, self.seed, &mut ()).map_err(|error| fail(&error))?;
        let no_win = |result, summary| Answer { result, summary, moves: Vec::new(), win: None };
        Ok(match self.verdict(attempt.state())? {
            Some(Verdict::Solved(moves)) => {
                moves.iter().try_for_each(|&action| attempt.play(action, &mut ())).map_err(|error| fail(&error))?;
                let moves = moves.iter().map(ToString::to_string).collect();
                Answer { result: "solved", summary: "these moves win", moves, win: Some(attempt.record()) }
            }
            Some(Verdict::Impossible) => no_win("impossible", "no line of play wins"),
            _ => no_win("unknown", "no win was found in the time given"),
        })
    }
}
