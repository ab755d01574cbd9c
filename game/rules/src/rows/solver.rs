//! A beam search in which each step completes a whole row by one of its shortest ways.
//! The search starts again and again, wider and with another price on a move, and keeps the best game.

use super::reach::Target;
use super::{Rows, Swap};
use crate::chance::Chance;
use crate::{Solvable, Solver, Status, Verdict};

const FIRST_WIDTH: usize = 2;
const MAX_WIDTH: usize = 512;
const HINT_PASSES: u32 = 4;
/// The work of finding one assignment.
const ASSIGNING: u64 = 2;

impl Solvable for Rows {
    type Adviser = Planner;

    fn adviser(&self) -> Planner {
        Planner { hint_passes: Some(HINT_PASSES), ..Planner::new(self, 0) }
    }

    fn solver(&self, variety: u64) -> impl Solver<Swap> + Send + use<> {
        Planner::new(self, variety)
    }
}

#[derive(Clone, Debug)]
struct Line {
    state: Rows,
    moves: Vec<Swap>,
}

#[derive(Clone, Debug)]
pub struct Planner {
    root: Line,
    chance: Chance,
    width: usize,
    /// The points that this pass takes an unspent move to be worth.
    price: u32,
    /// The lines of this depth that are yet to be extended.
    beam: Vec<Line>,
    longer: Vec<Line>,
    best: Option<Line>,
    /// A search for a hint ends after this many more passes.
    hint_passes: Option<u32>,
}

impl Planner {
    fn new(state: &Rows, variety: u64) -> Self {
        let root = Line { state: state.clone(), moves: Vec::new() };
        let (beam, chance) = (vec![root.clone()], Chance::new(variety));
        Self { root, chance, width: FIRST_WIDTH, price: 150, beam, longer: Vec::new(), best: None, hint_passes: None }
    }

    /// Follows a line to each row that it can reach, and says what work that took.
    fn extend(&mut self, line: Line) -> u64 {
        let targets: Vec<_> = line.state.affordable().collect();
        let work = line.state.targets().count() as u64 + targets.iter().map(|&(_, cost)| u64::from(cost)).sum::<u64>();
        let longer = targets.iter().map(|&(target, _)| line.towards(target, &mut self.chance));
        self.longer.extend(longer);
        let merit = |line: &Line| (line.state.score, line.state.moves_left);
        if targets.is_empty() && self.best.as_ref().is_none_or(|best| merit(&line) > merit(best)) {
            self.best = Some(line);
        }
        ASSIGNING * work + 1
    }

    fn deepen(&mut self) {
        let worth = |line: &Line| line.state.score + self.price * u32::from(line.state.moves_left);
        self.longer.sort_by_key(|line| std::cmp::Reverse(worth(line)));
        self.longer.truncate(self.width);
        self.beam = std::mem::take(&mut self.longer);
        if self.beam.is_empty() {
            self.hint_passes = self.hint_passes.map(|passes| passes - 1);
            self.width = MAX_WIDTH.min(self.width * 2);
            self.price = self.chance.below(250);
            self.beam.push(self.root.clone());
        }
    }
}

impl Line {
    fn towards(&self, target: Target, chance: &mut Chance) -> Self {
        let mut line = self.clone();
        // Another row may be completed on the way, which changes what can be reached.
        while line.state.score == self.state.score
            && let Some(swap) = line.state.step_towards(target, chance)
        {
            line.state.exchange(swap, &mut ());
            line.moves.push(swap);
        }
        line
    }
}

impl Solver<Swap> for Planner {
    fn step(&mut self, work: u64) -> Option<Verdict<Swap>> {
        let mut done = 0;
        while self.root.state.status == Status::Playing && self.hint_passes != Some(0) {
            // There is always a whole game to show for the work, however little was asked for.
            if done >= work && self.best.is_some() {
                return None;
            }
            match self.beam.pop() {
                Some(line) => done += self.extend(line),
                None => self.deepen(),
            }
        }
        Some(Verdict::Best(self.best.iter().flat_map(|best| best.moves.first()).copied().collect()))
    }

    fn best(&self) -> Option<(u32, Vec<Swap>)> {
        self.best.as_ref().map(|best| (best.state.score, best.moves.clone()))
    }
}
