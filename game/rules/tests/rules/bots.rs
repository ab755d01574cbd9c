//! Playtests, hints and the generator.

use allocation_counter::measure;
use blastbox_rules::blast::{Blast, Move};
use blastbox_rules::{
    Attempt, Bot, Cell, Difficulty, Game, GameName, Generator, Level, Playtest, Solvable, Solver, Status, Tally,
    Verdict,
};

use crate::sketch::{attempt, level, tap};

const KEEP: &str = "??????? ??????? ??????? ??????? V?????V ##???## S#####S";

fn play(rows: &str, moves: u32, bot: Bot, games: u64) -> Tally {
    Playtest::new(&level(rows, moves), bot, 0).mapping_losses().play(0..games)
}

#[test]
fn a_move_and_a_copy_allocate_nothing() {
    // Between them: blasts, rockets, combos, refusals, falls and shuffles.
    for rows in ["-|????? ??????? V?????V S#####S", "SSSSSS yyrgbr"] {
        let mut game = attempt(rows, 40, 0).state().clone();
        let allocations = measure(|| {
            for cell in Cell::all(game.width(), game.height()).cycle().take(500) {
                game = game.clone();
                let _ = game.play(tap(cell.x, cell.y), &mut ());
            }
        });
        assert_eq!((allocations.count_total, game.status() == Status::Playing), (0, false));
    }
}

#[test]
fn a_playtest_takes_no_more_memory_for_more_games() {
    let level = level("rr#", 9);
    let peak = |games| measure(|| _ = Playtest::new(&level, Bot::Casual, 0).play(0..games)).bytes_max;
    assert_eq!(peak(100_000), peak(1_000_000));
}

#[test]
fn games_can_be_shared_out_in_any_way() {
    let level = level(KEEP, 12);
    let playtest = Playtest::new(&level, Bot::Casual, 3).mapping_losses();
    assert_eq!(playtest.play(200..500).merge(playtest.play(0..200)), playtest.play(0..500));
    assert_ne!(Playtest::new(&level, Bot::Casual, 4).mapping_losses().play(0..500), playtest.play(0..500));
}

#[test]
fn the_casual_bot_lies_clearly_between_the_other_two() {
    let [random, casual, expert] =
        [(Bot::Random, 1000), (Bot::Casual, 1000), (Bot::Expert, 30)].map(|(bot, games)| play(KEEP, 14, bot, games));
    assert!(random.interval()[1] + 0.1 < casual.interval()[0] && casual.interval()[1] + 0.1 < expert.interval()[0]);
}

#[test]
fn a_long_playtest_gives_the_exact_win_rate_of_every_shorter_move_count() {
    let long = play(KEEP, 60, Bot::Casual, 500);
    for moves in [8, 14, 25] {
        assert_eq!(long.win_rate_within(moves), play(KEEP, moves.into(), Bot::Casual, 500).win_rate());
        assert_eq!(long.moves_for(long.win_rate_within(moves)), moves);
    }
}

#[test]
fn the_interval_is_wilsons() {
    let near =
        |found: [f64; 2], expected: [f64; 2]| (found[0] - expected[0]).abs() + (found[1] - expected[1]).abs() < 1e-4;
    let (won, lost) = (play("rr#", 9, Bot::Random, 50), play("rrS", 1, Bot::Random, 50));
    assert!(near(won.interval(), [0.92865, 1.0]) && near(lost.interval(), [0.0, 0.07135]));
    assert!(near(won.merge(lost).interval(), [0.40383, 0.59617]));
}

#[test]
fn the_heat_map_counts_the_obstacles_that_survive_lost_games() {
    let tally = play("#rrS", 1, Bot::Random, 10);
    assert_eq!(
        (tally.survival(Cell::new(0, 0)), tally.survival(Cell::new(3, 0)), tally.moves_played()),
        (0.0, 1.0, 10)
    );
}

fn hint(game: &Blast, work: u64) -> Verdict<Move> {
    let mut adviser = game.adviser();
    (0..100_000).find_map(|_| adviser.step(work)).expect("a hint")
}

#[test]
fn a_hint_takes_a_win_that_is_on_the_board() {
    assert_eq!(hint(attempt("rrrrgg bbyy|b Sg-rSS", 9, 0).state(), 1000), Verdict::Best(vec![tap(2, 0)]));
}

#[test]
fn a_hint_is_the_same_however_its_search_is_paused() {
    let attempt = attempt(KEEP, 9, 0);
    assert_eq!(hint(attempt.state(), 1), hint(attempt.state(), u64::MAX));
    assert_eq!(attempt.state().adviser().step(1000), None);
}

#[test]
fn there_is_no_hint_after_the_end() {
    let mut attempt = attempt("rrS|", 1, 0);
    attempt.play(tap(0, 0), &mut ()).unwrap();
    assert_eq!(hint(attempt.state(), 1), Verdict::Best(Vec::new()));
}

fn generate(difficulty: Difficulty, seed: u64, work: u64) -> Level {
    let mut generator = Generator::new(GameName::Blast, difficulty, seed);
    (0..20_000_000 / work).find_map(|_| generator.step(work)).expect("a level")
}

#[test]
fn generated_levels_are_valid_winnable_and_as_hard_as_asked() {
    for (difficulty, rate) in [(Difficulty::Easy, 0.9), (Difficulty::Medium, 0.6), (Difficulty::Hard, 0.3)] {
        for seed in 0..5 {
            let level = generate(difficulty, seed, 100_000);
            assert_eq!(Level::parse(level.to_text().as_bytes()).as_ref(), Ok(&level));
            let attempt = Attempt::<Blast>::start(&level, seed, &mut ()).unwrap();
            assert!(matches!(attempt.state().solver(0).step(1_000_000), Some(Verdict::Solved(_))));
            assert!((Playtest::new(&level, Bot::Casual, 99).play(0..2000).win_rate() - rate).abs() < 0.12);
        }
    }
}

#[test]
fn a_generated_level_depends_on_its_seed_and_not_on_pauses() {
    assert_eq!(generate(Difficulty::Hard, 1, 1), generate(Difficulty::Hard, 1, 1_000_000));
    assert_ne!(generate(Difficulty::Hard, 1, 1000), generate(Difficulty::Hard, 2, 1000));
}
