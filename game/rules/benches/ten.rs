//! The Ten by Ten solver's mean score at one second a board: `cargo bench --bench ten [FIRST COUNT]`.
//!
//! Board k is 17 by 10, and is `1 + int(rng.random() * 9)` 170 times with Python's `rng = random.Random(k)`.

use std::time::{Duration, Instant};

use blastbox_rules::ten::Ten;
use blastbox_rules::{Attempt, Level, Solvable, Solver};
use rand_mt::Mt;
use serde_json::json;

fn board(number: u32) -> Level {
    let mut twister = Mt::new_with_key([number]);
    let mut random = || {
        let (high, low) = (twister.next_u32() >> 5, twister.next_u32() >> 6);
        (f64::from(high) * 2_f64.powi(26) + f64::from(low)) / 2_f64.powi(53)
    };
    let grid: Vec<_> = (0..170).map(|_| 1 + (random() * 9.0) as u8).collect();
    let file = json!({"game": "ten", "grid_width": 17, "grid_height": 10, "grid": grid});
    Level::parse(file.to_string().as_bytes()).expect("a valid level")
}

fn score(level: &Level) -> u32 {
    let began = Instant::now();
    let mut solver = Attempt::<Ten>::start(level, 0, &mut ()).expect("a level of this game").state().solver(0);
    while began.elapsed() < Duration::from_secs(1) && solver.step(2_000).is_none() {}
    solver.best().map_or(0, |(score, _)| score)
}

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (first, count) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(20));
    let scores: Vec<_> = (first..first + count).map(|number| score(&board(number))).collect();
    println!("{scores:?}\nmean {:.2}", f64::from(scores.iter().sum::<u32>()) / f64::from(count));
}
