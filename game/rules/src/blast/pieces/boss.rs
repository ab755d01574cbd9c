//! A boss of two by two cells, which loses points and throws obstacles.

use serde_json::{Value, json};

use super::Weakness;
use crate::blast::board::Board;
use crate::blast::cells::Cells;
use crate::blast::goals;
use crate::blast::{Effect, Filling, Goal, Kind, Options, Piece, Tile};
use crate::chance::Chance;
use crate::level::{Fields, one_of};
use crate::{LevelError, Sink};

/// Which of the six bosses is shown. It makes no difference to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum BossLook {
    #[default]
    Mole,
    Crab,
    Golem,
    Yeti,
    Toad,
    Owl,
}

impl BossLook {
    /// In the order of the Journey's worlds.
    pub const ALL: [Self; 6] = [Self::Mole, Self::Crab, Self::Golem, Self::Yeti, Self::Toad, Self::Owl];

    /// The name in level files, which is also the Kind of its prefab.
    pub fn as_str(self) -> &'static str {
        ["mole", "crab", "golem", "yeti", "toad", "owl"][self as usize]
    }
}

/// What a level says of its boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boss {
    /// Who it is.
    pub look: BossLook,
    /// The points that it starts with.
    pub points: u16,
    /// One of [`Self::missiles`].
    pub throws: Filling,
    /// How many cubes it aims at.
    pub count: u8,
    /// The moves from one throw to the next.
    pub every: u8,
}

impl Default for Boss {
    fn default() -> Self {
        Self { look: BossLook::default(), points: 30, throws: Filling::Piece(Kind::Box.piece()), count: 2, every: 3 }
    }
}

impl Boss {
    /// The most that [`Self::count`] and [`Self::every`] may be.
    pub const MOST: u8 = 20;
    pub(in crate::blast) const EXAMPLE: &str = r#"{"points": 30, "throws": "bo", "count": 2, "every": 3}"#;

    /// What a boss can throw: ice, or any obstacle that hits remove but a key.
    pub fn missiles() -> impl Iterator<Item = Filling> + Clone {
        let is_thrown = |piece: &Piece| {
            piece.kind().spec().weakness != Weakness::None && ![Kind::Key, Kind::IcedCube].contains(&piece.kind())
        };
        Piece::all().filter(is_thrown).map(Filling::Piece).chain([Filling::AnyIcedCube])
    }

    pub(in crate::blast) fn read(fields: &Fields) -> Result<Self, LevelError> {
        fields.refuse_all_but(&["points", "throws", "count", "every", "look"])?;
        let is_named = |look: &BossLook, name: &str| name.trim().eq_ignore_ascii_case(look.as_str());
        let look = fields
            .text("look")?
            .map_or(Some(BossLook::default()), |name| BossLook::ALL.into_iter().find(|look| is_named(look, name)));
        let thrown = Tile::parse(fields.get("throws").and_then(Value::as_str).unwrap_or_default());
        let throws = Self::missiles().find(|&missile| thrown == Ok(Tile::bare(missile)));
        let missiles = || one_of(&Self::missiles().map(Filling::token).collect::<Vec<_>>());
        Ok(Self {
            look: look.ok_or_else(|| fields.wrong("look", &one_of(&BossLook::ALL.map(BossLook::as_str))))?,
            points: fields.whole("points", 1..=Options::MOST)?,
            throws: throws.ok_or_else(|| fields.wrong("throws", &missiles()))?,
            count: fields.whole("count", 0..=Self::MOST)?,
            every: fields.whole("every", 1..=Self::MOST)?,
        })
    }

    pub(in crate::blast) fn write(self) -> Value {
        let Self { look, points, throws, count, every } = self;
        json!({"count": count, "every": every, "look": look.as_str(), "points": points, "throws": throws.token()})
    }
}

/// A boss, and how the fight with it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// As its level has it.
    pub boss: Boss,
    /// The points that it has left.
    pub points: u16,
    /// The moves until the next throw.
    pub wait: u8,
}

impl Fight {
    pub(in crate::blast) fn new(boss: Boss) -> Self {
        Self { boss, points: boss.points, wait: boss.every }
    }

    /// Takes a point for each of these cells.
    #[inline(always)]
    pub(in crate::blast) fn hit(&mut self, board: &mut Board, blows: Cells, events: &mut impl Sink<Effect>) {
        goals::collect(Goal::Boss, &mut self.points, blows, &board.shape, events);
        if self.points == 0 {
            super::large::remove(board, board.of(Kind::Boss), events);
            board.marked = Cells::NONE;
        }
    }

    /// The boss's turn, after a move.
    #[inline(always)]
    pub(in crate::blast) fn act(&mut self, board: &mut Board, chance: &mut Chance, events: &mut impl Sink<Effect>) {
        self.wait -= 1;
        if self.wait == 0 {
            self.throw(board, events);
            self.wait = self.boss.every;
        }
        self.aim(board, chance, events);
    }

    /// Marks the cubes for a throw that follows the next move.
    #[inline(always)]
    pub(in crate::blast) fn aim(&self, board: &mut Board, chance: &mut Chance, events: &mut impl Sink<Effect>) {
        if self.wait != 1 {
            return;
        }
        let cubes = board.cubes() - board.on_belts();
        for _ in 0..cubes.count().min(self.boss.count.into()) {
            board.marked |= (cubes - board.marked).pick(chance);
        }
        events.next_wave();
        events.emit(board.shape.cells(board.marked).map(|at| Effect::Marked { at }));
    }

    #[inline]
    fn throw(&self, board: &mut Board, events: &mut impl Sink<Effect>) {
        let marked = std::mem::take(&mut board.marked);
        events.next_wave();
        for cell in marked.each() {
            let at = board.shape.cell(cell);
            if board.on_belts().meets(cell) {
                events.emit([Effect::Missed { at }]);
                continue;
            }
            let piece = match self.boss.throws {
                Filling::Piece(piece) => piece,
                _ => Kind::IcedCube.in_colour(board.colour(cell)),
            };
            board.put(cell, piece);
            events.emit([Effect::Thrown { at, piece }]);
        }
    }
}
