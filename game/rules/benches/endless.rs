//! How long an Endless level takes to make, and the longest that it holds up one frame: `cargo bench --bench endless`.

use std::time::{Duration, Instant};

use blastbox_rules::blast::Endless;

/// What the game does in one frame.
const WORK_PER_FRAME: u64 = 15_000;

fn main() {
    let (mut frames, mut times) = (Vec::new(), Vec::<Duration>::new());
    for number in 151..=650 {
        let (mut generator, before) = (Endless::new(number).generator(), times.len());
        loop {
            let began = Instant::now();
            let level = generator.step(WORK_PER_FRAME);
            times.push(began.elapsed());
            if level.is_some() {
                break;
            }
        }
        frames.push(times.len() - before);
    }
    frames.sort_unstable();
    times.sort_unstable();
    let [median, nineteen_of_twenty, most] = [50, 95, 100].map(|percent| frames[(frames.len() - 1) * percent / 100]);
    println!("frames a level: median {median}, 95th percentile {nineteen_of_twenty}, most {most}");
    println!("work a frame: median {:.1?}, longest {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}
