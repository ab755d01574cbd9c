//! The grid, as one set of cells for each kind of piece and a few more. Every other rule works through it.

use super::cells::{Cells, Shape};
use super::pieces::Kinds;
use super::{Corner, Kind, Piece};
use crate::Colour;

/// A number for each cell, in binary: the first plane has the cells whose lowest bit is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Numbers<const BITS: usize>([Cells; BITS]);

impl<const BITS: usize> Numbers<BITS> {
    const ZERO: Self = Self([Cells::NONE; BITS]);

    /// The number of one cell, or of cells that all have the same.
    #[inline(always)]
    fn at(&self, cells: Cells) -> usize {
        (0..BITS).map(|bit| usize::from(self.0[bit].meets(cells)) << bit).sum()
    }

    /// The cells that have this number. For 0 that includes those off the board.
    #[inline(always)]
    fn equal_to(&self, number: usize) -> Cells {
        let differing = |bit: usize| self.0[bit] ^ Cells::all_if(number >> bit & 1 == 1);
        (0..BITS).fold(Cells::all_if(true), |equal, bit| equal - differing(bit))
    }

    /// Gives a number to cells that have 0.
    #[inline(always)]
    fn add(&mut self, cells: Cells, number: usize) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane |= cells & Cells::all_if(number >> bit & 1 == 1);
        }
    }

    #[inline(always)]
    fn clear(&mut self, cells: Cells) {
        self.0.iter_mut().for_each(|plane| *plane -= cells);
    }
}

/// An empty cell is in no plane, so boards that look equal are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub shape: Shape,
    /// The places within the shape that are no cells.
    pub gaps: Cells,
    pub grass: Cells,
    /// The grass that has a second layer.
    pub thick_grass: Cells,
    /// The cells with a belt to the left, and those with one to the right.
    pub belts: [Cells; 2],
    /// The free cubes that a boss aims at.
    pub marked: Cells,
    /// The kinds that the level can ever have. Loops go over these alone, so a longer table slows no level down.
    kinds: Kinds,
    by_kind: [Cells; Kind::ALL.len()],
    /// The pieces of all kinds that fall.
    loose: Cells,
    /// The pieces of all other kinds.
    fixed: Cells,
    /// Each piece's index in [`Colour::ALL`], or 0 if it has no colour.
    colours: Numbers<3>,
    /// The hits that each piece can take and stay.
    spare_hits: Numbers<2>,
    /// The bottom left cell of each piece of two by two cells.
    corners: Cells,
}

impl Board {
    pub fn empty(shape: Shape, kinds: Kinds) -> Self {
        Self {
            shape,
            gaps: Cells::NONE,
            grass: Cells::NONE,
            thick_grass: Cells::NONE,
            belts: [Cells::NONE; 2],
            marked: Cells::NONE,
            kinds,
            by_kind: [Cells::NONE; Kind::ALL.len()],
            loose: Cells::NONE,
            fixed: Cells::NONE,
            colours: Numbers::ZERO,
            spare_hits: Numbers::ZERO,
            corners: Cells::NONE,
        }
    }

    #[inline(always)]
    pub fn kinds(&self) -> Kinds {
        self.kinds
    }

    /// Makes room for a kind that the level itself cannot have.
    pub fn allow(&mut self, kind: Kind) {
        self.kinds = self.kinds | kind.into();
    }

    /// The pieces of one kind.
    #[inline(always)]
    pub fn of(&self, kind: Kind) -> Cells {
        self.by_kind[kind as usize]
    }

    /// The pieces of all these kinds.
    #[inline(always)]
    pub fn of_any(&self, kinds: Kinds) -> Cells {
        (kinds & self.kinds).indices().fold(Cells::NONE, |cells, index| cells | self.by_kind[index])
    }

    #[inline(always)]
    pub fn loose(&self) -> Cells {
        self.loose
    }

    #[inline(always)]
    pub fn fixed(&self) -> Cells {
        self.fixed
    }

    /// The cells with a belt of either way.
    #[inline(always)]
    pub fn on_belts(&self) -> Cells {
        self.belts[0] | self.belts[1]
    }

