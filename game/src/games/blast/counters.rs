//! When each goal's counter is seen to change, and what flies to it.

use blastbox_rules::blast::{Goal, Kind};

use crate::animation::Time;
use crate::render::Vec2;

pub const FLIGHT_TIME: Time = 0.55;
/// Things that are collected together set out this long after each other, up to a limit.
const STAGGER: Time = 0.035;
const MOST_STAGGERED: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub goal: Goal,
    /// By how much the counter changes.
    pub step: i32,
    /// When the counter changes.
    pub time: Time,
    /// Where on the board something sets out for the counter, and when it appears there.
    pub flight: Option<(Vec2, Time)>,
}

#[derive(Clone, Debug, Default)]
pub struct Counters {
    pub counts: Vec<Count>,
}

impl Counters {
    /// What is collected flies to its counter. What is broken counts at once.
    pub fn score(&mut self, goal: Goal, time: Time, from: Vec2) {
        if matches!(goal, Goal::Cubes(_) | Goal::Clear(Kind::Duck | Kind::Key) | Goal::Honey | Goal::Chalices) {
            let together = self.of(goal).filter(|count| count.flight.is_some_and(|(_, since)| since == time)).count();
            let arrives = time + STAGGER * together.min(MOST_STAGGERED) as Time + FLIGHT_TIME;
            self.counts.push(Count { goal, step: -1, time: arrives, flight: Some((from, time)) });
        } else {
            self.counts.push(Count { goal, step: -1, time, flight: None });
        }
    }

    pub fn spread(&mut self, time: Time) {
        self.counts.push(Count { goal: Goal::Clear(Kind::Slime), step: 1, time, flight: None });
    }

    /// Forgets the changes that have been seen. The others still come, under the next move.
    pub fn forget_the_past(&mut self, now: Time) {
        self.counts.retain(|count| now < count.time);
    }

    /// What the counter of a goal shows, given what is left once the move is over.
    pub fn shown(&self, goal: Goal, left: u32, now: Time) -> u32 {
        left.saturating_add_signed(-self.of(goal).filter(|count| count.time > now).map(|count| count.step).sum::<i32>())
    }

    /// When a goal's counter last changed, as of a moment.
    pub fn changed(&self, goal: Goal, now: Time) -> Option<Time> {
        self.of(goal).map(|count| count.time).filter(|&time| time <= now).reduce(Time::max)
    }

    fn of(&self, goal: Goal) -> impl Iterator<Item = &Count> {
        self.counts.iter().filter(move |count| count.goal == goal)
    }
}
