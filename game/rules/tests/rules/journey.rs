//! The Journey's levels, their curve, and the Endless ones that follow them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use blastbox_rules::blast::{Blast, Endless, Measures, Ruleset, Survey};
use blastbox_rules::{Attempt, Bot, Cell, Level, Manifest, Playtest, Rating};
use serde_json::Value;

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
        assert_eq!(opening(level).ruleset(), Ruleset::Adventure);
    }
    assert_eq!(LEVELS.iter().filter_map(Level::name).collect::<BTreeSet<_>>().len(), 150);
    assert!(LEVELS.iter().filter(|level| level.tokens().any(|(_, token)| token == "-")).count() >= 75);
    assert!(LEVELS.iter().map(goals).collect::<BTreeSet<_>>().len() >= 50);
}

/// All that a player could notice for the first time on a level: its pieces and layers, and how they are put to use.
fn features(level: &Level) -> BTreeSet<String> {
    let file: Value = serde_json::from_str(&level.to_text()).unwrap();
    let boards: Vec<_> = [&file].into_iter().chain(file["chambers"].as_array().into_iter().flatten()).collect();
    let bosses =
        boards.iter().filter_map(|board| board.get("boss")).map(|boss| boss["look"].as_str().unwrap_or("mole"));
    let mut found: BTreeSet<_> = bosses.clone().map(|look| format!("boss {look}")).collect();
    found.extend([format!("boards {}", boards.len()), format!("bosses {}", bosses.count())]);
    for board in boards {
        let tokens = board["grid"].as_array().unwrap().iter().flat_map(|token| token.as_str().unwrap().split('+'));
        // The colour of a piece is nothing new, but for the first purple cube.
        found.extend(tokens.map(|token| match token.split_once('_') {
            Some((piece, colour)) => format!("{piece}_{}", if colour.len() > 1 { "worn" } else { "" }),
            None => token.replace("left", "belt").replace("right", "belt"),
        }));
        for piece in board["spouts"].as_array().into_iter().flatten().map(|spout| spout["piece"].as_str().unwrap()) {
            let is_a_special = ["hro", "vro", "t"].contains(&piece);
            found.insert("spout".into());
            found.extend((is_a_special || piece == "key").then(|| format!("spout of specials {is_a_special}")));
        }
        found.extend(board.get("cube_goals").map(|_| "quota".into()));
    }
    found
}

/// The numbers of the levels that have a feature.
fn levels_with(feature: &str) -> Vec<usize> {
    (1..).zip(&*LEVELS).filter(|(_, level)| features(level).contains(feature)).map(|(number, _)| number).collect()
}

#[test]
fn something_new_comes_about_every_six_levels_and_each_world_ends_with_its_boss() {
    let mut seen = BTreeSet::new();
    let is_new = |level: &Level| features(level).into_iter().filter(|feature| seen.insert(feature.clone())).count() > 0;
    let news: Vec<_> = LEVELS.iter().map(is_new).zip(1..).filter(|(is_new, _)| *is_new).map(|(_, at)| at).collect();
    assert!(news.windows(2).all(|pair| pair[1] - pair[0] <= 7) && news.last() == Some(&150), "{news:?}");
    for (look, world) in ["mole", "crab", "golem", "yeti", "toad", "owl"].into_iter().zip(1..) {
        assert_eq!(levels_with(&format!("boss {look}")).first(), Some(&(25 * world)));
    }
}

#[test]
fn each_mechanic_has_twelve_levels_and_few_have_a_quota() {
    for mechanic in ["gate", "fw_", "belt", "spout", "boards 2"] {
        assert!(levels_with(mechanic).len() >= 12, "{mechanic}");
    }
    assert!(levels_with("gate")[0] <= 8 && (1..=15).contains(&levels_with("quota").len()));
}

#[test]
fn each_obstacle_first_comes_alone_or_among_boxes() {
    let mut seen = BTreeSet::from(["bo", "r", "g", "b", "y", "p", "boss"]);
    for level in &*LEVELS {
        let obstacles: Vec<_> = goals(level).into_iter().filter(|&goal| goal != "bo").collect();
        let is_new = obstacles.iter().filter(|&&goal| seen.insert(goal)).count() > 0;
        assert!(!is_new || obstacles.len() == 1, "{obstacles:?} in {:?}", level.name());
    }
}

#[test]
fn from_level_eleven_on_the_boards_are_full_and_short_and_have_few_chores() {
    let all: Vec<_> = LEVELS[10..].iter().map(|it| Survey::of(it, 1234, 0..1000).unwrap().measures(it, None)).collect();
    let median = |of: fn(&Measures) -> f64| {
        let mut values: Vec<_> = all.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        (values[values.len() / 2 - 1] + values[values.len() / 2]) / 2.0
    };
    assert!(median(|it| it.cover) >= 0.5 && median(|it| it.move_count.into()) <= 28.0);
    assert!(all.iter().map(|it| it.chores).sum::<f64>() / all.len() as f64 <= 0.1);
    for (measures, number) in all.iter().zip(11..) {
        assert!(measures.chores <= 0.2, "level {number}: {}", measures.chores);
    }
}

/// The share of the cells, counted from the bottom middle, in which two first boards have the same piece or none.
fn likeness(one: &Level, other: &Level) -> f64 {
    let plan = |level: &Level| -> BTreeMap<_, _> {
        let place = |cell: Cell| (i16::from(cell.x) - i16::from(level.size().0 / 2), cell.y);
        let piece = |token: &'static str| if token.len() == 1 && "rgbyp".contains(token) { "rand" } else { token };
        level.tokens().filter(|&(_, token)| token != "-").map(|(cell, token)| (place(cell), piece(token))).collect()
    };
    let (one, other) = (plan(one), plan(other));
    let places: BTreeSet<_> = one.keys().chain(other.keys()).collect();
    places.iter().filter(|place| one.get(place) == other.get(place)).count() as f64 / places.len() as f64
}

#[test]
fn no_two_boards_are_near_twins() {
    for (index, one) in LEVELS.iter().enumerate() {
        for other in &LEVELS[..index] {
            assert!(likeness(one, other) < 0.8, "{:?} and {:?}", one.name(), other.name());
        }
    }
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
fn the_solver_wins_each_on_twenty_seeds() {
    for (level, seed) in LEVELS.iter().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        assert!(is_solved(level, seed), "{:?} with seed {seed}", level.name());
    }
}

#[test]
fn on_the_first_ten_levels_nearly_every_win_has_three_stars() {
    for level in &LEVELS[..10] {
        let tally = Playtest::new(level, Bot::Casual, 1234).play(0..1000);
        let most_moves = level.move_count().unwrap() - level.marks().unwrap().three as u16;
        assert!(tally.win_rate_within(most_moves) / tally.win_rate() >= 0.95, "{:?}", level.name());
    }
}

#[test]
fn the_marks_in_the_files_are_those_that_a_device_works_out() {
    for level in &LEVELS[10..] {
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
        ["cb2e0c7d613cb89c", "cb2e0c7d613cb89c", "137700d466934203"]
    );
}
