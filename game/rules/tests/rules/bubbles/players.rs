//! The hint, the solver, the bots and the generator.

use blastbox_rules::bubbles::Move;
use blastbox_rules::{
    Bot, Cell, Difficulty, Draft, Game, GameName, Generator, Playtest, Solvable, Solver, Status, Verdict,
};

use super::{after, game, hint, level, place, solution, start};

const CHEVRONS: &str = "rrggbbbbggrr rggbbybbggr ggbbyyyybbgg gbbyyryybbg";

/// One red bubble, sealed in by steel down to the last row.
fn sealed() -> String {
    format!("r########### ########### {}", "############ ########### ".repeat(6))
}

#[test]
fn the_hint_swaps_only_for_a_gain() {
    assert!(matches!(hint(&game("rr...y...ggg", "rg"))[..], [Move::Swap, Move::Shoot(_)]));
    assert!(matches!(hint(&game("rr...y....gg", "rg"))[..], [Move::Shoot(_)]));
}

#[test]
fn with_nothing_to_remove_the_hint_makes_a_pair() {
    let game = game("g.........r.", "br");
    let [Move::Swap, Move::Shoot(angle)] = hint(&game)[..] else { panic!("the blue bubble was shot") };
    assert!([place(9, 0), place(11, 0), place(9, 1), place(10, 1)].contains(&game.flight(angle).lands));
}

#[test]
fn there_is_no_hint_when_every_shot_loses_or_the_game_has_ended() {
    let game = game(&sealed(), "");
    assert_eq!((hint(&game), hint(&after(&game, &[Move::Shoot(0)]))), (Vec::new(), Vec::new()));
}

#[test]
fn pausing_changes_no_answer() {
    let game = game(CHEVRONS, "");
    let (mut adviser, mut solver) = (game.adviser(), game.solver(0));
    assert_eq!((adviser.step(1), solver.step(1)), (None, None));
    assert_eq!((0..10_000).find_map(|_| adviser.step(7)), Some(Verdict::Best(hint(&game))));
    assert_eq!((0..1_000_000).find_map(|_| solver.step(7)), Some(Verdict::Solved(solution(&game).unwrap())));
}

#[test]
fn the_solver_proves_that_a_level_whose_every_shot_loses_has_no_win() {
    let game = game(&sealed(), "");
    assert_eq!(game.solver(0).step(u64::MAX), Some(Verdict::Impossible));
    assert_eq!(after(&game, &[Move::Shoot(0)]).solver(0).step(1), Some(Verdict::Impossible));
}

#[test]
fn better_bots_need_fewer_moves() {
    let level = level(CHEVRONS, "");
    let [random, casual, expert] =
        [Bot::Random, Bot::Casual, Bot::Expert].map(|bot| Playtest::new(&level, bot, 0).play(0..30));
    assert!(random.wins() < casual.wins() && expert.wins() == 30);
    assert!(expert.moves_played() < casual.moves_played());
}

#[test]
fn the_heat_map_shows_what_was_not_cleared() {
    let tally = Playtest::new(&level(&sealed(), ""), Bot::Expert, 0).mapping_losses().play(0..3);
    assert_eq!([0, 1].map(|x| tally.survival(Cell::new(x, 13))), [1.0, 0.0]);
}

#[test]
fn generated_levels_are_valid_mirrored_and_winnable() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        for seed in 0..10 {
            let level = Generator::new(GameName::Bubbles, difficulty, seed).step(1_000_000).unwrap();
            let mut mirrored = Draft::from(&level);
            mirrored.mirror();
            assert_eq!(mirrored.level().as_ref(), Ok(&level));
            let game = start(&level, seed).state().clone();
            assert!(game.status() == Status::Playing && solution(&game).is_some());
        }
    }
}
