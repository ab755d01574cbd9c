//! A game's state, and the steps of a move.
//!
//! The steps are `#[inline(always)]`, so that a bot's whole move is one function, compiled for the processor that runs it.

use std::sync::Arc;

use super::board::Board;
use super::cells::Cells;
use super::chamber::{self, Chamber};
use super::colours::Colours;
use super::goals::Wanted;
use super::matching::Links;
use super::pieces::{belt, gate, slime};
use super::{
    Effect, Hammers, Kind, Move, Refusal, Ruleset, Setup, Special, falling, hammer, hitting, shuffling, specials,
};
use crate::chance::Chance;
use crate::{Cell, Sink, Status};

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

/// A legal move other than giving up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tap(Choice),
    Hammer(Cells),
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
    pub hammers: Hammers,
    /// The index of the board in play.
    pub chamber: u8,
    /// All the level's boards. `None` if it has only one, so that a search need not count references.
    pub chambers: Option<Arc<[Chamber]>>,
    pub status: Status,
}

impl Position {
    #[inline(always)]
    pub fn start(setup: &Setup, seed: u64, events: &mut impl Sink<Effect>) -> Self {
        let (mut chance, first, rules) = (Chance::new(seed), &setup.chambers[0], setup.rules);
        let mut game = Self {
            board: first.deal(&rules.colours, &mut chance),
            links: Links::default(),
            wanted: first.wanted,
            rules,
            chance,
            moves_left: setup.move_count,
            hammers: Hammers { count: setup.hammers, meter: 0 },
            chamber: 0,
            chambers: (setup.chambers.len() > 1).then(|| setup.chambers.clone()),
            status: Status::Playing,
        };
        game.let_the_boss_aim(events);
        game.find_a_move(events);
        game
    }

