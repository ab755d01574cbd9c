//! Times each job at its usual size and at ten times that: `scripts/growth [SEED [PART OF A JOB'S NAME]]`.
//!
//! The inputs follow from the seed, which is new for each run unless one is given, so nothing can be tuned to them.

mod commands;
#[path = "../../src/download.rs"]
mod download;
mod game;
#[allow(dead_code, unused_imports)]
#[path = "../../../tests/support/harness/mod.rs"]
mod harness;
mod inputs;
#[allow(dead_code)]
#[path = "../../../tests/support/nodes.rs"]
mod nodes;
#[allow(dead_code)]
#[path = "../../../tests/support/outside.rs"]
mod outside;

use std::env;
use std::process::ExitCode;
use std::time::Duration;

use inputs::Inputs;

const MOST_GROWTH: f64 = 12.0;
/// From about here on, a player sees the window stand still.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const RUNS: usize = 5;

struct Job {
    name: &'static str,
    usual_size: usize,
    unit: &'static str,
    time: fn(&mut Inputs, usize) -> Timing,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Timing {
    total: Duration,
    /// Only of a job in the game.
    longest_frame: Option<Duration>,
}

fn main() -> ExitCode {
    let Ok(seed) = env::args().nth(1).map_or_else(|| Ok(fastrand::u64(..10_000)), |seed| seed.parse()) else {
        eprintln!("expected a seed, which is a whole number, or nothing");
        return ExitCode::from(2);
    };
    let wanted = env::args().nth(2).unwrap_or_default();
    let jobs: Vec<_> = commands::JOBS.iter().chain(game::JOBS).filter(|job| job.name.contains(&wanted)).collect();
    if jobs.is_empty() {
        eprintln!("no job has {wanted:?} in its name");
        return ExitCode::from(2);
    }
    println!("Seed {seed}\n\n| Job | Usual size | ms | At ten times, ms | Growth | Longest frame, ms |");
    println!("| --- | --- | --- | --- | --- | --- |");
    let mut are_within_limits = true;
    for job in jobs {
        let [usual, large] = medians(job, seed);
        let growth = large.total.div_duration_f64(usual.total);
        let frame = usual.longest_frame.max(large.longest_frame);
        let milliseconds = |time: Duration| format!("{:.1}", time.as_secs_f64() * 1000.0);
        let Job { name, usual_size, unit, .. } = job;
        let [usual, large] = [usual.total, large.total].map(milliseconds);
        let shown_frame = frame.map(milliseconds).unwrap_or_default();
        println!("| {name} | {usual_size} {unit} | {usual} | {large} | {growth:.1} | {shown_frame} |");
        are_within_limits &= growth <= MOST_GROWTH && frame < Some(LONGEST_FRAME);
    }
    if !are_within_limits {
        eprintln!("A job grows more than {MOST_GROWTH} times, or holds up a frame for {LONGEST_FRAME:?}.");
    }
    ExitCode::from(u8::from(!are_within_limits))
}

/// At the usual size and at ten times that. The two take turns, as a disk's speed can halve from one second to the next.
fn medians(job: &Job, seed: u64) -> [Timing; 2] {
    let runs = [(); RUNS].map(|()| [1, 10].map(|factor| (job.time)(&mut Inputs::new(seed), factor * job.usual_size)));
    [0, 1].map(|size| {
        let mut timings = runs.map(|run| run[size]);
        timings.sort();
        timings[RUNS / 2]
    })
}
