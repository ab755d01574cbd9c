//! Rough boards for the generator: a few mirrored shapes of obstacles under open sky.

use super::chamber::Chamber;
use super::{Filling, Kind, Options, Ruleset, Setup, Tile, adventure_sketch, goals, out_of_reach, reading};
use crate::chance::Chance;
use crate::{Cell, Colour, Difficulty};

/// Rows at the top that stay free, so that there is room to make groups.
const SKY: u8 = 3;

/// What the shapes of other rule sets are made of, from the gentlest to the hardest.
pub const FURTHER: [&str; 11] =
    ["bo", "ba", "rand+grass", "rand+ice", "bo2", "v", "ba_b", "rand+grass2", "s", "slime", "bo3"];

pub fn tile(token: &str) -> Tile {
    Tile::parse(token).expect("a token of the table")
}

/// `None` if the sketch came out with too few obstacles to be a level.
pub fn sketch(ruleset: Ruleset, difficulty: Difficulty, chance: &mut Chance) -> Option<Setup> {
    if ruleset == Ruleset::Adventure {
        return adventure_sketch::sketch(difficulty, chance);
    }
    let (least_side, shapes, classic, further): (u8, _, &[&str], _) = match difficulty {
        Difficulty::Easy => (7, 2, &["bo", "bo", "v"], &FURTHER[..5]),
        Difficulty::Medium => (7, 3, &["bo", "bo", "v", "s"], &FURTHER[..9]),
        Difficulty::Hard => (8, 5, &["bo", "bo", "v", "v", "s"], &FURTHER[..]),
    };
    let size = (least_side + chance.below(2) as u8, least_side + chance.below(3) as u8);
    let mut paper = Paper::new(size, ruleset, chance);

    if ruleset == Ruleset::Classic {
        (0..shapes).for_each(|_| paper.add_shape(classic));
    } else {
        // A level with more than three kinds of obstacle is hard to read.
        let kinds = [(); 3].map(|()| further[usize::from(paper.below(further.len() as u8))]);
        (0..shapes).for_each(|_| paper.add_shape(&kinds));
        paper.add_twist();
    }
    Some(Setup::new(vec![paper.finish(size.0)?], &paper.options))
}

/// One board while it is being sketched.
pub struct Paper<'a> {
    pub size: (u8, u8),
    pub tiles: Vec<Tile>,
    pub options: Options,
    chance: &'a mut Chance,
}

impl<'a> Paper<'a> {
    pub fn new(size: (u8, u8), ruleset: Ruleset, chance: &'a mut Chance) -> Self {
        let tiles = Cell::all(size.0, size.1).map(|_| Tile::bare(Filling::AnyCube)).collect();
        Self { size, tiles, options: Options { ruleset, ..Options::default() }, chance }
    }

    pub fn below(&mut self, bound: u8) -> u8 {
        self.chance.below(bound.into()) as u8
    }

    pub fn finish(&self, least_obstacles: u8) -> Option<Chamber> {
        // Read like a file, as a later shape may have cut a large piece, or covered the hives that the honey is for.
        let grid = self.tiles.iter().map(|tile| tile.token().into()).collect();
        let (chamber, options) =
            reading::Board { size: self.size, grid, options: self.options.write(&self.tiles) }.read().ok()?;
        let is_full = (goals::obstacles(&chamber.board) | chamber.frozen).count() >= u32::from(least_obstacles);
        (is_full && out_of_reach::find(self.size, &self.tiles, &options).is_none()).then_some(chamber)
    }

    /// Cuts the corners, a waist, or a notch in the top edge.
    pub fn add_outline(&mut self) {
        let (middle, top, waist) = ((self.size.0 - 1) / 2, self.size.1 - 1, 3 + self.below(3));
        let cuts = [
            [(0, top), (0, top - 1), (0, 0)],
            [(0, waist), (0, waist + 1), (0, top)],
            [(middle, top), (middle, top - 1), (0, 0)],
            [(middle, 0), (middle, 1), (0, top)],
            [(0, 0), (0, 1), (1, 0)],
        ];
        for (x, y) in cuts[usize::from(self.below(cuts.len() as u8))] {
            self.put_mirrored(Cell::new(x, y), Tile::bare(Filling::Gap));
        }
    }

    pub fn put_mirrored(&mut self, Cell { x, y }: Cell, tile: Tile) {
        for index in [x, self.size.0 - 1 - x].into_iter().filter_map(|x| Cell::new(x, y).index(self.size)) {
            self.tiles[index] = tile;
        }
    }

    pub fn put_large(&mut self, corner: Cell, kind: Kind) {
        for (step, quarter) in Cell::all(2, 2).zip(kind.pieces()) {
            let index = usize::from((corner.y + step.y) * self.size.0 + corner.x + step.x);
            self.tiles[index] = Tile::bare(Filling::Piece(quarter));
        }
    }

    pub fn add_shape(&mut self, kinds: &[&str]) {
        let (width, ground) = (self.size.0, self.size.1 - SKY);
        let tile = tile(kinds[usize::from(self.below(kinds.len() as u8))]);
        let (middle_x, middle_y) = (self.below(width.div_ceil(2)), self.below(ground).min(self.below(ground)));
        let (pattern, size) = (self.below(5), 1 + self.below(3));
        let is_inside = |cell: &Cell| {
            let (across, up) = (cell.x.abs_diff(middle_x), cell.y.abs_diff(middle_y));
            match pattern {
                0 => up == 0 && across <= size,
                1 => across == 0 && up <= size,
                2 => across + up <= size.min(2),
                3 => across == up && up <= size,
                _ => across <= size && up <= 1 && (across + up) % 2 == 0,
            }
        };
        for cell in Cell::all(width, ground).filter(is_inside) {
            self.put_mirrored(cell, tile);
        }
    }

    /// One thing that sets a level apart: ducks, hives, chalices, a colour to collect or an outline.
    pub fn add_twist(&mut self) {
        let (x, top) = (self.below(2), self.size.1 - 1);
        match self.below(5) {
            0 => self.put_mirrored(Cell::new(x + 1, top), tile("du")),
            1 => {
                self.put_mirrored(Cell::new(x + 1, 0), tile("hive"));
                self.options.honey = 8 + 2 * u16::from(self.below(4));
            }
            2 => {
                for left in [x, self.size.0 - 2 - x] {
                    self.put_large(Cell::new(left, 0), Kind::ChaliceBox);
                }
            }
            3 => {
                let goal = (Colour::ALL[usize::from(self.below(4))], 20 + 5 * u16::from(self.below(5)));
                self.options.cube_goals.push(goal);
            }
            _ => {
                for corner in [Cell::new(0, top), Cell::new(0, top - 1), Cell::new(1, top), Cell::new(0, 0)] {
                    self.put_mirrored(corner, Tile::bare(Filling::Gap));
                }
            }
        }
    }
}
