//! A game's state, and the steps of a move.
//!
//! The steps are `#[inline(always)]`, so that a bot's whole move is one function, compiled for the processor that runs it.

use super::board::Board;
use super::cells::Cells;
use super::colours::Colours;
use super::goals::Wanted;
use super::matching::Links;
use super::pieces::slime;
use super::{Effect, Kind, Refusal, Ruleset, Setup, Special, Tap, falling, hitting, shuffling, specials};
use crate::chance::Chance;
use crate::{Sink, Status};

/// What a level fixes for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub ruleset: Ruleset,
    pub colours: Colours,
    /// Whether the level has only the pieces and keys of version 1 of the rules.
    pub is_classic: bool,
}

/// A legal tap. It carries the group that a bot has found anyway, to save finding it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub tapped: Cells,
    /// Empty for a special.
    pub group: Cells,
}

impl Choice {
    #[inline(always)]
    pub fn special(tapped: Cells) -> Self {
        Self { tapped, group: Cells::NONE }
    }
}

/// All that changes in a game. Bots and solvers play on this alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// Follows from the board. Kept because the deadlock check and the next move both need it.
    pub links: Links,
    pub wanted: Wanted,
    pub rules: Rules,
    pub(super) chance: Chance,
    pub moves_left: u16,
    pub status: Status,
}

impl Position {
    #[inline(always)]
    pub fn start(setup: &Setup, seed: u64, events: &mut impl Sink<Effect>) -> Self {
        let (mut chance, mut board, rules) = (Chance::new(seed), *setup.board, setup.rules);
        let holes = board.holes();
        rules.colours.deal(&mut board, holes, &mut chance);
        board.turn(setup.frozen, Kind::Cube, Kind::IcedCube);
        let (links, wanted, moves_left) = (Links::default(), setup.wanted, setup.move_count);
        let mut game = Self { board, links, wanted, rules, chance, moves_left, status: Status::Playing };
        game.judge(false, events);
        game
    }

    /// What a tap would play, whether or not the game goes on.
    #[inline(always)]
    pub fn choice(&self, Tap(cell): Tap) -> Result<Choice, Refusal> {
        let board = &self.board;
        let tapped = board.shape.bit(cell).filter(|&bit| !board.gaps.meets(bit)).ok_or(Refusal::OffBoard)?;
        match self.links.group(tapped, &board.shape) {
            group if group != tapped => Ok(Choice { tapped, group }),
            _ if board.specials().meets(tapped) => Ok(Choice::special(tapped)),
            _ if board.cubes().meets(tapped) => Err(Refusal::LoneCube),
            _ if board.holes().meets(tapped) => Err(Refusal::Hole),
            _ if board.of(Kind::IcedCube).meets(tapped) => Err(Refusal::Frozen),
            _ => Err(Refusal::Obstacle),
        }
    }

    #[inline(always)]
    pub fn play(&mut self, Choice { tapped, group }: Choice, events: &mut impl Sink<Effect>) {
        let slime = self.board.of(Kind::Slime);
        if group.is_empty() {
            specials::fire(&mut self.board, &mut self.wanted, self.rules.ruleset, tapped, events);
        } else {
            self.blast(tapped, group, events);
        }
        falling::settle(&mut self.board, &self.rules.colours, &mut self.chance, events);
        self.moves_left -= 1;
        self.judge(!slime.is_empty() && slime == self.board.of(Kind::Slime), events);
    }

    #[inline(always)]
    fn blast(&mut self, tapped: Cells, group: Cells, events: &mut impl Sink<Effect>) {
        let made = self.reward(group).map(
            #[inline(always)]
            |special| match special {
                Special::Rocket => [Kind::RowRocket, Kind::ColumnRocket][self.chance.below(2) as usize].piece(),
                Special::Tnt => Kind::Tnt.piece(),
                Special::Prism => Kind::Prism.in_colour(self.board.colour(tapped)),
            },
        );
        hitting::blast(&mut self.board, &mut self.wanted, group, events);
        if let Some(piece) = made {
            self.board.fill(tapped, piece);
            events.emit(self.board.shape.cells(tapped).map(|at| Effect::Made { at, piece }));
        }
    }

    /// The special that a group would leave.
    #[inline(always)]
    pub fn reward(&self, group: Cells) -> Option<Special> {
        self.rules.ruleset.reward(group.count())
    }

    /// Ends the game if it is over, and otherwise lets slime spread and makes sure that there is a move.
    #[inline(always)]
    fn judge(&mut self, is_slime_spreading: bool, events: &mut impl Sink<Effect>) {
        if self.wanted.is_met(&self.board) {
            self.status = Status::Won;
        } else if self.moves_left == 0 {
            self.status = Status::Lost;
        } else if is_slime_spreading {
            slime::spread(&mut self.board, &mut self.chance, events);
        }
        self.links = Links::of(&self.board);
        if self.links.is_empty() && self.board.specials().is_empty() && self.status == Status::Playing {
            let has_a_move = shuffling::shuffle(&mut self.board, &mut self.chance, events);
            self.links = Links::of(&self.board);
            if !has_a_move {
                self.status = Status::Lost;
            }
        }
    }
}
