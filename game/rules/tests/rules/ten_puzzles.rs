//! Ten by Ten's puzzles, and the pack of them.

use blastbox_rules::ten::Ten;
use blastbox_rules::{
    Attempt, Bot, Cell, Draft, FaultKind, Game, GameName, Level, Shared, Solvable, Solver, Status, Verdict,
};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::properties::seeded;
use crate::shipped::{is_solved, pack, win_rate};

fn puzzle(width: usize, grid: &[u8]) -> Result<Level, String> {
    let file = json!({"game": "ten", "ruleset": "puzzle", "grid_width": width, "grid_height": grid.len() / width, "grid": grid});
    Level::parse(file.to_string().as_bytes()).map_err(|error| error.to_string())
}

fn played(level: &Level, lines: &[&str]) -> Attempt<Ten> {
    let mut attempt = Attempt::<Ten>::start(level, 0, &mut ()).unwrap();
    for line in lines {
        attempt.pass_time(4_000_000);
        attempt.play(line.parse().unwrap(), &mut ()).unwrap();
    }
    attempt
}

#[test]
fn it_has_no_clock_and_is_won_when_empty_and_lost_at_a_dead_end() {
    let level = puzzle(5, &[7, 3, 2, 5, 3]).unwrap();
    let won = played(&level, &["0 0 1 0", "2 0 4 0"]);
    assert!(won.state().status() == Status::Won && !level.is_for_score());
    let lost = played(&puzzle(6, &[7, 3, 2, 5, 8, 5]).unwrap(), &["1 0 3 0"]);
    assert!(lost.state().status() == Status::Lost && lost.may_undo());

    let game = Shared::Game(Box::new(won.record()));
    assert_eq!(Shared::from_code(&game.to_code().unwrap()), Ok(game));
}

#[test]
fn it_needs_a_grid_whose_total_is_a_multiple_of_ten() {
    assert!(puzzle(2, &[4, 7]).unwrap_err().contains("found a total of 11"));
    assert!(puzzle(2, &[0, 0]).unwrap_err().contains("found a total of 0"));
    assert!(
        Level::parse(br#"{"game": "ten", "ruleset": "puzzle"}"#).unwrap_err().to_string().contains("grid: missing")
    );
}

#[test]
fn a_new_draft_becomes_an_empty_puzzle() {
    let mut draft = Draft::new(GameName::Ten, None);
    let kinds = |draft: &Draft| draft.faults().iter().map(|fault| fault.kind).collect::<Vec<_>>();
    draft.set_of_variant(true);
    draft.resize(2, 1).unwrap();
    assert_eq!((kinds(&draft), draft.allowance()), (vec![FaultKind::NothingToClear], None));
    let five = *draft.palette().iter().find(|brush| brush.token == "5").unwrap();
    draft.paint(Cell::new(0, 0), five);
    assert_eq!(kinds(&draft), [FaultKind::NotInTens]);
    draft.paint(Cell::new(1, 0), five);
    assert_eq!(draft.level().ok(), puzzle(2, &[5, 5]).ok());
}

fn can_be_cleared(game: &Ten) -> bool {
    game.status() == Status::Won
        || game.tens().into_iter().any(|ten| {
            let mut next = game.clone();
            next.play(ten, &mut ()).is_ok() && can_be_cleared(&next)
        })
}

#[test]
fn the_solver_clears_exactly_what_trying_everything_does() {
    let cleared = std::cell::Cell::new(0);
    proptest!(seeded(3000), |(mut grid in vec(0..=6_u8, 11))| {
        grid.push((10 - grid.iter().sum::<u8>() % 10) % 10);
        let mut game = played(&puzzle(4, &grid).unwrap(), &[]).state().clone();
        match game.solver(0).step(u64::MAX) {
            Some(Verdict::Solved(moves)) => {
                prop_assert!(moves.into_iter().all(|ten| game.play(ten, &mut ()).is_ok()) && game.status() == Status::Won);
                cleared.set(cleared.get() + 1);
            }
            verdict => prop_assert!(verdict == Some(Verdict::Impossible) && !can_be_cleared(&game)),
        }
    });
    assert!((100..2900).contains(&cleared.get()), "{cleared:?}");
}

#[test]
fn each_of_the_pack_can_be_cleared_and_the_casual_bot_clears_the_first_and_not_the_last() {
    let (_, levels) = pack("ten-puzzles");
    assert!(levels.len() == 40 && levels.iter().all(|level| !level.is_for_score() && is_solved(level, 0)));
    let rates: Vec<_> = levels.iter().map(|level| win_rate(level, Bot::Casual)).collect();
    assert!(rates[..10].iter().all(|&rate| rate >= 0.7) && rates[20..].iter().all(|&rate| rate <= 0.2), "{rates:?}");
}
