/// A place on a board: column `x` from the left, row `y` from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The four cells that share a side with this one. Some may be off the board.
    pub fn beside(self) -> impl Iterator<Item = Self> {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |(right, up)| {
            Some(Self::new(self.x.checked_add_signed(right)?, self.y.checked_add_signed(up)?))
        })
    }

    /// The cell's place among the cells of a board of this size, in the order of a level file. `None` off the board.
    pub fn index(self, (width, height): (u8, u8)) -> Option<usize> {
        (self.x < width && self.y < height).then(|| usize::from(self.y) * usize::from(width) + usize::from(self.x))
    }

    /// Every cell of a board, in the order of a level file: row by row from the bottom left.
    pub fn all(width: u8, height: u8) -> impl Iterator<Item = Self> + Clone {
        (0..height).flat_map(move |y| (0..width).map(move |x| Self { x, y }))
    }
}
