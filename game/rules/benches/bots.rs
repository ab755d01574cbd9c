//! Times the bots, the hint and the solver on one thread, on each of Blast's packs and on adventures.

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use blastbox_rules::blast::{Blast, Endless};
use blastbox_rules::{Attempt, Bot, Level, Playtest, Solvable, Solver, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    for pack in ["blast", "journey"] {
        let mut levels = Vec::new();
        for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/levels").join(pack))? {
            let path = file?.path();
            if path.extension().is_some_and(|ending| ending == "json") {
                levels.push(Level::read(File::open(path)?)?);
            }
        }
        println!("\nThe pack {pack}");
        measure(&levels)?;
    }
    println!("\nEndless, where each level has one or two mechanics");
    measure(&(151..199).filter_map(|number| Endless::new(number).generator().step(u64::MAX)).collect::<Vec<_>>())?;
    println!("\nOne level with all mechanics");
    measure(&[Level::parse(include_bytes!("../../../tests/fixtures/levels/blast-adventure.json"))?])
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
    let solved: Vec<_> = openings.iter().map(|game| timed(|| game.solver(0).step(Blast::AMPLE_WORK))).collect();
    report("a solution", solved.iter().map(|(time, _)| *time));
    let wins = solved.iter().filter(|(_, verdict)| matches!(verdict, Some(Verdict::Solved(_)))).count();
    println!("{:<28} {wins} of {}", "won", solved.len());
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
