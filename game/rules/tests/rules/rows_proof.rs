//! Proves that a recorded score of Row Match is the highest, where a search of modest size can.
//!
//! A better game would end with some *plan*: a colour for each of some rows, worth more in all. Each such plan is ruled
//! out by a lower bound on its swaps, or by trying every game that the bound still allows.

use std::collections::HashMap;
use std::fs::File;

use blastbox_rules::rows::{Rows, Swap};
use blastbox_rules::{Attempt, Cell, Colour, Game, Record};

use crate::shipped::data;

/// For one level, over all its plans.
const MOST_POSITIONS: u32 = 300_000;

type Plan = [Option<Colour>];
/// For each row or column, how many cubes of each colour it has or needs.
type Counts = Vec<[i32; 4]>;

/// A swap takes one cube each way across one line. So each line needs as many as there are to cross it the busier way.
fn crossings(has: &Counts, needs: &Counts) -> i32 {
    let lacking = |part: std::ops::Range<usize>| -> i32 {
        (0..4).map(|colour| part.clone().map(|line| needs[line][colour] - has[line][colour]).sum::<i32>().max(0)).sum()
    };
    (1..has.len()).map(|line| lacking(0..line).max(lacking(line..has.len()))).sum()
}

fn fewest_swaps(colour_at: impl Fn(Cell) -> Colour, (width, height): (u8, u8), plan: &Plan) -> i32 {
    let [mut rows, mut columns] = [height, width].map(|lines| [0, 1].map(|_| vec![[0; 4]; lines.into()]));
    for cell in Cell::all(width, height) {
        let (x, y) = (usize::from(cell.x), usize::from(cell.y));
        for (side, colour) in [Some(colour_at(cell)), plan[y]].into_iter().enumerate() {
            if let Some(colour) = colour {
                rows[side][y][colour as usize] += 1;
                columns[side][x][colour as usize] += 1;
            }
        }
    }
    crossings(&rows[0], &rows[1]) + crossings(&columns[0], &columns[1])
}

struct Proof {
    best: u32,
    positions_left: u32,
    /// The most moves with which each board of the present plan has been tried.
    tried: HashMap<Vec<Colour>, u16>,
}

impl Proof {
    /// `None` if the search ran out of positions.
    fn can_be_beaten(game: &Rows, best: u32) -> Option<bool> {
        let (width, height) = game.size();
        let count = |colour| {
            Cell::all(width, height).filter(|&cell| game.item(cell) == Some(colour)).count() / usize::from(width)
        };
        let mut proof = Self { best, positions_left: MOST_POSITIONS, tried: HashMap::new() };
        proof.try_plans(game, &mut Vec::new(), Colour::BASIC.map(count))
    }

    /// Tries the plans that begin with these rows. `spare` is how many more rows each colour has the cubes for.
    fn try_plans(&mut self, game: &Rows, plan: &mut Vec<Option<Colour>>, spare: [usize; 4]) -> Option<bool> {
        let (width, height) = game.size();
        if plan.len() == usize::from(height) {
            let worth = plan.iter().flatten().map(|&colour| Rows::points(colour) * u32::from(width)).sum::<u32>();
            self.tried.clear();
            return if worth > self.best { self.try_games(game, plan) } else { Some(false) };
        }
        for colour in Colour::BASIC.into_iter().filter(|&colour| spare[colour as usize] > 0).map(Some).chain([None]) {
            let mut spare = spare;
            colour.inspect(|&colour| spare[colour as usize] -= 1);
            plan.push(colour);
            if self.try_plans(game, plan, spare)? {
                return Some(true);
            }
            plan.pop();
        }
        Some(false)
    }

    fn try_games(&mut self, game: &Rows, plan: &Plan) -> Option<bool> {
        let (size, item) = (game.size(), |cell| game.item(cell).unwrap());
        let is_off_plan = |y| game.is_completed(y) && plan[usize::from(y)] != Some(item(Cell::new(0, y)));
        if game.score() > Some(self.best) {
            return Some(true);
        } else if fewest_swaps(item, size, plan) > game.moves_left().into() || (0..size.1).any(is_off_plan) {
            return Some(false);
        }
        let tried = self.tried.entry(Cell::all(size.0, size.1).map(item).collect()).or_default();
        if std::mem::replace(tried, game.moves_left().max(*tried)) >= game.moves_left() {
            return Some(false);
        }
        for one in Cell::all(size.0, size.1) {
            for other in one.beside().filter(|&other| other > one && game.item(other).is_some_and(|it| it != item(one)))
            {
                self.positions_left = self.positions_left.checked_sub(1)?;
                let mut next = game.clone();
                if next.play(Swap(one, other), &mut ()).is_ok() && self.try_games(&next, plan)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}

fn recorded(number: u32) -> Attempt<Rows> {
    let file = File::open(data().join(format!("solutions/rows/level_{number:02}.replay"))).unwrap();
    Attempt::resume(&Record::read(file).unwrap()).unwrap()
}

#[test]
fn these_recorded_scores_are_the_highest_and_no_other_is_known_to_be_beaten() {
    let verdict = |number| Proof::can_be_beaten(recorded(number).opening(), recorded(number).result());
    let verdicts: Vec<_> = (1..=25).map(|number| (number, verdict(number))).collect();
    let with = |wanted| verdicts.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect::<Vec<_>>();
    assert_eq!((with(Some(false)), with(Some(true))), (vec![1, 2, 4, 5, 6, 9, 11, 14, 15, 21], vec![]));
}

#[test]
fn a_lower_score_is_not_proven() {
    for number in [1, 4] {
        assert_eq!(Proof::can_be_beaten(recorded(number).opening(), recorded(number).result() - 1), Some(true));
    }
}
