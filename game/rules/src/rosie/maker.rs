//! New levels: find a random room that needs a revert, then change it a cell at a time for as long as it gets longer.

use super::setup::{AIR, GOAL, ROSIE, WALL, letters};
use super::space::Size;
use super::{Direction, Explorer, Kind, Move, Setup, faults};
use crate::catalogue::AnySetup;
use crate::chance::Chance;
use crate::generate::{Maker, PORTION};
use crate::{Difficulty, Level, Solver, Verdict};

/// The work of proposing a room and checking that it is valid.
const PROPOSAL_WORK: u64 = 40;

/// What a difficulty asks for.
#[derive(Clone, Copy)]
struct Demands {
    size: Size,
    kinds: &'static [Kind],
    most_blocks: usize,
    /// The length of the shortest win.
    moves: u64,
    /// A room that takes longer to solve is dropped.
    work_per_search: u64,
    /// After half of this the demand for moves sinks, and at the end any room that needs a revert will do.
    patience: u64,
}

/// The rooms are flat, and goo and temple blocks are at their best with a layer above them.
const FLAT_KINDS: &[Kind] = &[Kind::Standard, Kind::Standard, Kind::Paper, Kind::Magnet, Kind::Magnet];
const DEMANDS: [Demands; 3] = [
    Demands {
        size: Size([4, 4, 1]),
        kinds: &[Kind::Standard, Kind::Standard, Kind::Paper],
        most_blocks: 3,
        moves: 12,
        work_per_search: 5_000,
        patience: 800_000,
    },
    Demands {
        size: Size([5, 5, 1]),
        kinds: FLAT_KINDS,
        most_blocks: 4,
        moves: 24,
        work_per_search: 12_000,
        patience: 2_400_000,
    },
    Demands {
        size: Size([6, 5, 1]),
        kinds: FLAT_KINDS,
        most_blocks: 5,
        moves: 36,
        work_per_search: 60_000,
        patience: 16_000_000,
    },
];

pub(crate) fn maker(difficulty: Difficulty, seed: u64) -> impl Maker {
    Workshop { demands: difficulty.pick(DEMANDS), chance: Chance::new(seed), work: 0, trial: None, best: None }
}

struct Workshop {
    demands: Demands,
    chance: Chance,
    work: u64,
    trial: Option<Trial>,
    best: Option<Puzzle>,
}

/// A room that is searched first without revert, and then with it.
struct Trial {
    room: Setup,
    search: Explorer,
    needs_revert: bool,
}

/// A room that can be won, but only by reverting.
struct Puzzle {
    room: Setup,
    moves: u64,
    merit: i64,
}

impl Puzzle {
    /// Reverts count for more than walking, and a cube that adds nothing counts against it.
    fn new(room: Setup, win: &[Move]) -> Self {
        let reverts = win.iter().filter(|&&input| input == Move::Revert).count();
        let cubes = room.symbols.iter().filter(|symbol| symbol.is_ascii_alphabetic()).count();
        Self { merit: 2 * (win.len() + reverts) as i64 - cubes as i64, moves: win.len() as u64, room }
    }
}

impl Maker for Workshop {
    fn advance(&mut self) -> Option<Level> {
        let pause = self.work + PORTION;
        while self.work < pause {
            self.trial = match self.trial.take() {
                Some(trial) => self.pursue(trial, pause - self.work),
                None => self.propose(),
            };
        }
        let Demands { moves, patience, .. } = self.demands;
        let enough = moves.min(2 * moves * patience.saturating_sub(self.work) / patience);
        let best = self.best.as_ref().filter(|best| best.moves >= enough)?;
        Some(Level::unnamed(AnySetup::Rosie(best.room.clone())))
    }
}

impl Workshop {
    fn propose(&mut self) -> Option<Trial> {
        self.work += PROPOSAL_WORK;
        let (mut room, changes) = match &self.best {
            Some(best) => (best.room.clone(), 1 + self.chance.below(3)),
            None => (self.bare_room(), self.demands.size.volume() as u32),
        };
        for _ in 0..changes {
            self.change(&mut room);
        }
        if self.best.as_ref().is_some_and(|best| best.room == room) {
            return None;
        }
        let room = faults::check(&room.file()).ok()?;
        let search = room.opening().solver_without_revert().within(self.demands.work_per_search);
        Some(Trial { room, search, needs_revert: false })
    }

    /// Searches on, and gives the trial back if it is not over.
    fn pursue(&mut self, mut trial: Trial, work: u64) -> Option<Trial> {
        let before = trial.search.work();
        let verdict = trial.search.step(work);
        self.work += trial.search.work() - before;
        match verdict {
            None => Some(trial),
            Some(Verdict::Impossible) if !trial.needs_revert => {
                let search = trial.room.opening().explorer().within(self.demands.work_per_search);
                Some(Trial { search, needs_revert: true, ..trial })
            }
            Some(Verdict::Solved(win)) if trial.needs_revert => {
                let puzzle = Puzzle::new(trial.room, &win);
                // Taking an equal one too lets the room drift out of a dead end.
                self.best = self.best.take().filter(|best| best.merit > puzzle.merit).or(Some(puzzle));
                None
            }
            Some(_) => None,
        }
    }

    fn bare_room(&self) -> Setup {
        let size = self.demands.size;
        let symbols = [ROSIE].into_iter().chain(vec![AIR; size.volume() - 2]).chain([GOAL]).collect();
        Setup { size, symbols, kinds: [].into() }
    }

    /// Changes one cell, or exchanges two. The room need not stay valid.
    fn change(&mut self, room: &mut Setup) {
        let [here, there] = [(); 2].map(|()| self.chance.below(room.symbols.len() as u32) as usize);
        if [ROSIE, GOAL].contains(&room.symbols[here]) {
            return room.symbols.swap(here, there);
        }
        room.symbols[here] = match self.chance.below(8) {
            0 | 1 => AIR,
            2..=4 => WALL,
            5 => self.letter_beside(room, here).unwrap_or(AIR),
            _ => self.new_letter(room).unwrap_or(AIR),
        };
        room.kinds.retain(|letter, _| room.symbols.contains(letter));
    }

    fn letter_beside(&mut self, room: &Setup, index: usize) -> Option<char> {
        let beside = room.size.spots().nth(index)?.step(self.chance.pick(&Direction::ALL[..4])?);
        Some(room.symbols[room.size.index(beside)?]).filter(char::is_ascii_alphabetic)
    }

    fn new_letter(&mut self, room: &mut Setup) -> Option<char> {
        let letter = letters().take(self.demands.most_blocks).find(|letter| !room.kinds.contains_key(letter))?;
        room.kinds.insert(letter, self.chance.pick(self.demands.kinds)?);
        Some(letter)
    }
}
