//! A local search over whole games.
//!
//! Each trial drops a move from the middle of the current game or forces a new one in, keeps the later moves that
//! still add up, and plays on greedily. A trial that is a little worse is sometimes kept too, to get out of a rut.

use super::board::Board;
use super::{Rectangle, Ten};
use crate::chance::Chance;
use crate::{Game, Solver, Status, Verdict};

/// The work of one trial.
const TRIAL: u64 = 16;
const HINT_TRIALS: u64 = 1500;

#[derive(Clone, Debug, Default)]
struct Line {
    moves: Vec<Rectangle>,
    score: u32,
}

#[derive(Clone, Debug)]
pub struct Annealer {
    root: Ten,
    bot_chance: Chance,
    current: Line,
    best: Line,
    trials: u64,
    is_for_hint: bool,
    /// Kept between trials, so that they allocate nothing.
    spare: Line,
    tens: Vec<Rectangle>,
}

impl Annealer {
    pub fn for_hint(root: &Ten) -> Self {
        Self { is_for_hint: true, ..Self::new(root, 0) }
    }

    pub fn new(root: &Ten, variety: u64) -> Self {
        let (root, bot_chance) = (root.clone(), Chance::new(variety));
        Self {
            root,
            bot_chance,
            current: Default::default(),
            best: Default::default(),
            spare: Default::default(),
            trials: 0,
            is_for_hint: false,
            tens: Vec::new(),
        }
    }

    fn try_a_change(&mut self) {
        let (mut board, mut trial) = (self.root.board.clone(), std::mem::take(&mut self.spare));
        let kept = self.bot_chance.below(self.current.moves.len() as u32) as usize;
        trial.moves.clear();
        trial.moves.extend(&self.current.moves[..kept]);
        for &ten in trial.moves.iter() {
            board.clear(ten);
        }

        let drops = !self.current.moves.is_empty() && self.bot_chance.below(3) < 2;
        if !drops && let Some(forced) = self.a_new_ten(&board, kept) {
            trial.play(forced, &mut board);
        }
        for &ten in self.current.moves[kept + usize::from(drops)..].iter() {
            trial.play(ten, &mut board);
        }
        self.finish(&mut trial, &mut board);

        if trial.score > self.best.score {
            self.best.clone_from(&trial);
        }
        // Each point of loss is forgiven with a chance of two in three.
        if (trial.worth()..self.current.worth()).all(|_| self.bot_chance.below(3) < 2) {
            std::mem::swap(&mut self.current, &mut trial);
        }
        self.spare = trial;
        self.trials += 1;
    }

    /// A ten from some row that the current game does not play after its first `kept` moves.
    fn a_new_ten(&mut self, board: &Board, kept: usize) -> Option<Rectangle> {
        self.tens.clear();
        for _ in 0..4 {
            if self.tens.is_empty() {
                board.find_tens_from(self.bot_chance.below(board.size.1.into()) as u8, &mut self.tens);
                self.tens.retain(|ten| !self.current.moves[kept..].contains(ten));
            }
        }
        self.bot_chance.pick(&self.tens)
    }

    /// Plays to the end, taking first the tens of the fewest numbers: the small ones are needed for the large.
    fn finish(&mut self, line: &mut Line, board: &mut Board) {
        loop {
            self.tens.clear();
            board.find_tens(&mut self.tens);
            let Some(fewest) = self.tens.iter().map(|&ten| board.count(ten)).min() else { break };
            self.tens.retain(|&ten| board.count(ten) == fewest);
            for (a, b) in self.bot_chance.shuffle(self.tens.len() as u32) {
                self.tens.swap(a as usize, b as usize);
            }
            for &ten in &self.tens {
                line.play(ten, board);
            }
        }
        let left = |board: &Board| board.left.iter().map(|row| row.count_ones()).sum::<u32>();
        line.score = self.root.score + left(&self.root.board) - left(board);
    }
}

impl Line {
    /// More moves for the same score have taken larger numbers, which are the hard ones to be rid of.
    fn worth(&self) -> u32 {
        self.score + 3 * self.moves.len() as u32
    }

    /// Skips a rectangle that no longer adds up.
    fn play(&mut self, ten: Rectangle, board: &mut Board) {
        if board.is_ten(ten) {
            board.clear(ten);
            self.moves.push(ten);
        }
    }
}

impl Solver<Rectangle> for Annealer {
    fn step(&mut self, work: u64) -> Option<Verdict<Rectangle>> {
        for _ in 0..work.div_ceil(TRIAL) {
            if self.root.status() != Status::Playing || self.is_for_hint && self.trials >= HINT_TRIALS {
                return Some(Verdict::Best(self.best.moves.first().copied().into_iter().collect()));
            }
            self.try_a_change();
        }
        None
    }

    fn best(&self) -> Option<(u32, Vec<Rectangle>)> {
        (self.trials > 0).then(|| (self.best.score, self.best.moves.clone()))
    }
}
