//! The solver.

use blastbox_rules::blast::Move;
use blastbox_rules::{Game, Solvable, Solver, Status, Verdict};

use crate::sketch::{attempt, tap};

const FORTRESS: &str = "??????? ??????? ??????? ??????? V?????V S#####S";

fn solve(rows: &str, moves: u32, work: u64) -> Verdict<Move> {
    let attempt = attempt(rows, moves, 0);
    let mut solver = attempt.state().solver(0);
    (0..1_000_000 / work).find_map(|_| solver.step(work)).expect("an answer")
}

#[test]
fn its_moves_win() {
    let Verdict::Solved(moves) = solve(FORTRESS, 15, 1000) else { panic!("no win") };
    let mut attempt = attempt(FORTRESS, 15, 0);
    for action in moves {
        attempt.play(action, &mut ()).unwrap();
    }
    assert_eq!(attempt.state().status(), Status::Won);
}

#[test]
fn pausing_does_not_change_its_answer() {
    assert_eq!(solve(FORTRESS, 15, 1), solve(FORTRESS, 15, 100_000));
}

#[test]
fn it_proves_a_level_impossible_by_trying_everything() {
    assert_eq!(solve(FORTRESS, 1, 1000), Verdict::Impossible);
    assert_eq!(solve("SSSSSS rrSggS", 99, 1000), Verdict::Impossible);
}

#[test]
fn it_finds_the_one_cell_of_a_group_that_puts_the_rocket_right() {
    // Only a rocket that is made beside the other one makes the combo that reaches all the stones.
    let Verdict::Solved(moves) = solve("SSSSSS rrrr-S SSSSSS", 2, 1000) else { panic!("no win") };
    assert_eq!(moves[0], tap(3, 1));
}
