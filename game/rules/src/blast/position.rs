//! A game's state, and the steps of a move.
//!
//! The steps are `#[inline(always)]`: as one function, they keep a classic board in registers.

use super::board::Board;
use super::cells::Cells;
use super::colours::Colours;
use super::goals::Wanted;
use super::matching::{self, Links};
use super::planes::{CLASSIC, FULL, GAP, ICE, SLIME};
use super::{Axis, Effect, Piece, Refusal, Ruleset, Setup, Special, Tap, falling, hitting, shuffling, slime, specials};
use crate::chance::Chance;
use crate::{Sink, Status};

/// What a level fixes for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules<const PLANES: usize = FULL> {
    ruleset: Ruleset,
    pub colours: Colours,
    is_classic: bool,
}

impl<const PLANES: usize> Rules<PLANES> {
    pub fn new(ruleset: Ruleset, colours: Colours, is_classic: bool) -> Self {
        Self { ruleset, colours, is_classic }
    }

    #[inline(always)]
    pub fn ruleset(&self) -> Ruleset {
        if PLANES == CLASSIC { Ruleset::Classic } else { self.ruleset }
    }

    /// Whether the level uses nothing but the first release's pieces and keys.
    #[inline(always)]
    pub fn is_classic(&self) -> bool {
        PLANES == CLASSIC || self.is_classic
    }

    #[inline(always)]
    fn with_planes<const OTHER: usize>(&self) -> Rules<OTHER> {
        Rules::new(self.ruleset, self.colours, self.is_classic)
    }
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

/// The rules are compiled twice: for boards of `CLASSIC` planes, on which bots are fastest, and for `FULL` ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position<const PLANES: usize = FULL> {
    pub board: Board<PLANES>,
    /// Follows from the board. Kept because the deadlock check and the next move both need it.
    pub links: Links,
    pub wanted: Wanted,
    pub rules: Rules<PLANES>,
    pub(super) chance: Chance,
    pub moves_left: u16,
    pub status: Status,
}

impl<const PLANES: usize> Position<PLANES> {
    #[inline(always)]
    pub fn start(setup: &Setup, seed: u64, effects: &mut impl Sink<Effect>) -> Self {
        let (mut chance, mut board, rules) = (Chance::new(seed), setup.board.with_planes(), setup.rules.with_planes());
        let holes = board.holes();
        rules.colours.deal(&mut board, holes, &mut chance);
        board.freeze(setup.frozen);
        let (links, wanted, moves_left) = (Links::default(), setup.wanted, setup.move_count);
        let mut game = Self { board, links, wanted, rules, chance, moves_left, status: Status::Playing };
        game.judge(false, effects);
        game
    }

    /// The same position on a smaller board, if its level is classic.
    pub fn as_classic(&self) -> Option<Position<CLASSIC>> {
        let Self { links, wanted, moves_left, status, .. } = *self;
        let (board, rules, chance) = (self.board.with_planes(), self.rules.with_planes(), self.chance.clone());
        self.rules.is_classic().then_some(Position { board, links, wanted, rules, chance, moves_left, status })
    }

    /// What a tap would play, whether or not the game goes on.
    #[inline(always)]
    pub fn choice(&self, Tap(cell): Tap) -> Result<Choice, Refusal> {
        let board = &self.board;
        let tapped = board.shape.bit(cell).filter(|&bit| !board.any(GAP).meets(bit)).ok_or(Refusal::OffBoard)?;
        match self.links.group(tapped, &board.shape) {
            group if group != tapped => Ok(Choice { tapped, group }),
            _ if board.specials().meets(tapped) => Ok(Choice::special(tapped)),
            _ if board.cubes().meets(tapped) => Err(Refusal::LoneCube),
            _ if board.holes().meets(tapped) => Err(Refusal::Hole),
            _ if board.any(ICE).meets(tapped) => Err(Refusal::Frozen),
            _ => Err(Refusal::Obstacle),
        }
    }

    #[inline(always)]
    pub fn play(&mut self, Choice { tapped, group }: Choice, effects: &mut impl Sink<Effect>) {
        let slime = self.board.any(SLIME);
        if group.is_empty() {
            specials::fire(&mut self.board, &mut self.wanted, &self.rules, tapped, effects);
        } else {
            self.blast(tapped, group, effects);
        }
        falling::settle(&mut self.board, &self.rules.colours, &mut self.chance, effects);
        self.moves_left -= 1;
        self.judge(!slime.is_empty() && slime == self.board.any(SLIME), effects);
    }

    #[inline(always)]
    fn blast(&mut self, tapped: Cells, group: Cells, effects: &mut impl Sink<Effect>) {
        let hue = self.board.hue(tapped);
        hitting::blast(&mut self.board, &mut self.wanted, group, effects);
        let piece = match self.reward(group) {
            None => return,
            Some(Special::Rocket) => Piece::Rocket(if self.chance.below(2) == 0 { Axis::Row } else { Axis::Column }),
            Some(Special::Tnt) => Piece::Tnt,
            Some(Special::Prism) => Piece::Prism(hue),
        };
        self.board.add(piece.kind().code, tapped);
        effects.emit(self.board.shape.cells(tapped).map(|at| Effect::Made { at, piece }));
    }

    /// The special that a group would leave.
    #[inline(always)]
    pub fn reward(&self, group: Cells) -> Option<Special> {
        matching::reward(self.rules.ruleset(), group)
    }

    /// Ends the game if it is over, and otherwise lets slime spread and makes sure that there is a move.
    #[inline(always)]
    fn judge(&mut self, is_slime_spreading: bool, effects: &mut impl Sink<Effect>) {
        if self.wanted.is_met(&self.board) {
            self.status = Status::Won;
        } else if self.moves_left == 0 {
            self.status = Status::Lost;
        } else if is_slime_spreading {
            slime::spread(&mut self.board, &mut self.chance, effects);
        }
        self.links = Links::of(&self.board);
        if self.links.is_empty() && self.board.specials().is_empty() && self.status == Status::Playing {
            // By value, so that this rare call does not keep the compiler from holding the state in registers.
            let (board, chance, has_a_move) = shuffling::shuffled(self.board, self.chance.clone(), effects);
            (self.board, self.chance, self.links) = (board, chance, Links::of(&board));
            if !has_a_move {
                self.status = Status::Lost;
            }
        }
    }
}
