//! Rough adventure levels for the generator, the daily puzzles and Endless, each built round one mechanic. A change here changes them all.

use super::chamber::Chamber;
use super::sketch::{FURTHER, Paper, tile};
use super::{Belt, Boss, BossLook, Filling, Kind, Ruleset, Setup, Spout, Tile};
use crate::chance::Chance;
use crate::{Cell, Colour, Difficulty};

/// What a level is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mechanic {
    Gates,
    Fireworks,
    Belts,
    Spouts,
    Chambers,
    Boss,
}

impl Mechanic {
    /// All but the boss, which is kept for the end of a run. Those before the chambers fit on any board.
    pub const IN_TURN: [Self; 5] = [Self::Gates, Self::Fireworks, Self::Belts, Self::Spouts, Self::Chambers];

    /// The mechanic that is so many turns later. A boss stays one.
    pub fn after(self, turns: usize) -> Self {
        let own_turn = Self::IN_TURN.iter().position(|&mechanic| mechanic == self);
        own_turn.map_or(self, |turn| Self::IN_TURN[(turn + turns) % Self::IN_TURN.len()])
    }
}

/// What each boss throws.
const MISSILES: [&str; BossLook::ALL.len()] = ["bo", "v", "s", "rand+ice", "slime", "bo2"];

/// `None` if the sketch came out as no level.
pub fn sketch(difficulty: Difficulty, chance: &mut Chance) -> Option<Setup> {
    let lead = Mechanic::IN_TURN.get(chance.below(6) as usize).copied().unwrap_or(Mechanic::Boss);
    sketch_with(lead, difficulty, difficulty.pick([5, 6, 8]), chance)
}

/// The same, for a given mechanic and with so many shapes of obstacles. A small board has half as many.
pub fn sketch_with(lead: Mechanic, difficulty: Difficulty, shapes: u8, chance: &mut Chance) -> Option<Setup> {
    let pieces = &FURTHER[..difficulty.pick([5, 9, FURTHER.len()])];
    let chambers = if lead == Mechanic::Chambers {
        let mut small_board = || {
            let (lead, size) = (Mechanic::IN_TURN[chance.below(4) as usize], (7, 7));
            board(lead, size, shapes.div_ceil(2), pieces, chance)
        };
        vec![small_board()?, small_board()?]
    } else {
        let size = (if lead == Mechanic::Boss { 8 } else { 8 + chance.below(2) as u8 }, 9 + chance.below(2) as u8);
        vec![board(lead, size, shapes, pieces, chance)?]
    };
    Some(Setup::new(chambers, &super::Options { ruleset: Ruleset::Adventure, ..Default::default() }))
}

fn board(lead: Mechanic, size: (u8, u8), shapes: u8, pieces: &[&str], chance: &mut Chance) -> Option<Chamber> {
    let mut paper = Paper::new(size, Ruleset::Adventure, chance);
    // With the mechanic's own, more kinds of obstacle than two are hard to read.
    let kinds = [(); 2].map(|()| pieces[usize::from(paper.below(pieces.len() as u8))]);
    (0..shapes).for_each(|_| paper.add_shape(&kinds));
    if lead != Mechanic::Gates && paper.below(3) > 0 {
        paper.add_outline();
    }
    if ![Mechanic::Gates, Mechanic::Boss].contains(&lead) && paper.below(2) == 0 {
        paper.add_twist();
        // A quota would only pad the level, and so would much honey.
        paper.options.cube_goals.clear();
        paper.options.honey /= 2;
    }
    match lead {
        Mechanic::Gates => add_gates(&mut paper),
        Mechanic::Fireworks | Mechanic::Chambers => add_fireworks(&mut paper),
        Mechanic::Belts => add_belts(&mut paper),
        Mechanic::Spouts => add_spouts(&mut paper),
        Mechanic::Boss => add_boss(&mut paper),
    }
    paper.finish(if lead == Mechanic::Boss { 0 } else { 2 * size.0 })
}

/// A wall of gates over a dry vault, with the keys in boxes above it.
fn add_gates(paper: &mut Paper) {
    let wall = 2 + paper.below(paper.size.1 / 4);
    for (cell, old) in Cell::all(paper.size.0, wall + 1).zip(&mut paper.tiles) {
        if cell.y == wall {
            *old = tile("gate");
        } else if old.filling == Filling::AnyCube && cell.y + 1 == wall {
            old.filling = Filling::Empty;
        }
    }
    let key = Cell::new(paper.below(3), wall + 1);
    key.beside().filter(|cell| cell.y > wall).for_each(|cell| paper.put_mirrored(cell, tile("bo")));
    paper.put_mirrored(key, tile("key"));
}

/// Fireworks of two colours, each in reach of a group from the start.
fn add_fireworks(paper: &mut Paper) {
    let first = paper.below(4);
    for step in 0..2 {
        let colour = Colour::BASIC[usize::from((first + step) % 4)];
        let place = Cell::new(1 + step + paper.below(2) * step, paper.size.1 - 4 - 2 * step);
        paper.put_mirrored(place, Tile::bare(Filling::Piece(Kind::Firework.in_colour(colour))));
    }
}

/// Two rows that run against each other, with balloons riding past the groups of their colours.
fn add_belts(paper: &mut Paper) {
    let (width, highest) = (paper.size.0, paper.size.1 - 3);
    let rider = Filling::Piece(Kind::ColouredBalloon.in_colour(Colour::BASIC[usize::from(paper.below(4))]));
    for (belt, y) in Belt::ALL.into_iter().zip([highest, highest - 1 - paper.below(2)]) {
        let row = &mut paper.tiles[usize::from(y * width)..][..width.into()];
        for (x, old) in row.iter_mut().enumerate().filter(|(_, old)| old.filling != Filling::Gap) {
            *old = Tile {
                filling: if x % 3 == belt as usize { rider } else { Filling::AnyCube },
                grass: 0,
                belt: Some(belt),
            };
        }
    }
}

fn add_spouts(paper: &mut Paper) {
    let (token, count) = [("ba", 7), ("v", 4), ("du", 2)][usize::from(paper.below(3))];
    let (left, every) = (1 + paper.below(2), 2 + paper.below(2));
    let spout = |column| Some(Spout { column, piece: tile(token).piece()?, count, every });
    paper.options.spouts = [left, paper.size.0 - 1 - left].into_iter().filter_map(spout).collect();
}

fn add_boss(paper: &mut Paper) {
    let (index, y) = (usize::from(paper.below(MISSILES.len() as u8)), 1 + paper.below(3));
    paper.put_large(Cell::new(3, y), Kind::Boss);
    let (points, throws) = (30 + 5 * u16::from(paper.below(4)), tile(MISSILES[index]).filling);
    paper.options.boss = Some(Boss { look: BossLook::ALL[index], points, throws, count: 2 + paper.below(2), every: 3 });
}
