//! Blast: tap groups of cubes, earn specials, and reach every goal within the level's moves.

mod adventure_sketch;
mod board;
mod bots;
mod cells;
mod chamber;
mod chamber_drafts;
mod clues;
mod colours;
mod critique;
mod drafting;
mod effect;
mod encore;
mod endless;
mod falling;
mod faults;
mod goals;
mod hammer;
mod hitting;
mod improving;
mod maker;
mod matching;
mod measures;
mod moves;
mod options;
mod out_of_reach;
mod pieces;
mod position;
mod reading;
mod report;
mod ruleset;
mod setup;
mod shuffling;
mod sketch;
mod solver;
mod specials;
mod tile;

use serde_json::{Map, Value};

pub use chamber::MOST_CHAMBERS;
pub use clues::Clues;
pub(crate) use drafting::DRAFTING;
pub use drafting::SPOUT_BRUSH;
pub use effect::{Effect, Pattern, Strike};
pub use endless::Endless;
pub use goals::Goal;
pub use hammer::Hammers;
pub use improving::{Edit, Improvement, Trial};
pub(crate) use maker::{graded_maker, maker};
pub use measures::{Measures, Survey};
pub use moves::{Move, Refusal};
pub(crate) use options::CHAMBERS;
pub use options::{Options, OptionsChange};
pub use pieces::belt::Belt;
pub use pieces::boss::{Boss, BossLook, Fight};
pub use pieces::chalices::ChaliceBox;
pub use pieces::spout::Spout;
pub use pieces::{Axis, Corner, GoalSpec, Kind, Piece, Spec, Special, Variant, Weakness};
pub use ruleset::Ruleset;
pub use setup::Setup;
pub use tile::{Filling, Tile};

use crate::catalogue::AnySetup;
use crate::game::share_gone;
use crate::{Cell, Game, GameName, Level, Sink, Status};
use cells::Cells;
use position::{Choice, Position};

/// A game of Blast. It has a fixed size, so cloning it and playing a move allocate nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    position: Position,
    /// One bit for each of [`Goal::all`] that the board in play began with.
    asked: u128,
}

impl Blast {
    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.position.board.shape.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.position.board.shape.height
    }

    /// What decides the specials and their combos.
    pub fn ruleset(&self) -> Ruleset {
        self.position.rules.ruleset
    }

    /// What lies in a cell: `None` for a hole, a gap, and off the board.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let board = &self.position.board;
        board.piece(board.shape.bit(cell)?)
    }

    /// The kind of what lies in a cell.
    pub fn kind(&self, cell: Cell) -> Option<Kind> {
        self.piece(cell).map(Piece::kind)
    }

    /// A cell with its grass and its belt. All that is off the board is a gap.
    pub fn tile(&self, cell: Cell) -> Tile {
        Tile::on(&self.position.board, cell)
    }

    /// How many more taps the player has. A game that is lost with some left had no possible move.
    pub fn moves_left(&self) -> u16 {
        self.position.moves_left
    }

    /// Each goal that the board began with, and how much of it is left.
    pub fn goals_left(&self) -> impl Iterator<Item = (Goal, u32)> {
        let asked = Goal::all().enumerate().filter(|(index, _)| self.asked >> index & 1 == 1);
        asked.map(|(_, goal)| (goal, self.left(goal)))
    }

    /// How much of a goal is left.
    pub fn left(&self, goal: Goal) -> u32 {
        self.position.wanted.left(goal, &self.position.board)
    }

    /// The cells of the board's small goal pieces, once no more than `most` pieces of any goal are left on it or to come.
    pub fn last_pieces(&self, most: u32) -> impl Iterator<Item = Cell> + use<> {
        let Position { board, wanted, .. } = &self.position;
        let small = goals::obstacles(board) - board.of(Kind::ChaliceBox);
        let are_the_last = wanted.fight.is_none() && wanted.pieces_left(board) <= most;
        board.shape.cells(small & Cells::all_if(are_the_last))
    }

    /// The chalice boxes that stand, by column and then by row.
    pub fn chalice_boxes(&self) -> impl Iterator<Item = ChaliceBox> {
        self.position.wanted.chalices.boxes(&self.position.board)
    }

    /// The hammers in hand. `None` under rules that have none.
    pub fn hammers(&self) -> Option<Hammers> {
        (self.ruleset() == Ruleset::Adventure).then_some(self.position.hammers)
    }

    /// Whether a hammer would be accepted on this cell.
    pub fn can_hammer(&self, cell: Cell) -> bool {
        self.position.board.shape.bit(cell).is_some_and(|bit| self.position.hammer_targets().meets(bit))
    }

    /// Whether the game only goes on because of a hammer, so that the player may give up.
    pub fn has_only_hammers(&self) -> bool {
        self.status() == Status::Playing && !self.position.can_tap()
    }

    /// The board's spouts, each with the pieces that it has left, and which of its column's next pieces is its own.
    pub fn spouts(&self) -> impl Iterator<Item = (Spout, u8)> {
        let spouts = &self.position.wanted.spouts;
        spouts.all().map(|spout| (spout, spouts.wait(spout)))
    }

    /// The board's boss, standing or beaten.
    pub fn fight(&self) -> Option<Fight> {
        self.position.wanted.fight
    }

    /// The cubes that the boss throws at after the next move.
    pub fn marked(&self) -> impl Iterator<Item = Cell> + use<> {
        self.position.board.shape.cells(self.position.board.marked)
    }

    /// The index of the board in play.
    pub fn chamber(&self) -> u8 {
        self.position.chamber
    }

    /// The columns and rows of each of the level's boards.
    pub fn chamber_sizes(&self) -> Vec<(u8, u8)> {
        let all = self.position.chambers.as_ref().map(|all| all.iter().map(|chamber| chamber.size()).collect());
        all.unwrap_or_else(|| vec![(self.width(), self.height())])
    }

    /// The cubes whose group would leave a special.
    pub fn badges(&self) -> impl Iterator<Item = Cell> + use<> {
        let (position, shape) = (&self.position, self.position.board.shape);
        let large = position.links.groups(shape).filter(|&group| position.reward(group).is_some());
        shape.cells(large.reduce(|all, group| all | group).unwrap_or_default())
    }

    /// The special that a tap on this cell would leave.
    pub fn reward(&self, cell: Cell) -> Option<Special> {
        self.position.reward(self.position.choice(cell).ok()?.group)
    }

    /// The pieces that a tap on this cell plays: a group of cubes, or a special and those that it takes along.
    /// There are none if the tap would be refused.
    pub fn group(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let board = &self.position.board;
        let played = |Choice { tapped, group }| {
            if group.is_empty() { specials::joined(board, self.ruleset(), tapped) } else { group }
        };
        board.shape.cells(self.position.choice(cell).map(played).unwrap_or_default())
    }
}

