//! The grid. Every other rule works through it.

use super::cells::{Cells, Shape};
use super::{Axis, Colour, Event, Item};
use crate::Sink;
use crate::chance::Chance;

/// Items that fall are a three-bit code spread over three sets, so that a fall moves as few sets as possible:
///
/// | `special` | `high` | `low` clear | `low` set |
/// |---|---|---|---|
/// | clear | clear | red | green |
/// | clear | set | blue | yellow |
/// | set | clear | row rocket | column rocket |
/// | set | set | vase | cracked vase |
///
/// The code's bits are clear outside `loose`, so equal boards have equal bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub shape: Shape,
    loose: Cells,
    special: Cells,
    high: Cells,
    low: Cells,
    boxes: Cells,
    stones: Cells,
}

impl Board {
    pub fn empty(shape: Shape) -> Self {
        let none = Cells::NONE;
        Self { shape, loose: none, special: none, high: none, low: none, boxes: none, stones: none }
    }

    /// The items that fall.
    #[inline(always)]
    pub fn loose(&self) -> Cells {
        self.loose
    }

    /// The items that do not fall.
    #[inline(always)]
    pub fn fixed(&self) -> Cells {
        self.boxes | self.stones
    }

    #[inline(always)]
    pub fn holes(&self) -> Cells {
        self.shape.all - self.loose - self.fixed()
    }

    #[inline(always)]
    pub fn cubes(&self) -> Cells {
        self.loose - self.special
    }

    #[inline(always)]
    pub fn rockets(&self) -> Cells {
        self.special - self.high
    }

    #[inline(always)]
    pub fn boxes(&self) -> Cells {
        self.boxes
    }

    #[inline(always)]
    pub fn stones(&self) -> Cells {
        self.stones
    }

    /// Cracked ones too.
    #[inline(always)]
    pub fn vases(&self) -> Cells {
        self.special & self.high
    }

    #[inline(always)]
    pub fn whole_vases(&self) -> Cells {
        self.vases() - self.low
    }

    #[inline(always)]
    pub fn obstacles(&self) -> Cells {
        self.fixed() | self.vases()
    }

    /// The cubes whose colour is that of the cube which `step` brings to their cell.
    #[inline(always)]
    pub fn matching(&self, step: impl Fn(Cells) -> Cells) -> Cells {
        let differ = (self.high ^ step(self.high)) | (self.low ^ step(self.low));
        (self.cubes() & step(self.cubes())) - differ
    }

    /// The colour in one cell that holds a cube.
    #[inline(always)]
    pub fn colour(&self, cell: Cells) -> Colour {
        match (self.high.meets(cell), self.low.meets(cell)) {
            (false, false) => Colour::Red,
            (false, true) => Colour::Green,
            (true, false) => Colour::Blue,
            (true, true) => Colour::Yellow,
        }
    }

    /// The axis in one cell that holds a rocket.
    #[inline(always)]
    pub fn axis(&self, cell: Cells) -> Axis {
        if self.low.meets(cell) { Axis::Column } else { Axis::Row }
    }

    /// The item in one cell.
    #[inline(always)]
    pub fn item(&self, cell: Cells) -> Option<Item> {
        Some(match cell {
            _ if self.cubes().meets(cell) => Item::Cube(self.colour(cell)),
            _ if self.rockets().meets(cell) => Item::Rocket(self.axis(cell)),
            _ if self.whole_vases().meets(cell) => Item::Vase,
            _ if self.vases().meets(cell) => Item::CrackedVase,
            _ if self.boxes.meets(cell) => Item::Box,
            _ if self.stones.meets(cell) => Item::Stone,
            _ => return None,
        })
    }

    #[inline(always)]
    pub fn put(&mut self, cells: Cells, item: Item) {
        self.clear(cells);
        let code = match item {
            Item::Box => return self.boxes |= cells,
            Item::Stone => return self.stones |= cells,
            Item::Cube(colour) => colour as u8,
            Item::Rocket(axis) => 0b100 | axis as u8,
            Item::Vase => 0b110,
            Item::CrackedVase => 0b111,
        };
        let where_set = |bit: u8| if code & bit == 0 { Cells::NONE } else { cells };
        self.loose |= cells;
        self.special |= where_set(0b100);
        self.high |= where_set(0b010);
        self.low |= where_set(0b001);
    }

    #[inline(always)]
    pub fn clear(&mut self, cells: Cells) {
        for set in
            [&mut self.loose, &mut self.special, &mut self.high, &mut self.low, &mut self.boxes, &mut self.stones]
        {
            *set -= cells;
        }
    }

    /// Puts a cube of any colour into each of these holes. It takes four draws, however many holes there are.
    #[inline(always)]
    pub fn fill_with_cubes(&mut self, holes: Cells, chance: &mut Chance) {
        self.loose |= holes;
        self.low |= Cells(chance.bits()) & holes;
        self.high |= Cells(chance.bits()) & holes;
    }

    /// Moves these loose items down by one cell, all together.
    #[inline(always)]
    pub fn lower(&mut self, cells: Cells) {
        for set in [&mut self.loose, &mut self.special, &mut self.high, &mut self.low] {
            *set = (*set - cells) | (*set & cells).down();
        }
    }

    /// Hits each cell once: a whole vase cracks, and anything else goes. Rockets are the caller's business.
    #[inline(always)]
    pub fn hit(&mut self, cells: Cells, events: &mut impl Sink<Event>) {
        let cracked = cells & self.whole_vases();
        events.emit(cells.each().filter_map(|cell| {
            let at = self.shape.cell(cell);
            self.item(cell)
                .map(|item| if item == Item::Vase { Event::Cracked { at } } else { Event::Broken { at, item } })
        }));
        self.clear(cells - cracked);
        self.low |= cracked;
    }
}
