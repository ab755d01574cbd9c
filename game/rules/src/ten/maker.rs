//! New levels: a fixed deal against the clock, or a puzzle that is laid out along one way to clear it.

use super::setup::{USUAL_SECONDS, USUAL_SIZE};
use super::{Rectangle, SUM, Setup, Ten};
use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::generate::Maker;
use crate::workshop::{Brief, Workshop};
use crate::{Cell, Difficulty, Game, Level, Weekday};

/// More numbers than these in one ten are hard to see, and make a board of ones and twos.
const MOST_IN_A_TEN: usize = 3;

/// A fixed deal. The harder it is, the fewer tens its opening shows.
pub(crate) fn maker(difficulty: Difficulty, seed: u64) -> impl Maker {
    let mut chance = Chance::new(seed);
    move || {
        let mut setup = Setup { size: USUAL_SIZE, seconds: Some(USUAL_SECONDS), grid: None };
        setup.grid = Some(setup.numbers(&mut chance));
        let (fewest, most) = difficulty.pick([(64, usize::MAX), (50, 63), (30, 44)]);
        let tens = Ten::start(&setup, seed, &mut ()).tens().len();
        (fewest..=most).contains(&tens).then(|| Level::unnamed(AnySetup::Ten(setup)))
    }
}

/// A puzzle that the casual bot clears at the day's rate.
pub(crate) fn graded_maker(weekday: Weekday, seed: u64) -> impl Maker {
    let size = weekday.pick([(4, 4), (4, 5), (5, 5), (5, 6), (6, 6), (6, 7), (7, 7)]);
    let sketch = move |chance: &mut Chance| {
        Some(Level::unnamed(AnySetup::Ten(Setup { size, seconds: None, grid: Some(lay_out(size, chance)?) })))
    };
    let brief = Brief {
        sketch: Box::new(sketch),
        win_rate: weekday.pick([0.7, 0.56, 0.43, 0.31, 0.21, 0.13, 0.07]),
        games: 100,
        work_per_game: 4 * u64::from(size.0 * size.1),
        moves: None,
        measures_well: None,
        proofs: vec![seed],
    };
    Workshop::new(brief, seed)
}

/// Clears an unwritten board, and writes a ten into the cells of each move. `None` if a lone cell is left over.
fn lay_out(size: (u8, u8), chance: &mut Chance) -> Option<Vec<u8>> {
    let mut left: Vec<_> = Cell::all(size.0, size.1).collect();
    let mut grid = vec![0; left.len()];
    while let Some(corner) = chance.pick(&left) {
        let taken_with = |other: Cell| Rectangle::new(corner, other).cells().filter(|cell| left.contains(cell));
        let is_a_move = |other: &Cell| (2..=MOST_IN_A_TEN).contains(&taken_with(*other).count());
        let other = chance.pick(&left.iter().copied().filter(is_a_move).collect::<Vec<_>>())?;
        let (taken, mut sum_left): (Vec<_>, _) = (taken_with(other).collect(), SUM);
        for (cell, others) in taken.iter().zip((0..taken.len() as u32).rev()) {
            let number = if others == 0 { sum_left } else { 1 + chance.below(sum_left - others) };
            grid[cell.index(size)?] = number as u8;
            sum_left -= number;
        }
        left.retain(|cell| !taken.contains(cell));
    }
    Some(grid)
}
