//! How long a daily puzzle takes to make, and the longest that it holds up one frame: `cargo bench --bench dailies`.

use std::time::{Duration, Instant};

use blastbox_rules::{Daily, GameName};

/// What the game does in one frame.
const WORK_PER_FRAME: u64 = 15_000;

fn main() {
    println!("over a year   most frames   longest frame");
    for &game in GameName::ALL {
        let (mut most_frames, mut longest) = (0, Duration::ZERO);
        for day in 20_812..20_812 + 365 {
            let mut generator = Daily { game, day }.generator();
            let frames = (1..).find(|_| {
                let began = Instant::now();
                let level = generator.step(WORK_PER_FRAME);
                longest = longest.max(began.elapsed());
                level.is_some()
            });
            most_frames = most_frames.max(frames.unwrap_or(u32::MAX));
        }
        println!("{game:<13} {most_frames:>11} {longest:>15.1?}");
    }
}