    /// The cells that hold no piece.
    #[inline(always)]
    pub fn holes(&self) -> Cells {
        self.shape.all - (self.loose | self.fixed | self.gaps)
    }

    /// The free cubes: not those in ice.
    #[inline(always)]
    pub fn cubes(&self) -> Cells {
        self.of(Kind::Cube)
    }

    /// Rockets, TNT and prisms.
    #[inline(always)]
    pub fn specials(&self) -> Cells {
        self.of(Kind::RowRocket) | self.of(Kind::ColumnRocket) | self.of(Kind::Tnt) | self.of(Kind::Prism)
    }

    /// The bottom left cell of each large piece of a kind.
    #[inline(always)]
    pub fn corners_of(&self, kind: Kind) -> Cells {
        self.of(kind) & self.corners
    }

    /// Of pieces that all have a colour, those that have this one.
    #[inline(always)]
    pub fn in_colour(&self, pieces: Cells, colour: Colour) -> Cells {
        pieces & self.colours.equal_to(colour as usize)
    }

    /// Of some pieces, those that take this many hits to remove.
    #[inline(always)]
    pub fn taking_hits(&self, pieces: Cells, hits: usize) -> Cells {
        pieces & self.spare_hits.equal_to(hits - 1)
    }

    /// The colour of one piece that has one, or of a group.
    #[inline(always)]
    pub fn colour(&self, cells: Cells) -> Colour {
        Colour::ALL[self.colours.at(cells).min(Colour::ALL.len() - 1)]
    }

    /// The cubes whose colour is that of the cube which `step` brings to their cell.
    #[inline(always)]
    pub fn matching(&self, step: impl Fn(Cells) -> Cells) -> Cells {
        let differ = self.colours.0.iter().fold(Cells::NONE, |differ, &plane| differ | (plane ^ step(plane)));
        (self.cubes() & step(self.cubes())) - differ
    }

    /// The piece in one cell.
    pub fn piece(&self, cell: Cells) -> Option<Piece> {
        let kind = self.kinds.each().find(|&kind| self.of(kind).meets(cell))?;
        kind.pieces().find(|piece| {
            let variant = piece.variant();
            variant.colour.is_none_or(|colour| colour == self.colour(cell))
                && usize::from(variant.hits) == 1 + self.spare_hits.at(cell)
                && variant.corner.is_none_or(|corner| self.cells_at(corner).meets(cell))
        })
    }

    /// The cells that are this corner of a large piece.
    fn cells_at(&self, corner: Corner) -> Cells {
        match corner {
            Corner::BottomLeft => self.corners,
            Corner::BottomRight => self.shape.right(self.corners),
            Corner::TopLeft => self.corners.up(),
            Corner::TopRight => self.shape.right(self.corners.up()),
        }
    }

    /// Puts a piece into these cells, in the place of whatever is there.
    pub fn put(&mut self, cells: Cells, piece: Piece) {
        self.remove(cells);
        self.fill(cells, piece);
    }

    /// Puts a piece into each of these holes.
    #[inline(always)]
    pub fn fill(&mut self, cells: Cells, piece: Piece) {
        let variant = piece.variant();
        self.add(cells, piece.kind());
        self.colours.add(cells, variant.colour.map_or(0, |colour| colour as usize));
        self.spare_hits.add(cells, usize::from(variant.hits - 1));
        if variant.corner == Some(Corner::BottomLeft) {
            self.corners |= cells;
        }
    }

    /// Fills holes with pieces of a kind, which take one hit and, until they are [painted](Self::paint), are red.
    #[inline(always)]
    pub fn add(&mut self, holes: Cells, kind: Kind) {
        debug_assert!(self.kinds.has(kind) || holes.is_empty());
        self.by_kind[kind as usize] |= holes;
        *(if Kinds::FALLING.has(kind) { &mut self.loose } else { &mut self.fixed }) |= holes;
    }

    /// Gives a colour to pieces that have just been added.
    #[inline(always)]
    pub fn paint(&mut self, pieces: Cells, colour: Colour) {
        self.colours.add(pieces, colour as usize);
    }

