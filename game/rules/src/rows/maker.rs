//! New levels: deal whole rows' worth of each colour, and allow a few times the moves that the nearest row needs.

use super::{Rows, Setup};
use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::generate::Maker;
use crate::{Colour, Difficulty, Game, Level, Weekday};

pub(crate) fn maker(difficulty: Difficulty, seed: u64) -> impl Maker {
    graded_maker(difficulty.into(), seed)
}

pub(crate) fn graded_maker(weekday: Weekday, seed: u64) -> impl Maker {
    let mut chance = Chance::new(seed);
    move || {
        let size = weekday.pick([(5, 6), (5, 7), (6, 6), (6, 7), (7, 7), (7, 8), (8, 9)]);
        let rows = (0..size.1).map(|_| Colour::BASIC[chance.below(4) as usize]);
        let mut grid: Vec<_> = rows.flat_map(|colour| std::iter::repeat_n(colour, size.0.into())).collect();
        for (one, other) in chance.shuffle(grid.len() as u32) {
            grid.swap(one as usize, other as usize);
        }

        let setup = Setup { size, grid, move_count: u16::from(size.0) * weekday.pick([4, 4, 4, 4, 4, 4, 5]) };
        let opening = Rows::start(&setup, seed, &mut ());
        let is_fair = opening.score == 0 && opening.swaps_to_a_row().is_some_and(|swaps| swaps * 4 <= setup.move_count);
        is_fair.then(|| Level::unnamed(AnySetup::Rows(setup)))
    }
}