    /// What a tap would play, whether or not the game goes on.
    #[inline(always)]
    pub fn choice(&self, cell: Cell) -> Result<Choice, Refusal> {
        let (board, tapped) = (&self.board, self.bit(cell)?);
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
    fn bit(&self, cell: Cell) -> Result<Cells, Refusal> {
        self.board.shape.bit(cell).filter(|&bit| !self.board.gaps.meets(bit)).ok_or(Refusal::OffBoard)
    }

    /// Whether a group or a special can be played.
    #[inline(always)]
    pub fn can_tap(&self) -> bool {
        self.moves_left > 0 && !self.is_deadlocked()
    }

    #[inline(always)]
    pub fn is_deadlocked(&self) -> bool {
        self.links.is_empty() && self.board.specials().is_empty()
    }

    /// The cells on which a hammer can be used now.
    #[inline(always)]
    pub fn hammer_targets(&self) -> Cells {
        if self.hammers.count == 0 { Cells::NONE } else { hammer::targets(&self.board, &self.wanted) }
    }

    /// The boards after the one in play.
    #[inline(always)]
    pub fn later_chambers(&self) -> &[Chamber] {
        self.chambers.as_ref().map_or(&[], |all| &all[usize::from(self.chamber) + 1..])
    }

    /// Plays a player's move, if it is legal.
    pub fn obey(&mut self, action: Move, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        match action {
            _ if self.status != Status::Playing => return Err(Refusal::Ended),
            Move::Tap(_) if self.moves_left == 0 => return Err(Refusal::OutOfMoves),
            Move::Tap(cell) => self.play(self.choice(cell)?, events),
            Move::Hammer(_) if self.hammers.count == 0 => return Err(Refusal::NoHammer),
            Move::Hammer(cell) if !self.hammer_targets().meets(self.bit(cell)?) => return Err(Refusal::NothingToHit),
            Move::Hammer(cell) => self.hammer(self.bit(cell)?, events),
            Move::GiveUp if self.can_tap() => return Err(Refusal::StillAMove),
            Move::GiveUp => self.status = Status::Lost,
        }
        Ok(())
    }

    /// An action as a player would give it.
    pub fn spell(&self, action: Action) -> Move {
        match action {
            Action::Tap(choice) => Move::Tap(self.board.shape.cell(choice.tapped)),
            Action::Hammer(cell) => Move::Hammer(self.board.shape.cell(cell)),
        }
    }

    #[inline(always)]
    pub fn act(&mut self, action: Action, events: &mut impl Sink<Effect>) {
        match action {
            Action::Tap(choice) => self.play(choice, events),
            Action::Hammer(cell) => self.hammer(cell, events),
        }
    }

    #[inline(always)]
    pub fn play(&mut self, Choice { tapped, group }: Choice, events: &mut impl Sink<Effect>) {
        let slime = self.board.of(Kind::Slime);
        let cubes = (self.rules.ruleset == Ruleset::Adventure).then(|| hammer::cubes_on(&self.board));
        if group.is_empty() {
            specials::fire(&mut self.board, &mut self.wanted, self.rules.ruleset, tapped, events);
        } else {
            self.blast(tapped, group, events);
        }
        if let Some(cubes) = cubes {
            self.finish_hitting(cubes, events);
        }
        self.settle(events);
        if cubes.is_some() && !self.wanted.is_met(&self.board) && belt::shift(&mut self.board, events) {
            self.settle(events);
        }
        self.moves_left -= 1;
        if self.judge(events) {
            if !slime.is_empty() && slime == self.board.of(Kind::Slime) {
                slime::spread(&mut self.board, &mut self.chance, events);
            }
            if let Some(fight) = &mut self.wanted.fight {
                fight.act(&mut self.board, &mut self.chance, events);
            }
        }
        self.find_a_move(events);
    }

    fn hammer(&mut self, cell: Cells, events: &mut impl Sink<Effect>) {
        let cubes = hammer::cubes_on(&self.board);
        self.hammers.count -= 1;
        specials::hammer(&mut self.board, &mut self.wanted, cell, events);
        self.finish_hitting(cubes, events);
        self.settle(events);
        self.judge(events);
        self.find_a_move(events);
    }

    /// What an adventure adds between the hits and the fall. The board had so many cubes before the hits.
    #[inline(always)]
    fn finish_hitting(&mut self, cubes: u32, events: &mut impl Sink<Effect>) {
        events.next_wave();
        self.hammers.fill(cubes - hammer::cubes_on(&self.board), events);
        gate::open(&mut self.board, &self.wanted, events);
    }

    #[inline(always)]
    fn settle(&mut self, events: &mut impl Sink<Effect>) {
        falling::settle(&mut self.board, &self.rules.colours, &mut self.wanted.spouts, &mut self.chance, events);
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
        let fireworks = hitting::blast(&mut self.board, &mut self.wanted, group, events);
        if let Some(piece) = made {
            self.board.fill(tapped, piece);
            events.emit(self.board.shape.cells(tapped).map(|at| Effect::Made { at, piece }));
        }
        if !fireworks.is_empty() {
            specials::fire_fireworks(&mut self.board, &mut self.wanted, fireworks, events);
        }
    }

    /// The special that a group would leave.
    #[inline(always)]
    pub fn reward(&self, group: Cells) -> Option<Special> {
        self.rules.ruleset.reward(group.count())
    }

    /// Ends the game or goes to the next board, if it is time to. Says whether play goes on on the same board.
    #[inline(always)]
    fn judge(&mut self, events: &mut impl Sink<Effect>) -> bool {
        let is_met = self.wanted.is_met(&self.board);
        if is_met && !self.travel(events) {
            self.status = Status::Won;
        } else if self.moves_left == 0 && self.hammer_targets().is_empty() {
            self.status = Status::Lost;
        }
        !is_met && self.status == Status::Playing
    }

    /// Goes to the next board, and says whether there is one.
    fn travel(&mut self, events: &mut impl Sink<Effect>) -> bool {
        let Some(&next) = self.later_chambers().first() else { return false };
        let finished = std::mem::replace(&mut self.board, next.deal(&self.rules.colours, &mut self.chance));
        self.wanted = next.wanted;
        self.chamber += 1;
        events.next_wave();
        events.emit([Effect::Travelled { chamber: self.chamber }]);
        chamber::bring_specials(&finished, &mut self.board, &mut self.chance, events);
        self.let_the_boss_aim(events);
        true
    }

    /// A boss that throws after every move has its marks on a new board.
    #[inline(always)]
    fn let_the_boss_aim(&mut self, events: &mut impl Sink<Effect>) {
        if let Some(fight) = self.wanted.fight {
            fight.aim(&mut self.board, &mut self.chance, events);
        }
    }

    /// Shuffles a board that has no move, and ends the game if neither that nor a hammer helps.
    #[inline(always)]
    fn find_a_move(&mut self, events: &mut impl Sink<Effect>) {
        self.links = Links::of(&self.board);
        if self.is_deadlocked() && self.status == Status::Playing {
            let has_a_move = shuffling::shuffle(&mut self.board, &mut self.chance, events);
            self.links = Links::of(&self.board);
            if !has_a_move && self.hammer_targets().is_empty() {
                self.status = Status::Lost;
            }
        }
    }
}
