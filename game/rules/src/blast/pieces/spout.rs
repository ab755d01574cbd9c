//! Spouts, which mix a falling piece into the new cubes of a column.

use serde_json::{Value, json};

use crate::LevelError;
use crate::blast::board::Board;
use crate::blast::cells::{Cells, Shape};
use crate::blast::{Goal, Options, Piece};
use crate::level::{Fields, one_of};

/// One column's spout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spout {
    /// Counted from 0, at the left.
    pub column: u8,
    /// What it pours.
    pub piece: Piece,
    /// How many are still to come.
    pub count: u16,
    /// One in so many new pieces of the column is the spout's.
    pub every: u8,
}

impl Spout {
    /// The most that [`Self::every`] may be.
    pub const RAREST: u8 = 20;
    pub(in crate::blast) const EXAMPLE: &str = r#"{"column": 2, "piece": "ba", "count": 12, "every": 3}"#;

    /// What a spout can pour.
    pub fn pieces() -> impl Iterator<Item = Piece> + Clone {
        Piece::all().filter(|piece| piece.kind().spec().falls)
    }

    pub(in crate::blast) fn read(fields: &Fields) -> Result<Self, LevelError> {
        fields.refuse_all_but(&["column", "piece", "count", "every"])?;
        let token = fields.get("piece").and_then(Value::as_str).unwrap_or_default().trim();
        let falling =
            || format!("a piece that falls: {}", one_of(&Self::pieces().map(Piece::token).collect::<Vec<_>>()));
        let piece = Self::pieces().find(|piece| token.eq_ignore_ascii_case(piece.token()));
        Ok(Self {
            column: fields.whole("column", 0..=Shape::MAX_SIDE - 1)?,
            piece: piece.ok_or_else(|| fields.wrong("piece", &falling()))?,
            count: fields.whole("count", 1..=Options::MOST)?,
            every: fields.whole("every", 1..=Self::RAREST)?,
        })
    }

    pub(in crate::blast) fn write(self) -> Value {
        json!({"column": self.column, "count": self.count, "every": self.every, "piece": self.piece.token()})
    }
}

/// A board's spouts, and how near each is to its next piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spouts {
    by_column: [Option<Spout>; Shape::MAX_SIDE as usize],
    /// For each column, the cubes that have come since its spout's last piece.
    passed: [u8; Shape::MAX_SIDE as usize],
    /// One bit for each column whose spout has pieces to come.
    flowing: u16,
}

impl Spouts {
    pub fn new(list: &[Spout]) -> Self {
        let mut spouts = Self::default();
        for &spout in list {
            spouts.by_column[usize::from(spout.column)] = Some(spout);
            spouts.flowing |= 1 << spout.column;
        }
        spouts
    }

    /// From the left, with those that have run dry.
    pub fn all(&self) -> impl Iterator<Item = Spout> {
        self.by_column.iter().flatten().copied()
    }

    /// Which of a column's next new pieces, from 1, is its spout's.
    pub fn wait(&self, spout: Spout) -> u8 {
        spout.every - self.passed[usize::from(spout.column)]
    }

    #[inline(always)]
    fn flowing_columns(&self) -> impl Iterator<Item = usize> + use<> {
        Cells(self.flowing.into()).each().map(|bit| bit.0.trailing_zeros() as usize)
    }

    /// The spouts that have goal pieces to come.
    #[inline(always)]
    pub fn owing(&self) -> impl Iterator<Item = Spout> {
        let flowing = self.flowing_columns().filter_map(|column| self.by_column[column]);
        flowing.filter(|spout| spout.piece.kind().goal().is_some())
    }

    pub fn still_to_come(&self, goal: Goal) -> u32 {
        self.owing().filter(|spout| spout.piece.kind().goal() == Some(goal)).map(|spout| u32::from(spout.count)).sum()
    }

    /// Puts the spouts' pieces in the place of some cubes that have just been dealt, and gives those cells.
    #[inline(always)]
    pub fn pour(&mut self, board: &mut Board, dealt: Cells) -> Cells {
        let mut poured = Cells::NONE;
        for column in self.flowing_columns() {
            let (Some(spout), passed) = (&mut self.by_column[column], &mut self.passed[column]) else { continue };
            for cell in (dealt & board.shape.column(spout.column)).each() {
                *passed = (*passed + 1) % spout.every;
                if *passed == 0 {
                    board.remove_cubes(cell);
                    board.fill(cell, spout.piece);
                    poured |= cell;
                    spout.count -= 1;
                }
                if spout.count == 0 {
                    self.flowing &= !(1 << column);
                    break;
                }
            }
        }
        poured
    }
}
