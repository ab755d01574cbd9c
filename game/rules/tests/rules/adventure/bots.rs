use std::fs;

use blastbox_rules::blast::{Blast, Effect, Move, Ruleset, Survey};
use blastbox_rules::{Bot, Difficulty, Game, Generator, Level, Playtest, Solvable, Solver, Status, Verdict};
use serde_json::json;

use super::{adventure, game, play, then};
use crate::shipped::is_solved;

fn hint(game: &Blast) -> Move {
    let Some(Verdict::Best(moves)) = game.adviser().step(u64::MAX) else { panic!() };
    moves[0]
}

/// The levels that each show one mechanic.
fn trials() -> Vec<Level> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/inputs/adventure")).unwrap();
    folder.map(|file| Level::parse(&fs::read(file.unwrap().path()).unwrap()).unwrap()).collect()
}

#[test]
fn the_hint_keeps_a_hammer_until_it_ends_the_level() {
    let mut game = game("s g g bo / s r r bo / s b y bo", json!({"hammers": 2}));
    assert!(matches!(hint(&game), Move::Tap(_)));
    game = super::game("g g s / r r s", json!({"hammers": 2}));
    for _ in 0..2 {
        let action = hint(&game).to_string();
        play(&mut game, &action);
    }
    assert_eq!((game.status(), game.moves_left()), (Status::Won, 9));
}

#[test]
fn with_no_move_left_the_hint_is_the_hammer_that_does_most() {
    let mut game = game("r r s s s fw_g1 s s", json!({"hammers": 1, "move_count": 1}));
    play(&mut game, "0 0");
    assert_eq!(hint(&game).to_string(), "hammer 5 0");
}

#[test]
fn the_hint_waits_a_move_for_a_belt_to_bring_a_balloon() {
    // Only the green pair can pop the balloon, and nothing refills.
    let board = "hive hive hive hive hive hive hive / r r hive ba+right y+right g g";
    let mut game = game(board, json!({"honey": 1}));
    assert_eq!(hint(&game).cell().unwrap().x, 0);
    play(&mut game, "0 0;5 0");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_hint_takes_the_small_group_of_a_fireworks_colour() {
    let game = game("- - - - - - s s s / g g g g g - r r fw_r1 / - - - - - - s s s", json!({}));
    assert!(play(&mut game.clone(), &hint(&game).to_string()).iter().any(|effect| matches!(effect, Effect::Struck(_))));
}

#[test]
fn the_solver_uses_hammers_and_proves_that_too_few_do_not_do() {
    for (hammers, is_won) in [(2, true), (1, false)] {
        let keys = json!({"hammers": hammers, "move_count": 2, "chambers": then("g g - s - s", json!({}))});
        let verdict = game("r r bo", keys).solver(0).step(100_000).unwrap();
        assert_eq!((matches!(verdict, Verdict::Solved(_)), verdict == Verdict::Impossible), (is_won, !is_won));
    }
}

#[test]
fn each_trial_level_is_solved_and_rewards_better_play() {
    let levels = trials();
    assert_eq!(levels.len(), 21);
    for level in levels {
        let rate = |bot, games| Playtest::new(&level, bot, 0).play(0..games).win_rate();
        let rates = [rate(Bot::Random, 500), rate(Bot::Casual, 500), rate(Bot::Expert, 20)];
        assert!(rates.is_sorted() && (0..5).all(|seed| is_solved(&level, seed)), "{:?}: {rates:?}", level.name());
    }
}

#[test]
fn a_win_rate_for_fewer_moves_is_exact_although_hammers_outlast_them() {
    for level in trials() {
        let [own, ample] =
            [&level, &Survey::with_ample_moves(&level)].map(|it| Playtest::new(it, Bot::Casual, 0).play(0..200));
        assert_eq!(own.win_rate(), ample.win_rate_within(level.move_count().unwrap()), "{:?}", level.name());
    }
}

#[test]
fn the_casual_bot_finishes_with_its_hammers() {
    let rate = |hammers| {
        Playtest::new(&adventure("r r - s - s", json!({"hammers": hammers})), Bot::Casual, 0).play(0..20).win_rate()
    };
    assert_eq!([rate(1), rate(2)], [0.0, 1.0]);
}

#[test]
fn generated_adventures_use_every_mechanic_measure_well_and_give_about_two_hammers() {
    let (mut texts, mut hammers) = (String::new(), 0.0);
    for seed in 0..40 {
        let level = Generator::blast(Ruleset::Adventure, Difficulty::Medium, seed).step(100_000_000).unwrap();
        let measures = Survey::of(&level, 7, 0..500).unwrap().measures(&level, None);
        assert!(is_solved(&level, seed) && measures.chores < 0.25 && measures.cover >= 0.25, "{seed}: {measures:?}");
        texts += &level.to_text();
        hammers += measures.hammers_earned / 40.0;
    }
    assert!((1.7..2.3).contains(&hammers), "{hammers} hammers in a level");
    for sign in ["\"gate\"", "\"fw_", "+left", "\"spouts\"", "\"chambers\"", "\"boss\""] {
        assert!(texts.contains(sign), "{sign}");
    }
}
