//! The grid. Every other rule works through it.

use super::cells::{Cells, Shape};
use super::kinds::Kind;
use super::planes::{
    CLASSIC, COLOURS, Code, FALLING, FIXED, FULL, GAP, GRASS, GRASS_2, HIGH, ICE, LOOSE, LOW, PIECES, PURPLE, RARE,
    SPECIAL,
};
use super::{Axis, Hue, Piece};

/// The first `PLANES` planes; the others are empty. A cell's bits are its piece's code, so equal boards have equal bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const PLANES: usize = FULL> {
    pub shape: Shape,
    planes: [Cells; PLANES],
}

/// Runs a body for each plane's index. It is always unrolled, so that the planes of a constant code cost no loop.
macro_rules! for_planes {
    ($code:expr, |$index:ident| $body:expr) => {
        for_planes!($code, $index, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($code:expr, $index:ident, $body:expr, $($number:literal)+) => {{
        const _: () = assert!([$($number),+].len() == FULL);
        $(let $index: usize = $number;
        if $index < PLANES && $code & (1 << $index) != 0 {
            $body;
        })+
    }};
}

impl<const PLANES: usize> Board<PLANES> {
    pub const IS_CLASSIC: bool = PLANES == CLASSIC;

    pub fn empty(shape: Shape) -> Self {
        Self { shape, planes: [Cells::NONE; PLANES] }
    }

    /// The same board with another number of planes. What is in those that it drops is lost.
    #[inline(always)]
    pub fn with_planes<const OTHER: usize>(&self) -> Board<OTHER> {
        let planes = std::array::from_fn(|index| self.planes.get(index).copied().unwrap_or_default());
        Board { shape: self.shape, planes }
    }

    /// The cells that are in any of these planes.
    #[inline(always)]
    pub fn any(&self, code: Code) -> Cells {
        let mut cells = Cells::NONE;
        for_planes!(code, |index| cells |= self.planes[index]);
        cells
    }

    #[inline(always)]
    pub fn add(&mut self, code: Code, cells: Cells) {
        for_planes!(code, |index| self.planes[index] |= cells);
    }

    #[inline(always)]
    pub fn remove(&mut self, code: Code, cells: Cells) {
        for_planes!(code, |index| self.planes[index] -= cells);
    }

    /// The cells that hold this piece.
    #[inline(always)]
    pub fn cells_of(&self, piece: Piece) -> Cells {
        let code = piece.kind().code;
        if code >> PLANES != 0 {
            return Cells::NONE;
        }
        let mut cells = Cells(u128::MAX);
        for_planes!(code, |index| cells &= self.planes[index]);
        let has_a_colour = matches!(piece, Piece::IcedCube(_) | Piece::ChaliceBox(_));
        let telling = if code & LOOSE != 0 { FALLING } else { COLOURS * Code::from(has_a_colour) };
        cells - self.any(telling & !code)
    }

    /// The cells of every piece whose row in the table passes a test.
    // Not `always`: the compiler has to fold the table away before it copies this, or the build takes many minutes.
    #[inline]
    pub fn cells_where(&self, is_wanted: impl Fn(Kind) -> bool) -> Cells {
        let mut cells = Cells::NONE;
        Piece::each(
            #[inline(always)]
            |piece| {
                if is_wanted(piece.kind()) {
                    cells |= self.cells_of(piece);
                }
            },
        );
        cells
    }

    /// The piece in one cell.
    pub fn piece(&self, cell: Cells) -> Option<Piece> {
        let mut code = 0;
        for_planes!(PIECES, |index| code |= Code::from(self.planes[index].meets(cell)) << index);
        Piece::ALL.iter().copied().find(|piece| piece.kind().code == code)
    }

    /// The layers of grass in one cell.
    pub fn grass(&self, cell: Cells) -> u8 {
        u8::from(self.any(GRASS).meets(cell)) + u8::from(self.any(GRASS_2).meets(cell))
    }

    /// The pieces that fall.
    #[inline(always)]
    pub fn loose(&self) -> Cells {
        self.any(LOOSE)
    }

    /// The pieces that do not fall.
    #[inline(always)]
    pub fn fixed(&self) -> Cells {
        self.any(FIXED)
    }

    #[inline(always)]
    pub fn holes(&self) -> Cells {
        self.shape.all - self.any(LOOSE | FIXED | GAP)
    }

    /// The free ones: not those in ice.
    #[inline(always)]
    pub fn cubes(&self) -> Cells {
        self.loose() - self.any(SPECIAL | RARE)
    }

    #[inline(always)]
    pub fn prisms(&self) -> Cells {
        self.any(RARE) - self.any(SPECIAL)
    }

    /// Rockets, TNT and prisms.
    #[inline(always)]
    pub fn specials(&self) -> Cells {
        (self.any(SPECIAL) - self.any(HIGH | RARE)) | self.prisms()
    }

    /// The cubes whose colour is that of the cube which `step` brings to their cell.
    #[inline(always)]
    pub fn matching(&self, step: impl Fn(Cells) -> Cells) -> Cells {
        let mut differ = Cells::NONE;
        for_planes!(COLOURS, |index| differ |= self.planes[index] ^ step(self.planes[index]));
        (self.cubes() & step(self.cubes())) - differ
    }

    /// The colour of one piece that has one, or of a group.
    #[inline(always)]
    pub fn hue(&self, cells: Cells) -> Hue {
        let bit = |plane| usize::from(self.any(plane).meets(cells));
        Hue::ALL[(bit(PURPLE) * 4 + bit(HIGH) * 2 + bit(LOW)).min(Hue::Purple as usize)]
    }

    /// The axis in one cell that holds a rocket.
    #[inline(always)]
    pub fn axis(&self, cell: Cells) -> Axis {
        if self.any(LOW).meets(cell) { Axis::Column } else { Axis::Row }
    }

    #[inline(always)]
    pub fn put(&mut self, cells: Cells, piece: Piece) {
        self.remove(PIECES, cells);
        self.add(piece.kind().code, cells);
    }

    /// Puts these cubes in ice.
    #[inline(always)]
    pub fn freeze(&mut self, cubes: Cells) {
        self.remove(LOOSE, cubes);
        self.add(ICE, cubes);
    }

    /// Moves these loose pieces down by one cell, all together.
    #[inline(always)]
    pub fn lower(&mut self, cells: Cells) {
        let lowered = |plane: Cells| (plane - cells) | (plane & cells).down();
        for_planes!(FALLING, |index| self.planes[index] = lowered(self.planes[index]));
    }
}
