//! Ten by Ten.

use std::collections::BTreeSet;

use blastbox_rules::ten::{Rectangle, Refusal, Ten};
use blastbox_rules::{Attempt, Cell, Draft, Game, GameName, Level, Record, Solvable, Solver, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::properties::seeded;

fn start(mut file: Value, seed: u64) -> Attempt<Ten> {
    file["game"] = json!("ten");
    Attempt::start(&Level::parse(file.to_string().as_bytes()).unwrap(), seed, &mut ()).unwrap()
}

fn attempt(width: usize, grid: &[u8]) -> Attempt<Ten> {
    start(json!({"grid_width": width, "grid_height": grid.len() / width, "seconds": 2, "grid": grid}), 0)
}

fn play(attempt: &mut Attempt<Ten>, line: &str) -> Result<(), Refusal> {
    attempt.play(line.parse()?, &mut ())
}

#[test]
fn a_ten_scores_its_numbers_from_any_corner_and_across_gaps() {
    let mut attempt = attempt(4, &[1, 4, 6, 2, 3, 0, 0, 4]);
    assert_eq!(play(&mut attempt, "0 0 1 0"), Err(Refusal::Sum(5)));
    assert_eq!(play(&mut attempt, "1 0 2 2"), Err(Refusal::OffBoard));
    play(&mut attempt, "2 0 1 1").unwrap();
    play(&mut attempt, "0 1 3 0").unwrap();
    assert_eq!((attempt.state().score(), attempt.state().status()), (Some(6), Status::Over));
}

#[test]
fn undo_does_not_turn_back_the_clock_and_stops_with_it() {
    let mut attempt = attempt(4, &[5, 5, 5, 5]);
    play(&mut attempt, "0 0 1 0").unwrap();
    attempt.pass_time(1500);
    assert!(attempt.undo().is_some());
    assert_eq!((attempt.state().ms_left(), attempt.state().score()), (500, Some(0)));
    play(&mut attempt, "0 0 1 0").unwrap();
    attempt.pass_time(700);
    assert_eq!((attempt.state().status(), attempt.undo()), (Status::Over, None));
    assert_eq!(play(&mut attempt, "2 0 3 0"), Err(Refusal::Ended));

    let record = Record::read(attempt.record().to_text().as_bytes()).unwrap();
    assert_eq!(Attempt::<Ten>::resume(&record).unwrap().state(), attempt.state());
}

#[test]
fn the_clock_stops_when_no_ten_is_left() {
    let mut attempt = attempt(2, &[5, 5]);
    play(&mut attempt, "0 0 1 0").unwrap();
    attempt.pass_time(9000);
    assert_eq!(attempt.state().ms_left(), 2000);
    assert!(attempt.undo().is_some());
}

/// The order of the draws is part of the record format.
#[test]
fn a_deal_is_fixed_by_its_seed() {
    let state = start(json!({}), 1).state().clone();
    assert_eq!((state.size(), state.ms_left(), &state.position()[..20]), ((10, 19), 60_000, "87172695129414126596"));
}

#[test]
fn a_draft_is_dealt_wholly_or_not_at_all() {
    let mut draft = Draft::new(GameName::Ten, None);
    assert!(draft.level().is_ok() && !draft.to_text().contains("\"grid\""));
    draft.paint(Cell::new(0, 0), draft.palette()[6]);
    assert_eq!(draft.faults().len(), 189);
    draft.fill(Cell::new(1, 0), draft.palette()[6]);
    assert_eq!(Draft::from(&draft.level().unwrap()), draft);
}

fn boards() -> impl Strategy<Value = Ten> {
    let number = prop_oneof![2 => Just(0), 3 => 1..=9_u8];
    (1..=7_usize, 1..=7_usize).prop_flat_map(move |(width, height)| {
        vec(number.clone(), width * height).prop_map(move |grid| attempt(width, &grid).state().clone())
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_tens_are_those_of_all_rectangles_each_once(game in boards()) {
        let cells = || Cell::all(game.size().0, game.size().1);
        let numbers = |rectangle| game.inside(rectangle).collect::<Vec<_>>();
        let all = cells().flat_map(|one| cells().map(move |other| Rectangle::new(one, other))).map(numbers);
        let expected: BTreeSet<_> = all.filter(|set| set.iter().map(|&(_, number)| u32::from(number)).sum::<u32>() == 10).collect();
        let mut found: Vec<_> = game.tens().into_iter().map(numbers).collect();
        found.sort();
        prop_assert_eq!(game.status() == Status::Over, expected.is_empty());
        prop_assert_eq!(found, Vec::from_iter(expected));
    }

    #[test]
    fn the_solvers_best_game_is_legal_and_ends_with_its_score(mut game in boards()) {
        let mut solver = game.solver(0);
        solver.step(3000);
        let (score, moves) = solver.best().unwrap_or_default();
        for ten in moves { game.play(ten, &mut ()).unwrap(); }
        prop_assert_eq!((game.score(), game.status()), (Some(score), Status::Over));
    }
}
