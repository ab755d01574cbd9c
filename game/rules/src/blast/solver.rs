//! A beam search over one seed's real future. It starts again, twice as wide, each time it runs dry.

use super::bots::{Choice, Expert};
use super::matching::earns_rocket;
use super::{Blast, Tap};
use crate::chance::Chance;
use crate::{Solvable, Solver, Status, Verdict};

const FIRST_WIDTH: usize = 16;
/// Width times depth is kept under this, which bounds the memory of the recorded lines.
const MAX_STEPS: usize = 1 << 20;
const MAX_WIDTH: usize = 1 << 15;

impl Solvable for Blast {
    type Adviser = Expert;

    fn adviser(&self) -> Expert {
        Expert::new(self)
    }

    fn solver(&self, variety: u64) -> impl Solver<Tap> + Send + use<> {
        BeamSearch::new(self.clone(), FIRST_WIDTH, Chance::new(variety))
    }
}

/// A move, and the index of the state that it was played from in the beam before.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    tap: Tap,
}

struct BeamSearch {
    root: Blast,
    width: usize,
    /// Breaks ties, so that each pass tries other lines.
    noise: Chance,
    beam: Vec<Blast>,
    /// How many states of the beam have had their moves tried.
    expanded: usize,
    /// The moves tried from this beam, with the cost of what they lead to.
    candidates: Vec<(i32, Step)>,
    /// For each depth, how each state of its beam was reached.
    trail: Vec<Vec<Step>>,
    /// Until a line has been dropped, running dry proves that there is no win.
    is_exhaustive: bool,
}

impl Solver<Tap> for BeamSearch {
    fn step(&mut self, work: u64) -> Option<Verdict<Tap>> {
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
            for choice in state.distinct_taps() {
                let step = Step { parent: self.expanded as u32, tap: Tap(state.board.shape.cell(choice.tapped)) };
                let mut next = state.clone();
                next.play_legal(choice, &mut ());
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
    fn new(root: Blast, width: usize, noise: Chance) -> Self {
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
        self.beam = steps.iter().filter_map(|step| self.beam[step.parent as usize].after(step.tap)).collect();
        self.trail.push(steps);
        self.expanded = 0;
    }

    fn line_to(&self, last: Step) -> Vec<Tap> {
        let mut line = vec![last];
        for steps in self.trail.iter().rev() {
            line.push(steps[line[line.len() - 1].parent as usize]);
        }
        line.iter().rev().map(|step| step.tap).collect()
    }
}

impl Blast {
    /// Every tap that can lead to a state of its own. In a large group the cell places the rocket.
    pub(super) fn distinct_taps(&self) -> impl Iterator<Item = Choice> + use<> {
        let cubes = self.links.groups(self.board.shape).flat_map(|group| {
            let cells = if earns_rocket(group) { group } else { group.first() };
            cells.each().map(move |tapped| Choice { tapped, group })
        });
        cubes.chain(self.board.rockets().each().map(Choice::rocket))
    }

    fn after(&self, tap: Tap) -> Option<Self> {
        let mut next = self.clone();
        crate::Game::play(&mut next, tap, &mut ()).ok().map(|()| next)
    }
}

/// A guess at how far a state is from a win: the hits still needed, less the means at hand.
pub fn cost(state: &Blast) -> i32 {
    let board = &state.board;
    let rockets = board.rockets();
    let needed =
        100 * (board.boxes() | board.vases()).count() + 90 * board.whole_vases().count() + 220 * board.stones().count();
    let means = 130 * rockets.count().min(4)
        + 150 * u32::from(rockets.meets(board.shape.beside(rockets)))
        + 6 * state.links.count();
    needed as i32 - means as i32
}
