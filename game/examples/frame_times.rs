//! Times the frames of the busiest combo in a real window: `cargo run --release --example frame_times [WIDTH HEIGHT]`.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, io};

use blastbox::{Blastbox, Launch, Platform, Start, Storage};
use blastbox_rules::blast::Blast;
use blastbox_rules::{Attempt, Level};
use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::dpi::PhysicalSize;
use fyrox::event_loop::EventLoop;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContext};
use fyrox::window::WindowAttributes;

/// Counted from the first frame of the game: the replay makes its move, and its debris has gone.
const COMBO: std::ops::Range<f32> = 1.3..2.9;

fn main() -> Result<(), Box<dyn Error>> {
    let side = |index, default| env::args().nth(index).map_or(Ok(default), |side| side.parse::<u32>());
    let size = PhysicalSize::new(side(1, 1080)?, side(2, 1920)?);
    let mut attempt = Attempt::<Blast>::start(&busiest_level()?, 0, &mut ())?;
    attempt.play("4 5".parse()?, &mut ())?;

    let mut launch = Launch::default();
    launch.start = Start::Replay(Box::new(attempt.record()));
    let window = WindowAttributes::default().with_inner_size(size);
    let mut executor = blastbox::executor(EventLoop::new()?, window, Blastbox::new(Bench(Instant::now()), launch))?;
    executor.add_plugin(Stopwatch::default());
    executor.run();
    Ok(())
}

/// A full-size board whose combo sets off a rocket in every other row, and so breaks everything at once.
fn busiest_level() -> Result<Level, Box<dyn Error>> {
    let token = |index: usize| match (index % 10, index / 10) {
        (4, 5) | (3, _) => "hro",
        (_, 0..3) => "bo",
        _ => "rand",
    };
    let grid: Vec<_> = (0..120).map(token).collect();
    let file = serde_json::json!({"grid_width": 10, "grid_height": 12, "move_count": 9, "grid": grid});
    Ok(Level::parse(file.to_string().as_bytes())?)
}

/// A platform that keeps no saves.
struct Bench(Instant);

impl Storage for Bench {
    fn read(&mut self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

impl Platform for Bench {
    fn storage(&mut self) -> &mut dyn Storage {
        self
    }

    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn fresh_seed(&mut self) -> u64 {
        0
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect)]
struct Stopwatch {
    /// When each frame was about to be drawn, and how long its plugins, scripts and canvas took.
    #[visit(skip)]
    #[reflect(hidden)]
    frames: Vec<(Instant, Duration)>,
}

impl Plugin for Stopwatch {
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        if context.user_interfaces.iter().next().is_none() {
            return Ok(());
        }
        let spent = context.performance_statistics;
        self.frames.push((Instant::now(), spent.plugins_time + spent.scripts_time + spent.ui_time));
        let age = |time: Instant| (time - self.frames[0].0).as_secs_f32();
        if age(Instant::now()) > COMBO.end && !context.loop_controller.exiting() {
            let combo = || self.frames.windows(2).filter(|pair| COMBO.contains(&age(pair[0].0)));
            report("whole frame", combo().map(|pair| pair[1].0 - pair[0].0).collect());
            report("update", combo().map(|pair| pair[0].1).collect());
            context.loop_controller.exit();
        }
        Ok(())
    }
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    if let Some(worst) = times.last() {
        println!("{what:<12} median {:>8.2?}   worst {worst:>8.2?}   ({} frames)", times[times.len() / 2], times.len());
    }
}
