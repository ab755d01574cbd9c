//! Times the hint, the solver and the generator of Bubbles, on one thread: `cargo bench -p blastbox-rules`.

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use blastbox_rules::bubbles::Bubbles;
use blastbox_rules::{Attempt, Difficulty, GameName, Generator, Level, Solvable, Solver};

const SEEDS: u64 = 20;
/// The work that a caller asks for at a time.
const PORTION: u64 = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let mut openings = Vec::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/levels/bubbles"))? {
        let path = file?.path();
        if path.extension().is_some_and(|ending| ending == "json") {
            let level = Level::read(File::open(path)?)?;
            for seed in 0..SEEDS {
                openings.push(Attempt::<Bubbles>::start(&level, seed, &mut ())?.state().clone());
            }
        }
    }

    report("a hint", openings.iter().map(Bubbles::adviser), |adviser| adviser.step(PORTION));
    report("a solution", openings.iter().map(|game| game.solver(0)), |solver| solver.step(PORTION));
    let generators = (0..SEEDS).map(|seed| Generator::new(GameName::Bubbles, Difficulty::Hard, seed));
    report("a hard level", generators, |generator| generator.step(PORTION));
    Ok(())
}

/// Steps each search until it answers.
fn report<S, T>(what: &str, searches: impl Iterator<Item = S>, step: impl Fn(&mut S) -> Option<T>) {
    let (mut times, mut work) = (Vec::new(), 0);
    for mut search in searches {
        let began = Instant::now();
        work += PORTION;
        while black_box(step(&mut search)).is_none() {
            work += PORTION;
        }
        times.push(began.elapsed());
    }
    times.sort();
    let unit = times.iter().map(|time| time.as_secs_f64()).sum::<f64>() * 1e6 / work as f64;
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{what:<14} median {median:.1?}, worst {worst:.1?}, {unit:.2} µs a unit of work");
}
