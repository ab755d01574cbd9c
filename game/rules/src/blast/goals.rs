//! What a level asks for, and how much of it is left.

use super::board::Board;
use super::cells::{Cells, Shape};
use super::pieces::Kinds;
use super::pieces::boss::Fight;
use super::pieces::chalices::Chalices;
use super::pieces::spout::Spouts;
use super::{Effect, GoalSpec, Kind};
use crate::{Colour, Sink};

/// Something that a level may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// No piece of this kind is left, nor of one that is counted as it.
    Clear(Kind),
    /// No grass is left.
    Grass,
    /// The hives have given the level's `honey`.
    Honey,
    /// Every chalice box is empty.
    Chalices,
    /// The boss has no point left. On its board that is the only goal.
    Boss,
    /// So many cubes of this colour have been removed.
    Cubes(Colour),
}

impl Goal {
    /// Every goal, in the order in which recorded games list them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let at_row = |&kind: &Kind| {
            let other = match kind {
                Kind::IcedCube => Some(Self::Grass),
                Kind::Hive => Some(Self::Honey),
                Kind::ChaliceBox => Some(Self::Chalices),
                Kind::Boss => Some(Self::Boss),
                _ => None,
            };
            kind.goal().filter(|&goal| goal == Self::Clear(kind)).into_iter().chain(other)
        };
        Kind::ALL.iter().flat_map(at_row).chain(Colour::ALL.map(Self::Cubes))
    }

    /// The goal's key in the `goals` of `levelkit play --json`.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    /// The message `blast-PLURAL` counts what the goal asks for, as in "12 boxes".
    pub fn plural(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        const CUBES: [&str; 5] = ["red-cubes", "green-cubes", "blue-cubes", "yellow-cubes", "purple-cubes"];
        match self {
            Self::Clear(kind) => match kind.spec().goal {
                Some(GoalSpec::Own { key, plural }) => (key, plural),
                Some(GoalSpec::Shared(other)) => Self::Clear(other).names(),
                None => (kind.piece().token(), kind.piece().variant().item),
            },
            Self::Grass => ("grass", "grass"),
            Self::Honey => ("honey", "honey"),
            Self::Chalices => ("chalice", "chalices"),
            Self::Boss => ("boss", "boss-points"),
            Self::Cubes(colour) => (colour.token(), CUBES[colour as usize]),
        }
    }
}

/// The cells that must be cleared for a win.
#[inline(always)]
pub fn obstacles(board: &Board) -> Cells {
    let boss = board.of(Kind::Boss);
    if boss.is_empty() { board.of_any(Kinds::COUNTED) | board.grass | board.of(Kind::ChaliceBox) } else { boss }
}

/// What is still to be collected, where the board does not show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    pub cubes: [u16; Colour::ALL.len()],
    pub honey: u16,
    pub chalices: Chalices,
    pub spouts: Spouts,
    pub fight: Option<Fight>,
}

impl Wanted {
    pub fn left(&self, goal: Goal, board: &Board) -> u32 {
        match goal {
            Goal::Clear(_) => {
                let kinds = board.kinds().each().filter(|it| it.goal() == Some(goal)).collect();
                board.of_any(kinds).count() + self.spouts.still_to_come(goal)
            }
            Goal::Boss => self.fight.map_or(0, |fight| fight.points.into()),
            Goal::Grass => board.grass.count(),
            Goal::Honey => self.honey.into(),
            Goal::Chalices => self.chalices.boxes(board).map(|chalices| u32::from(chalices.left)).sum(),
            Goal::Cubes(colour) => self.cubes[colour as usize].into(),
        }
    }

    /// The sum of what is left of each goal.
    pub fn all_left(&self, board: &Board) -> u32 {
        self.open_goals(board).map(|goal| self.left(goal, board)).sum()
    }

    /// The goal pieces on a board or in its spouts. Each chalice and each point of a boss is one, and cubes and honey are none.
    #[inline(always)]
    pub fn pieces_left(&self, board: &Board) -> u32 {
        if let Some(fight) = self.fight {
            return fight.points.into();
        }
        let poured: u32 = self.spouts.owing().map(|spout| u32::from(spout.count)).sum();
        (obstacles(board) - board.of(Kind::ChaliceBox)).count() + poured + self.left(Goal::Chalices, board)
    }

    #[inline(always)]
    pub fn is_met(&self, board: &Board) -> bool {
        match self.fight {
            Some(fight) => fight.points == 0,
            None => {
                obstacles(board).is_empty()
                    && self.honey == 0
                    && !self.has_cubes()
                    && self.spouts.owing().next().is_none()
            }
        }
    }

    /// The goals that the board asks for and that are not met.
    pub fn open_goals(&self, board: &Board) -> impl Iterator<Item = Goal> {
        Goal::all()
            .filter(|&goal| self.fight.is_none() || goal == Goal::Boss)
            .filter(|&goal| self.left(goal, board) > 0)
    }

    /// The pieces that stay when they are hit, and still have something to give.
    #[inline(always)]
    pub fn stores_on(&self, board: &Board) -> Cells {
        board.of(Kind::ChaliceBox) | board.of(Kind::Boss) | (board.of(Kind::Hive) & Cells::all_if(self.honey > 0))
    }

    #[inline(always)]
    fn has_cubes(&self) -> bool {
        self.cubes != [0; Colour::ALL.len()]
    }

    /// The free cubes of the colours that are still wanted.
    #[inline(always)]
    pub fn cubes_on(&self, board: &Board) -> Cells {
        if !self.has_cubes() {
            return Cells::NONE;
        }
        let wanted = Colour::ALL.into_iter().filter(|&colour| self.cubes[colour as usize] > 0);
        wanted.fold(Cells::NONE, |cubes, colour| cubes | board.in_colour(board.cubes(), colour))
    }

    /// Counts the free cubes among cells that are about to be cleared.
    #[inline(always)]
    pub fn collect_cubes(&mut self, board: &Board, cells: Cells, events: &mut impl Sink<Effect>) {
        if !self.has_cubes() {
            return;
        }
        for (colour, left) in Colour::ALL.into_iter().zip(&mut self.cubes).filter(|(_, left)| **left > 0) {
            collect(Goal::Cubes(colour), left, board.in_colour(cells & board.cubes(), colour), &board.shape, events);
        }
    }
}

/// Counts a goal down by one for each of these cells, as far as any of it is left.
#[inline(always)]
pub fn collect(goal: Goal, left: &mut u16, cells: Cells, shape: &Shape, events: &mut impl Sink<Effect>) {
    events.emit(shape.cells(cells).take((*left).into()).map(|at| Effect::Scored { at, goal }));
    *left = left.saturating_sub(cells.count() as u16);
}
