//! Measures all levels of a pack on other threads, and remembers each result by its level's fingerprint.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, channel};

use blastbox_rules::{Bot, GameName, Level, Playtest};

use crate::jobs::{self, IsStale, Job};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// The casual bot's.
    WinRate(f64),
    MeanScore(f64),
    /// In a game without bots. `None` if no win was found.
    FewestMoves(Option<usize>),
}

impl Measure {
    fn of(level: &Level, is_stale: IsStale) -> Self {
        let playtest = Playtest::new(level, Bot::Casual, 0);
        if !playtest.has_bots() {
            return Self::FewestMoves(jobs::solve(level, None, is_stale).map(|win| win.move_count()));
        }
        // A game of Blast takes a fraction of the time of any other.
        let tally = playtest.play(0..if level.game() == GameName::Blast { 1000 } else { 200 });
        if level.is_for_score() { Self::MeanScore(tally.mean_score()) } else { Self::WinRate(tally.win_rate()) }
    }
}

/// A level's measure, with the fingerprint of its level.
type Measured = (String, Measure);

#[derive(Default)]
pub struct Survey {
    known: HashMap<String, Measure>,
    running: Option<(Job<()>, Receiver<Measured>)>,
    /// How many levels it has measured in all.
    pub measured: usize,
}

impl Survey {
    pub fn get(&self, fingerprint: &str) -> Option<Measure> {
        self.known.get(fingerprint).copied()
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Measures those that it does not know yet, instead of whatever it was doing.
    pub fn ask(&mut self, mut levels: Vec<Level>) {
        self.collect();
        levels.retain(|level| !self.known.contains_key(&level.fingerprint()));
        let (sender, results) = channel();
        let work = move |is_stale: IsStale| {
            jobs::share_out(&levels, is_stale, |level| {
                let measure = Measure::of(level, is_stale);
                // A search that was cut short has measured nothing.
                !is_stale() && sender.send((level.fingerprint(), measure)).is_ok()
            });
        };
        self.running = Some((Job::start(work), results));
    }

    /// Takes in the new results, and says whether there is any news.
    pub fn collect(&mut self) -> bool {
        let Some((job, results)) = &self.running else { return false };
        let (is_done, before) = (job.poll().is_some(), self.measured);
        for (fingerprint, measure) in results.try_iter() {
            self.known.insert(fingerprint, measure);
            self.measured += 1;
        }
        self.running.take_if(|_| is_done).is_some() || self.measured > before
    }
}
