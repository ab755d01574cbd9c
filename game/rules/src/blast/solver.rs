//! A beam search over one seed's real future. It starts again, twice as wide, each time it runs dry.

use super::board::Board;
use super::bots::Expert;
use super::goals::Wanted;
use super::pieces::{Kinds, duck};
use super::position::{Action, Choice, Position};
use super::{Blast, Hammers, Kind, Move};
use crate::chance::Chance;
use crate::{Solvable, Solver, Status, Verdict};

const FIRST_WIDTH: usize = 16;
/// Width times depth is kept under this, which bounds the memory of the recorded lines.
const MAX_STEPS: usize = 1 << 20;
const MAX_WIDTH: usize = 1 << 15;
/// From this width on, a hammer is tried on every cell, so that running dry is a proof.
const WIDTH_FOR_ALL_HAMMERS: usize = 256;
const MOVES_TO_SPEND: u32 = 16;

impl Solvable for Blast {
    type Adviser = Expert;

    fn adviser(&self) -> Expert {
        Expert::new(&self.position)
    }

    fn solver(&self, variety: u64) -> impl Solver<Move> + Send + use<> {
        BeamSearch::new(self.position.clone(), FIRST_WIDTH, Chance::new(variety))
    }
}

/// A move, and the index of the state that it was played from in the beam before.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    action: Move,
}

struct BeamSearch {
    root: Position,
    width: usize,
    /// Breaks ties, so that each pass tries other lines.
    noise: Chance,
    beam: Vec<Position>,
    /// How many states of the beam have had their moves tried.
    expanded: usize,
    /// The moves tried from this beam, with the cost of what they lead to.
    candidates: Vec<(i32, Step)>,
    /// For each depth, how each state of its beam was reached.
    trail: Vec<Vec<Step>>,
    /// Until a line has been dropped, running dry proves that there is no win.
    is_exhaustive: bool,
}

impl Solver<Move> for BeamSearch {
    fn step(&mut self, work: u64) -> Option<Verdict<Move>> {
        if self.root.status == Status::Won {
            return Some(Verdict::Solved(Vec::new()));
        }
        let mut done = 0;
        while done < work {
            let Some(state) = self.beam.get(self.expanded) else {
                if self.candidates.is_empty() && self.is_exhaustive {
                    return Some(Verdict::Impossible);
                }
                self.advance();
                continue;
            };
            let taps = state.distinct_taps().filter(|_| state.moves_left > 0);
            let hammers = if self.width < WIDTH_FOR_ALL_HAMMERS {
                state.promising_hammers().collect()
            } else {
                state.hammer_targets().each().map(Action::Hammer).collect::<Vec<_>>()
            };
            self.is_exhaustive &= hammers.len() == state.hammer_targets().count() as usize;
            for action in taps.chain(hammers) {
                let step = Step { parent: self.expanded as u32, action: state.spell(action) };
                let mut next = state.clone();
                next.act(action, &mut ());
                match next.status {
                    Status::Won => return Some(Verdict::Solved(self.line_to(step))),
                    Status::Playing => self.candidates.push((cost(&next) + self.noise.below(24) as i32, step)),
                    Status::Lost | Status::Over => {}
                }
                done += 1;
            }
            self.expanded += 1;
        }
        None
    }
}

impl BeamSearch {
    fn new(root: Position, width: usize, noise: Chance) -> Self {
        let beam = if root.status == Status::Playing { vec![root.clone()] } else { Vec::new() };
        Self { root, width, noise, beam, expanded: 0, candidates: Vec::new(), trail: Vec::new(), is_exhaustive: true }
    }

    /// Makes the best candidates the next beam, or starts a wider pass if there are none.
    fn advance(&mut self) {
        if self.candidates.is_empty() {
            let widest = MAX_WIDTH.min(MAX_STEPS / self.trail.len().max(1));
            *self = Self::new(self.root.clone(), widest.min(self.width * 2), self.noise.clone());
            return;
        }
        if self.candidates.len() > self.width {
            // A stable sort, because the order that an unstable one leaves may differ between compilers.
            self.candidates.sort_by_key(|&(cost, _)| cost);
            self.candidates.truncate(self.width);
            self.is_exhaustive = false;
        }
        let steps: Vec<Step> = self.candidates.drain(..).map(|(_, step)| step).collect();
        self.beam = steps.iter().filter_map(|step| self.beam[step.parent as usize].after(step.action)).collect();
        self.trail.push(steps);
        self.expanded = 0;
    }

