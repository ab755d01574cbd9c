//! A year of daily puzzles: how hard each day of the week is, and how long they take to make. `cargo bench --bench dailies`

use std::error::Error;
use std::time::{Duration, Instant};

use blastbox_rules::blast::Survey;
use blastbox_rules::rosie::{Measures, Rosie};
use blastbox_rules::{Attempt, Bot, Daily, Finding, GameName, Level, Playtest, Search, Weekday};

/// What the game does in one frame.
const WORK_PER_FRAME: u64 = 15_000;
/// 2027, in days since 1970.
const YEAR: std::ops::Range<i32> = 20_819..20_819 + 365;
/// The bot's games are others than those that tuned the level.
const SEED: u64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    for &game in GameName::ALL {
        let (mut frames, mut longest, mut chores) = (Vec::new(), Duration::ZERO, Vec::new());
        let mut by_weekday = Weekday::ALL.map(|_| Vec::new());
        for daily in YEAR.map(|day| Daily { game, day }) {
            let (mut generator, mut count) = (daily.generator(), 0);
            let level = loop {
                let began = Instant::now();
                let level = generator.step(WORK_PER_FRAME);
                (longest, count) = (longest.max(began.elapsed()), count + 1);
                if let Some(level) = level {
                    break level;
                }
            };
            frames.push(count);
            by_weekday[daily.weekday() as usize].push(difficulty(daily, &level)?);
            chores.extend(Survey::of(&level, SEED, 0..1000).map(|survey| survey.measures(&level, None).chores));
        }
        frames.sort_unstable();
        let (median, most) = (frames[frames.len() / 2], frames[frames.len() - 1]);
        println!("{game}: Monday to Sunday {:.1?}", by_weekday.map(|figures| mean(&figures)));
        println!("  frames: median {median}, most {most}; the longest {longest:.1?}");
        if let Some(most) = chores.iter().copied().reduce(f64::max) {
            println!("  chores: mean {:.1}%, most {:.1}%", 100.0 * mean(&chores), 100.0 * most);
        }
    }
    Ok(())
}

/// The casual bot's percentage of wins, in Rosie the pushes and reverts of the shortest win, and in Row Match the cells.
/// A puzzle's figure of difficulty, or an error if the solver does not win it.
fn difficulty(daily: Daily, level: &Level) -> Result<f64, Box<dyn Error>> {
    let work = if level.is_for_score() { 20_000 } else { u64::MAX };
    let Some(Finding::Solution(win)) = Search::within(level, daily.seed(), work).step(u64::MAX) else {
        return Err(format!("{daily:?} is not won").into());
    };
    Ok(match daily.game {
        GameName::Rows => level.tokens().count() as f64,
        GameName::Rosie => {
            let win = Attempt::<Rosie>::resume(&win)?;
            Measures::of(win.opening(), &win.moves().collect::<Vec<_>>()).actions.into()
        }
        _ => 100.0 * Playtest::new(level, Bot::Casual, SEED).play(0..100).win_rate(),
    })
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
