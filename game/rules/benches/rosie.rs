//! Times Rosie's solver on one thread: `cargo bench -p blastbox-rules --bench rosie`.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, Instant};

use blastbox_rules::rosie::{Explorer, Rosie};
use blastbox_rules::{Attempt, Level, Solvable, Solver, Verdict};

/// The goal is walled in, and the blocks can be pushed about for ever.
const ENDLESS: &str = r#"{"game": "rosie", "blocks": {"A": "standard", "B": "standard", "M": "magnet", "P": "paper"},
    "layers": [[".....#*", ".A.B.##", ".......", ".M.PP..", ".......", "...@..."]]}"#;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/levels/rosie"))?;
    let mut paths = folder.map(|file| file.map(|file| file.path())).collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
    paths.sort();

    println!("{:<26} moves  seconds  positions  a second     MB  ns a unit  longest step", "");
    for (path, number) in paths.iter().zip(1..) {
        let level = Level::read(File::open(path)?)?;
        search(&format!("{number:>2} {}", level.name().unwrap_or_default()), opening(&level)?.explorer());
    }
    let endless = opening(&Level::parse(ENDLESS.as_bytes())?)?;
    search("a hint, to its limit", endless.adviser());
    search("the solver, to its limit", endless.explorer());
    Ok(())
}

fn opening(level: &Level) -> Result<Rosie, Box<dyn Error>> {
    Ok(Attempt::<Rosie>::start(level, 0, &mut ())?.state().clone())
}

fn search(name: &str, mut explorer: Explorer) {
    let (began, mut longest) = (Instant::now(), Duration::ZERO);
    let moves = loop {
        let step_began = Instant::now();
        let verdict = explorer.step(5_000);
        longest = longest.max(step_began.elapsed());
        match verdict {
            Some(Verdict::Solved(moves)) => break moves.len().to_string(),
            Some(_) => break "-".into(),
            None => {}
        }
    };
    let (seconds, positions) = (began.elapsed().as_secs_f64(), explorer.positions());
    let (rate, megabytes) = (positions as f64 / seconds, explorer.bytes() as f64 / 1e6);
    let unit = seconds * 1e9 / explorer.work() as f64;
    println!(
        "{name:<26} {moves:>5} {seconds:>8.3} {positions:>10} {rate:>9.0} {megabytes:>6.1} {unit:>10.0} {longest:>13.1?}"
    );
}