    fn line_to(&self, last: Step) -> Vec<Move> {
        let mut line = vec![last];
        for steps in self.trail.iter().rev() {
            line.push(steps[line[line.len() - 1].parent as usize]);
        }
        line.iter().rev().map(|step| step.action).collect()
    }
}

impl Position {
    /// Every tap that can lead to a state of its own. In a large group the cell places the special.
    pub(super) fn distinct_taps(&self) -> impl Iterator<Item = Action> {
        let cubes = self.links.groups(self.board.shape).flat_map(|group| {
            let cells = if self.reward(group).is_some() { group } else { group.first() };
            cells.each().map(move |tapped| Choice { tapped, group })
        });
        cubes.chain(self.board.specials().each().map(Choice::special)).map(Action::Tap)
    }

    fn after(&self, action: Move) -> Option<Self> {
        let mut next = self.clone();
        next.obey(action, &mut ()).ok()?;
        Some(next)
    }
}

/// A guess at how far a state is from a win: the hits still needed, less the means at hand.
pub fn cost(state: &Position) -> i32 {
    let board = &state.board;
    // A board is worth more than its pieces, as the specials that are spent on its last one do not come back.
    let later: u32 =
        state.later_chambers().iter().map(|later| 600 + work_left(&later.board, &later.wanted, false)).sum();
    let needed = later + work_left(board, &state.wanted, state.rules.is_classic);
    let specials = board.specials();
    let means = 130 * specials.count().min(4)
        + 110 * (board.of(Kind::Prism) | board.of(Kind::Tnt)).count().min(3)
        + 150 * u32::from(specials.meets(board.shape.beside(specials)))
        + 6 * state.links.count();
    // Specials that are hoarded to the last move win nothing, so they count for less as the moves run out.
    let usable = if state.rules.is_classic { MOVES_TO_SPEND } else { MOVES_TO_SPEND.min(state.moves_left.into()) };
    let hammers =
        160 * u32::from(state.hammers.count) + 160 * u32::from(state.hammers.meter) / u32::from(Hammers::PRICE);
    needed as i32 - ((means + hammers) * usable / MOVES_TO_SPEND) as i32
}

/// What it takes to meet one board's goals. A box is 100.
fn work_left(board: &Board, wanted: &Wanted, is_classic: bool) -> u32 {
    let mut needed = 0;
    for kind in (board.kinds() & Kinds::COUNTED).each() {
        for (hits, cost) in (1..).zip(kind.spec().costs) {
            needed += cost * board.taking_hits(board.of(kind), hits).count();
        }
    }
    if is_classic {
        return needed;
    }
    let chalices = wanted.chalices.boxes(board).map(|its| 45 * u32::from(its.left) + 80 * u32::from(!its.is_open));
    let poured = wanted.spouts.owing().map(|spout| {
        let (costs, hits) = (spout.piece.kind().spec().costs, spout.piece.variant().hits);
        let cubes_to_pass = u32::from(spout.count - 1) * u32::from(spout.every) + u32::from(wanted.spouts.wait(spout));
        u32::from(spout.count) * costs[usize::from(hits - 1)] + 25 * cubes_to_pass
    });
    needed += 70 * (board.grass.count() + board.thick_grass.count())
        + 50 * duck::way_down(board).count()
        + 80 * u32::from(wanted.honey)
        + 25 * wanted.cubes.into_iter().map(u32::from).sum::<u32>()
        + 40 * board.of(Kind::Gate).count()
        + chalices.chain(poured).sum::<u32>();
    // On a boss's board the other obstacles are only in the way.
    wanted.fight.map_or(needed, |fight| 90 * u32::from(fight.points) + (needed + 100 * board.marked.count()) / 4)
}
