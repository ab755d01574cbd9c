//! Classic Blast against checksums of what the first release did: 6,000 games with their events, and the bots' results.
//!
//! `oracle.txt` is never written again. A difference is a broken promise.

use std::fmt::Write;

use blastbox_rules::blast::{Blast, Tap};
use blastbox_rules::{
    Attempt, Bot, Cell, Daily, Difficulty, Finding, Game, GameName, Generator, Level, Playtest, Search, Shared,
    Solvable, Solver, Status,
};
use rand_mt::Mt;

use crate::sketch::level_text;

const MIXES: [&str; 5] = ["??????????-|#SVC", "????????????????????#V", "???###SSS", "rgby#", "???-|VVS"];

fn checksum(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", text.bytes().fold(0xCBF2_9CE4_8422_2325, step))
}

fn below(chance: &mut Mt, bound: usize) -> usize {
    chance.next_u32() as usize % bound
}

fn any_level(chance: &mut Mt) -> Level {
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

fn games(level: &Level, chance: &mut Mt) -> String {
    let mut log = format!("{} {:?}", level.fingerprint(), Shared::Level(level.clone()).to_code());
    for seed in 0..30 {
        let mut events = Vec::new();
        let mut attempt = Attempt::<Blast>::start(level, seed, &mut events).unwrap();
        while attempt.state().status() == Status::Playing {
            let (x, y) = (below(chance, level.size().0.into()), below(chance, level.size().1.into()));
            let answer = attempt.play(Tap(Cell::new(x as u8, y as u8)), &mut events);
            write!(log, "{answer:?}").unwrap();
        }
        let (state, record) = (attempt.state(), attempt.record());
        let badges: Vec<_> = state.badges().collect();
        let code = Shared::Game(Box::new(record.clone())).to_code();
        write!(log, "{events:?} {state} {:?} {badges:?} {} {code:?}", state.goals(), record.to_text()).unwrap();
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
fn classic_blast_is_as_it_was_released() {
    let (mut chance, mut found) = (Mt::new(15), Vec::new());
    for number in 0..200 {
        let level = any_level(&mut chance);
        found.push(format!("board {number} {} {}", checksum(&games(&level, &mut chance)), checksum(&bots(&level))));
    }
    let made = |mut generator: Generator| checksum(&generator.step(u64::MAX).unwrap().to_text());
    for day in 20_800..20_820 {
        found.push(format!("daily {day} {}", made(Daily { game: GameName::Blast, day }.generator())));
    }
    for (difficulty, seed) in [Difficulty::Easy, Difficulty::Hard].into_iter().cycle().zip(0..10) {
        found.push(format!("generated {seed} {}", made(Generator::new(GameName::Blast, difficulty, seed))));
    }
    let recorded: Vec<_> = include_str!("oracle.txt").lines().collect();
    assert_eq!(found.len(), recorded.len());
    for (found, recorded) in found.iter().zip(recorded) {
        assert_eq!(found, recorded);
    }
}
