//! Times the bots, the hint and the solver on one thread, on the shipped levels and on generated ones.

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use blastbox_rules::blast::{Blast, Ruleset};
use blastbox_rules::{Attempt, Bot, Difficulty, Generator, Level, Playtest, Solvable, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = Vec::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/levels/blast"))? {
        let path = file?.path();
        if path.extension().is_some_and(|ending| ending == "json") {
            levels.push(Level::read(File::open(path)?)?);
        }
    }
    println!("The shipped levels");
    measure(&levels)?;

    let generate = |seed| Generator::blast(Ruleset::Journey, Difficulty::Hard, seed).step(u64::MAX);
    println!("\nHard levels of the journey rules, generated with the seeds 0 to 49");
    measure(&(0..50).filter_map(generate).collect::<Vec<_>>())
}

fn measure(levels: &[Level]) -> Result<(), Box<dyn Error>> {
    for (bot, games) in [(Bot::Random, 20_000), (Bot::Casual, 5_000)] {
        let runs = levels.iter().map(|level| timed(|| Playtest::new(level, bot, 0).play(0..games).moves_played()));
        let (time, moves) = runs.fold((Duration::ZERO, 0), |sum, run| (sum.0 + run.0, sum.1 + run.1));
        println!("{:<28} {:.1} million moves a second", format!("{bot} bot"), moves as f64 / time.as_secs_f64() / 1e6);
    }
    report(
        "1,000 casual games",
        levels.iter().map(|level| timed(|| Playtest::new(level, Bot::Casual, 0).play(0..1000)).0),
    );

    let mut openings = Vec::new();
    for (level, seed) in levels.iter().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        openings.push(Attempt::<Blast>::start(level, seed, &mut ())?.state().clone());
    }
    report("a hint", openings.iter().map(|game| timed(|| game.adviser().step(u64::MAX)).0));
    report("a solution", openings.iter().map(|game| timed(|| game.solver(0).step(Blast::AMPLE_WORK)).0));
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed(), result)
}

fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    println!("{what:<28} median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}