/// The value of [`Blast::asked`] for a board that has just been dealt.
fn goals_asked(Position { wanted, board, .. }: &Position) -> u128 {
    let index = |goal| Goal::all().position(|other| other == goal);
    wanted.open_goals(board).filter_map(index).map(|index| 1 << index).sum()
}

impl Game for Blast {
    const NAME: GameName = GameName::Blast;
    const RULES_VERSION: u32 = 1;
    const NEWEST_RULES: u32 = 3;

    type Setup = Setup;
    type Move = Move;
    type Effect = Effect;
    type Refusal = Refusal;

    fn setup(level: &Level) -> Option<&Setup> {
        if let AnySetup::Blast(setup) = &level.setup { Some(setup) } else { None }
    }

    fn start(setup: &Setup, seed: u64, events: &mut impl Sink<Effect>) -> Self {
        let position = Position::start(setup, seed, events);
        Self { asked: goals_asked(&position), position }
    }

    fn play(&mut self, action: Move, events: &mut impl Sink<Effect>) -> Result<(), Refusal> {
        let chamber = self.chamber();
        self.position.obey(action, events)?;
        if self.chamber() != chamber {
            self.asked = goals_asked(&self.position);
        }
        Ok(())
    }

    fn is_giving_up(action: Move) -> bool {
        action == Move::GiveUp
    }

    fn pieces_in(effect: &Effect) -> u32 {
        matches!(
            effect,
            Effect::Blasted { .. }
                | Effect::Used { .. }
                | Effect::Lit { .. }
                | Effect::Turned { .. }
                | Effect::Left { .. }
                | Effect::Hit { leaves: None, .. }
        )
        .into()
    }

    fn status(&self) -> Status {
        self.position.status
    }

    fn rules_version(&self) -> u32 {
        match self.ruleset() {
            _ if self.position.rules.is_classic => Self::RULES_VERSION,
            Ruleset::Adventure => Self::NEWEST_RULES,
            Ruleset::Classic | Ruleset::Tnt | Ruleset::Mixed | Ruleset::Journey => 2,
        }
    }

    fn spare_moves(&self) -> Option<u32> {
        Some(self.moves_left().into())
    }

    /// Each of a level's boards counts the same.
    fn headway(&self, opening: &Self) -> f32 {
        let Position { board, wanted, chambers, chamber, .. } = &self.position;
        let (at_first, boards) = match chambers {
            Some(all) => (all[usize::from(*chamber)].all_that_is_wanted(), all.len()),
            None => (opening.position.wanted.all_left(&opening.position.board), 1),
        };
        (f32::from(*chamber) + share_gone(wanted.all_left(board), at_first)) / boards as f32
    }

    fn extra_moves(&self) -> Option<u16> {
        (self.status() == Status::Lost && self.moves_left() == 0).then_some(5)
    }

    fn with_more_moves(&self, extra: u16) -> Option<Self> {
        let moves_left = self.moves_left().checked_add(extra)?;
        Some(Self { position: Position { moves_left, ..self.position.clone() }, ..*self })
    }

    /// More would let a player read the refill off the screen.
    fn help_limit(&self) -> Option<u32> {
        Some(3)
    }

    fn report(&self, effects: &[Effect]) -> Map<String, Value> {
        report::json(self, effects)
    }

    fn position(&self) -> String {
        report::position(self)
    }
}
