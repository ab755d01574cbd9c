//! Blast against checksums of what the releases did: 9,000 games position by position, with their records and codes, the
//! bots' results, and the levels that are made on a device.
//!
//! A line of `oracle.txt` never changes. A difference means that a stored game would no longer replay.

use std::fmt::Write;

use blastbox_rules::blast::{Blast, Move, Ruleset};
use blastbox_rules::{
    Attempt, Bot, Cell, Difficulty, Finding, Game, GameName, Generator, Level, Playtest, Search, Shared, Solvable,
    Solver, Status,
};
use rand_mt::Mt;
use serde_json::json;

use crate::sketch::level_text;

const MIXES: [&str; 5] = ["??????????-|#SVC", "????????????????????#V", "???###SSS", "rgby#", "???-|VVS"];

fn checksum(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", text.bytes().fold(0xCBF2_9CE4_8422_2325, step))
}

fn below(chance: &mut Mt, bound: usize) -> usize {
    chance.next_u32() as usize % bound
}

fn classic_level(chance: &mut Mt) -> Level {
    loop {
        let width = 1 + below(chance, 16);
        let (height, mix) = (1 + below(chance, 16.min(128 / width)), MIXES[below(chance, MIXES.len())].as_bytes());
        let mut row = || (0..width).map(|_| char::from(mix[below(chance, mix.len())])).collect::<String>();
        let rows: Vec<_> = (0..height).map(|_| row()).collect();
        if let Ok(level) = Level::parse(level_text(&rows.join(" "), 5 + below(chance, 25) as u32).as_bytes()) {
            return level;
        }
    }
}

/// A level with a few of the pieces, colours and goals that came with version 2 of the rules.
fn further_level(chance: &mut Mt) -> Level {
    const TOKENS: &str = "r p hro vro t prism_r prism_p bo bo2 bo3 s v cv ba ba_r ba_p du slime hive - rand+ice p+ice \
                          rand+grass rand+grass2 bo2+grass r+ice+grass2 du+grass t+grass2";
    let tokens: Vec<_> = TOKENS.split(' ').collect();
    loop {
        let (width, height) = (3 + below(chance, 9), 3 + below(chance, 9));
        let kinds: Vec<_> = (0..2 + below(chance, 8)).map(|_| tokens[below(chance, tokens.len())]).collect();
        let mut grid: Vec<_> =
            (0..width * height).map(|_| *kinds.get(below(chance, 4 * kinds.len())).unwrap_or(&"rand")).collect();
        if below(chance, 3) == 0 {
            let corner = below(chance, height - 1) * width + below(chance, width - 1);
            [0, 1, width, width + 1].into_iter().for_each(|step| grid[corner + step] = "cbBL");
        }
        let goals = vec![json!({"cube_type": "r", "count": 10 + below(chance, 40)}); below(chance, 2)];
        let file = json!({
            "grid_width": width, "grid_height": height, "move_count": 5 + below(chance, 25), "grid": grid, "honey": 7,
            "ruleset": Ruleset::ALL[below(chance, 6).min(3)].as_str(), "cube_goals": goals,
            "colors": (["r", "g", "b", "y", "p"][..3 + below(chance, 3)]),
        });
        if let Ok(level) = Level::parse(file.to_string().as_bytes()) {
            return level;
        }
    }
}

fn games(level: &Level, chance: &mut Mt) -> String {
    let mut log = format!("{} {:?}", level.fingerprint(), Shared::Level(level.clone()).to_code());
    for seed in 0..30 {
        let mut attempt = Attempt::<Blast>::start(level, seed, &mut ()).unwrap();
        while attempt.state().status() == Status::Playing {
            let (x, y) = (below(chance, level.size().0.into()), below(chance, level.size().1.into()));
            let answer = attempt.play(Move::Tap(Cell::new(x as u8, y as u8)), &mut ());
            log += &answer.map_or_else(|refusal| refusal.to_string(), |()| attempt.state().position());
        }
        let (state, record) = (attempt.state(), attempt.record());
        let badges: Vec<_> = state.badges().collect();
        let code = Shared::Game(Box::new(record.clone())).to_code();
        write!(log, "{state} {badges:?} {} {code:?}", record.to_text()).unwrap();
    }
    log
}

fn bots(level: &Level) -> String {
    let tallies = [(Bot::Random, 200), (Bot::Casual, 200), (Bot::Expert, 1)]
        .map(|(bot, games)| Playtest::new(level, bot, 7).mapping_losses().play(0..games));
    let mut log = String::new();
    for tally in tallies {
        let survival: Vec<_> = level.tokens().map(|(cell, _)| tally.survival(cell)).collect();
        write!(log, "{} {} {survival:?}", tally.wins(), tally.moves_played()).unwrap();
    }
    let hint = Attempt::<Blast>::start(level, 3, &mut ()).unwrap().state().adviser().step(u64::MAX);
    let solution = match Search::within(level, 3, 10_000).step(u64::MAX) {
        Some(Finding::Solution(record)) => record.to_text(),
        other => format!("{other:?}"),
    };
    format!("{log} {hint:?} {solution}")
}

#[test]
fn blast_is_as_it_was_released() {
    let (mut chance, mut found) = (Mt::new(15), Vec::new());
    for number in 0..300 {
        let level = if number < 200 { classic_level(&mut chance) } else { further_level(&mut chance) };
        found.push(format!("board {number} {} {}", checksum(&games(&level, &mut chance)), checksum(&bots(&level))));
    }
    let made = |mut generator: Generator| checksum(&generator.step(u64::MAX).unwrap().to_text());
    for (difficulty, seed) in [Difficulty::Easy, Difficulty::Hard].into_iter().cycle().zip(0..10) {
        found.push(format!("generated {seed} {}", made(Generator::new(GameName::Blast, difficulty, seed))));
    }
    let recorded: Vec<_> = include_str!("oracle.txt").lines().collect();
    assert_eq!(found.len(), recorded.len());
    for (found, recorded) in found.iter().zip(recorded) {
        assert_eq!(found, recorded);
    }
}