    /// Gives another colour to pieces that have one.
    pub fn repaint(&mut self, pieces: Cells, colour: Colour) {
        self.colours.clear(pieces);
        self.paint(pieces, colour);
    }

    /// Gives each of some new pieces one of the four basic colours, by the two bits that its cell has.
    #[inline(always)]
    pub fn paint_by_bits(&mut self, pieces: Cells, [low, high]: [u128; 2]) {
        self.colours.0[0] |= pieces & Cells(low);
        self.colours.0[1] |= pieces & Cells(high);
    }

    /// Turns pieces of one kind into another, with the same colour.
    #[inline(always)]
    pub fn turn(&mut self, pieces: Cells, from: Kind, to: Kind) {
        self.by_kind[from as usize] -= pieces;
        self.loose -= pieces;
        self.fixed -= pieces;
        self.add(pieces, to);
    }

    /// Takes one hit off each of these pieces, and returns those that had no other left. It leaves them on the board.
    #[inline(always)]
    pub fn wear(&mut self, pieces: Cells) -> Cells {
        let [ones, twos] = &mut self.spare_hits.0;
        let tough = pieces & (*ones | *twos);
        *twos -= tough - *ones;
        *ones = *ones ^ tough;
        pieces - tough
    }

    /// Removes the pieces in these cells.
    #[inline(always)]
    pub fn remove(&mut self, cells: Cells) {
        for index in self.kinds.indices() {
            self.by_kind[index] -= cells;
        }
        self.loose -= cells;
        self.fixed -= cells;
        self.corners -= cells;
        self.marked -= cells;
        self.colours.clear(cells);
        self.spare_hits.clear(cells);
    }

    /// Like [`Self::remove`], and faster, for cells that all hold free cubes.
    #[inline(always)]
    pub fn remove_cubes(&mut self, cubes: Cells) {
        self.by_kind[Kind::Cube as usize] -= cubes;
        self.loose -= cubes;
        self.marked -= cubes;
        self.colours.clear(cubes);
    }

    /// Moves loose pieces about. `moved` says where those in some cells go, and must leave all other cells as they are.
    #[inline(always)]
    pub fn rearrange(&mut self, moved: impl Fn(Cells) -> Cells) {
        for index in (self.kinds & Kinds::FALLING).indices() {
            self.by_kind[index] = moved(self.by_kind[index]);
        }
        for plane in self.colours.0.iter_mut().chain(&mut self.spare_hits.0).chain([&mut self.loose, &mut self.marked])
        {
            *plane = moved(*plane);
        }
    }

    /// Moves loose pieces down, one cell at a time, for as long as `next` picks some among all that are loose.
    #[inline(always)]
    pub fn lower(&mut self, next: impl Fn(Cells) -> Cells) {
        let (mut loose, mut cubes, mut colours) = (self.loose, self.cubes(), self.colours.0);
        let (others, mut fallen) = (loose - cubes, Cells::NONE);
        loop {
            let falling = next(loose);
            if falling.is_empty() {
                break;
            }
            fallen |= falling;
            let lower = |plane: &mut Cells| *plane = plane.with_lowered(*plane & falling);
            loose = loose.with_lowered(falling);
            lower(&mut cubes);
            colours.iter_mut().for_each(lower);
        }
        if !self.marked.is_empty() {
            let journeys = self.cubes().each().zip(cubes.each());
            self.marked =
                journeys.filter(|(from, _)| self.marked.meets(*from)).fold(Cells::NONE, |all, (_, to)| all | to);
        }
        self.loose = loose;
        self.by_kind[Kind::Cube as usize] = cubes;
        self.colours.0 = colours;

        // Mostly only cubes fall, so the other kinds' planes follow afterwards. Pieces keep their order.
        let mut landed = loose - cubes - (others - fallen);
        for from in (others & fallen).each() {
            let carry =
                |plane: &mut Cells| *plane = *plane ^ ((from | landed.first()) & Cells::all_if(plane.meets(from)));
            (self.kinds & Kinds::FALLING)
                .without(Kind::Cube)
                .indices()
                .for_each(|index| carry(&mut self.by_kind[index]));
            self.spare_hits.0.iter_mut().for_each(carry);
            landed = landed.without_first();
        }
    }
}
