//! The Journey's levels, their curve, and the Endless ones that follow them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use blastbox_rules::blast::{Blast, Endless, Ruleset};
use blastbox_rules::{Attempt, Bot, Level, Manifest, Playtest, Rating};

use crate::shipped::{is_solved, pack, win_rate};

static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| pack("journey").0);
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| pack("journey").1);

fn opening(level: &Level) -> Blast {
    Attempt::<Blast>::start(level, 0, &mut ()).unwrap().state().clone()
}

fn goals(level: &Level) -> Vec<&'static str> {
    opening(level).goals_left().map(|(goal, _)| goal.key()).collect()
}

fn mean(rates: &[f64], numbers: RangeInclusive<usize>) -> f64 {
    let rates = &rates[numbers.start() - 1..*numbers.end()];
    rates.iter().sum::<f64>() / rates.len() as f64
}

#[test]
fn there_are_six_worlds_of_named_shaped_and_varied_levels() {
    assert_eq!((MANIFEST.worlds.len(), LEVELS.len()), (6, 150));
    for (index, (listed, level)) in MANIFEST.levels.iter().zip(&*LEVELS).enumerate() {
        assert_eq!((&listed.file, listed.world), (&format!("level_{:03}.json", index + 1), Some(index / 25)));
        assert!(listed.idea.is_some() && goals(level).len() <= 4, "{}", listed.file);
        assert_eq!(opening(level).ruleset(), Ruleset::Journey);
    }
    assert_eq!(LEVELS.iter().filter_map(Level::name).collect::<BTreeSet<_>>().len(), 150);
    assert!(LEVELS.iter().filter(|level| level.tokens().any(|(_, token)| token == "-")).count() >= 75);
    assert!(LEVELS.iter().map(goals).collect::<BTreeSet<_>>().len() >= 50);
}

#[test]
fn each_obstacle_first_comes_alone_and_in_bulk() {
    let mut first = BTreeMap::new();
    for (level, number) in LEVELS.iter().zip(1..) {
        let is_a_cube = |key: &str| ["r", "g", "b", "y", "p"].contains(&key);
        let obstacles: Vec<_> = opening(level).goals_left().filter(|(goal, _)| !is_a_cube(goal.key())).collect();
        for &(goal, count) in &obstacles {
            if *first.entry(goal.key()).or_insert(number) == number {
                assert!(obstacles.len() == 1 && count >= 10, "{goal:?} in level {number}");
            }
        }
    }
    assert_eq!(first.len(), 10, "{first:?}");
}

#[test]
fn the_casual_bot_follows_the_curve_and_the_random_one_seldom_wins() {
    let [casual, random] =
        [Bot::Casual, Bot::Random].map(|bot| LEVELS.iter().map(|level| win_rate(level, bot)).collect::<Vec<_>>());
    for (numbers, allowed) in
        [(1..=10, 0.95..=1.0), (11..=50, 0.75..=0.85), (51..=100, 0.57..=0.7), (101..=150, 0.4..=0.55)]
    {
        println!("casual, levels {numbers:?}: {:.3}", mean(&casual, numbers.clone()));
        assert!(allowed.contains(&mean(&casual, numbers)));
    }
    println!("random, from level 11: {:.3}", mean(&random, 11..=150));
    assert!(mean(&random, 11..=150) <= 0.15);

    for (index, listed) in MANIFEST.levels.iter().enumerate() {
        let (rate, next) = (casual[index], casual.get(index + 1).unwrap_or(&1.0));
        assert!(rate >= 0.25, "{}: {rate}", listed.file);
        assert!(listed.target.is_none_or(|target| (rate - f64::from(target) / 100.0).abs() < 0.08), "{}", listed.file);
        assert!(!listed.is_hard || *next > rate + 0.15, "no breather follows {}", listed.file);
    }
}

#[test]
fn the_expert_needs_a_median_of_ten_taps_from_level_eleven_on() {
    let median = |level: &Level| Playtest::new(level, Bot::Expert, 0).play(0..7).length_of_wins(50);
    let short = LEVELS.iter().zip(1..).skip(10).filter(|(level, _)| median(level) < Some(10));
    assert_eq!(short.map(|(_, number)| number).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn the_solver_wins_each_on_twenty_seeds() {
    for (level, seed) in LEVELS.iter().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        assert!(is_solved(level, seed), "{:?} with seed {seed}", level.name());
    }
}

#[test]
fn the_marks_in_the_files_are_those_that_a_device_works_out() {
    for level in &*LEVELS {
        assert_eq!(Rating::new(level, None).step(u64::MAX), Some(level.marks()), "{:?}", level.name());
    }
}

#[test]
fn endless_levels_are_winnable_on_the_curve_and_draw_on_every_goal() {
    let (mut rates, mut all_goals) = (Vec::new(), BTreeSet::new());
    for endless in (151..199).map(Endless::new) {
        let level = endless.generator().step(u64::MAX).unwrap();
        let rate = win_rate(&level, Bot::Casual);
        assert_eq!(Level::parse(level.to_text().as_bytes()).as_ref(), Ok(&level));
        assert!((0..Endless::PROVEN_SEEDS).all(|seed| is_solved(&level, seed)) && goals(&level).len() <= 4);
        assert!(rate >= 0.25 && (rate - f64::from(endless.target()) / 100.0).abs() < 0.12, "{endless:?}: {rate}");
        all_goals.extend(goals(&level));
        rates.push(rate);
    }
    assert!((0.4..=0.55).contains(&mean(&rates, 1..=48)));
    let obstacles =
        ["bo", "s", "v", "ba", "du", "ice", "grass", "slime", "honey", "chalice", "key", "firework", "boss"];
    assert!(obstacles.iter().all(|goal| all_goals.contains(goal)), "{all_goals:?}");
}

/// A change here gives everyone other levels, though nobody loses a star by it.
#[test]
fn an_endless_level_is_the_same_for_everyone_however_its_work_is_divided() {
    let made = |number, work| {
        let mut generator = Endless::new(number).generator();
        std::iter::repeat_with(|| generator.step(work)).flatten().next().unwrap().fingerprint()
    };
    assert_eq!(
        [made(151, 1), made(151, 5000), made(1000, u64::MAX)],
        ["017802ebb94a9817", "017802ebb94a9817", "255d66b414ad34d2"]
    );
}
