//! Tries every tap against the same sampled futures, and drops the worse half after each round.

use super::targets::Targets;
use super::{Action, Choice, Position, hammering};
use crate::blast::cells::Cells;
use crate::blast::{Move, solver, specials};
use crate::chance::Chance;
use crate::{Bot, Solver, Status, Verdict};

/// Moves that it simulates for one decision.
const BUDGET: u64 = 9_000;
/// Moves of a future that it plays after the tap, before it judges the board.
const DEPTH: u32 = 5;
/// What one more move to a win is worth, in the units of `solver::cost`.
const MOVE_COST: i64 = 200;

/// A decision in the making. It depends on nothing but the board.
#[derive(Clone, Debug)]
pub struct Expert {
    /// The position, with the game's generator and move count taken out.
    root: Position,
    /// The moves still in the running, each with its total cost so far.
    contenders: Vec<(i64, Action)>,
    futures: Chance,
    work_per_round: u64,
    work_this_round: u64,
}

impl Expert {
    /// Decides on a hammer if one is due or nothing else is left, and otherwise on a tap.
    pub fn new(game: &Position) -> Self {
        if hammering::is_due(game) || !game.can_tap() { Self::of_hammers(game) } else { Self::of_taps(game) }
    }

    pub(super) fn of_taps(game: &Position) -> Self {
        Self::among(game, game.distinct_taps())
    }

    pub(super) fn of_hammers(game: &Position) -> Self {
        Self::among(game, game.promising_hammers())
    }

    fn among(game: &Position, moves: impl Iterator<Item = Action>) -> Self {
        let root = Position { chance: Chance::new(0), moves_left: u16::MAX, ..game.clone() };
        let contenders: Vec<_> = moves.filter(|_| root.status == Status::Playing).map(|action| (0, action)).collect();
        let rounds = contenders.len().next_power_of_two().ilog2().max(1);
        // Seeded by the board, so that one unlucky set of futures does not mislead every decision.
        let board = root.board.matching(Cells::down).0;
        let futures = Chance::new((board ^ (board >> 64)) as u64);
        Self { root, contenders, futures, work_per_round: BUDGET / u64::from(rounds), work_this_round: 0 }
    }

    /// The decision for a game that is playing.
    pub(super) fn finish(mut self) -> Action {
        self.think(u64::MAX);
        self.contenders[0].1
    }

    fn think(&mut self, work: u64) {
        let mut done = 0;
        while done < work && self.contenders.len() > 1 {
            let (refills, choices) = (Chance::new(self.futures.word()), Chance::new(self.futures.word()));
            for (total, action) in &mut self.contenders {
                let future = Position { chance: refills.clone(), ..self.root.clone() };
                *total += cost_of(future, *action, choices.clone());
            }
            let spent = self.contenders.len() as u64 * u64::from(DEPTH + 1);
            done += spent;
            self.work_this_round += spent;
            if self.work_this_round >= self.work_per_round {
                self.contenders.sort_by_key(|&(total, _)| total);
                self.contenders.truncate(self.contenders.len().div_ceil(2));
                self.work_this_round = 0;
            }
        }
    }
}

impl Solver<Move> for Expert {
    fn step(&mut self, work: u64) -> Option<Verdict<Move>> {
        self.think(work);
        let moves = self.contenders.iter().map(|&(_, action)| self.root.spell(action));
        (self.contenders.len() <= 1).then(|| Verdict::Best(moves.collect()))
    }
}

/// Plays a move and a few quick moves after it.
fn cost_of(mut game: Position, first: Action, mut bot_chance: Chance) -> i64 {
    game.act(first, &mut ());
    game.finish_turn(Bot::Casual, &mut bot_chance);
    let mut moves = 0;
    while moves < DEPTH && game.status == Status::Playing {
        game.play(at_a_glance(&game, &mut bot_chance), &mut ());
        game.finish_turn(Bot::Casual, &mut bot_chance);
        moves += 1;
    }
    match game.status {
        Status::Won => MOVE_COST * (i64::from(moves) - 2 * i64::from(DEPTH)),
        Status::Playing => solver::cost(&game).into(),
        Status::Lost | Status::Over => MOVE_COST * 100,
    }
}

/// A fair move, found without listing any.
fn at_a_glance(game: &Position, bot_chance: &mut Chance) -> Choice {
    let (board, shape) = (&game.board, &game.board.shape);
    let (specials, grouped, targets) = (board.specials(), game.links.cubes(shape), Targets::of(game));
    let combos = specials & shape.beside(specials);
    let promising = (grouped & (shape.beside(targets.beside) | targets.cubes)) | game.links.cores(shape);
    let is_aimed = |&special: &Cells| specials::reach_of(board, game.rules.ruleset, special).meets(targets.covered);
    let cube = |tapped| Choice { tapped, group: game.links.group(tapped, shape) };

    if !combos.is_empty() {
        Choice::special(combos.pick(bot_chance))
    } else if !promising.is_empty() && bot_chance.below(4) > 0 {
        cube(promising.pick(bot_chance))
    } else if let Some(special) = specials.each().find(is_aimed) {
        Choice::special(special)
    } else if grouped.is_empty() {
        Choice::special(specials.first())
    } else {
        cube(grouped.pick(bot_chance))
    }
}
