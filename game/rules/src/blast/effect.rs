//! What a move can cause.

use super::{Axis, Goal, Piece, Special};
use crate::{Cell, Colour};

/// One thing that a move caused. Applied in order to the board before the move, the effects give the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Effect {
    /// A cube of the tapped group, or of a prism's colour, went.
    Blasted { at: Cell, colour: Colour },
    /// The tapped group left a special.
    Made { at: Cell, piece: Piece },
    /// The tapped special, or one that joins its combo, left the board. Their one strike follows.
    Used { at: Cell, piece: Piece },
    /// A special, a combo, a firework or a hammer went off. It is the cause of what it hit, and its own cause is the effect that lit it.
    Struck(Strike),
    /// An explosion reached a special, whose own strike comes later.
    Lit { at: Cell },
    /// A prism's combo turned a cube into a special, whose strike comes later.
    Turned { at: Cell, piece: Piece },
    /// A piece was hit, and is gone unless it leaves one.
    Hit { at: Cell, piece: Piece, leaves: Option<Piece> },
    /// A cell lost a layer of grass, and has this many left.
    Mown { at: Cell, left: u8 },
    /// The chalice box with this bottom left cell opened.
    Opened { at: Cell },
    /// A goal went down by one.
    Scored { at: Cell, goal: Goal },
    /// A piece dropped to its resting place.
    Fell { from: Cell, to: Cell },
    /// A new cube came in from the top.
    Spawned { at: Cell, colour: Colour },
    /// A spout's piece came in from the top.
    Poured { at: Cell, piece: Piece },
    /// The meter was full, and gave a hammer.
    EarnedHammer,
    /// A gate went with the last key.
    Unlocked { at: Cell },
    /// A belt moved a piece. All those of one wave move at once.
    Carried { from: Cell, to: Cell },
    /// The boss aims at this cube.
    Marked { at: Cell },
    /// The boss put a piece in the place of a marked cube.
    Thrown { at: Cell, piece: Piece },
    /// A marked cube was safe on a belt, and lost its mark.
    Missed { at: Cell },
    /// The board's goals were met, and the next board, with this index, has been dealt. All later cells are that board's.
    Travelled { chamber: u8 },
    /// A special came along from a cell of the finished board, and took a cube's place.
    Brought { from: Cell, to: Cell, piece: Piece },
    /// A duck left at the bottom.
    Left { at: Cell },
    /// Slime took a cube, and its goal went up by one.
    Spread { from: Cell, to: Cell },
    /// There was no move. The exchanges, and perhaps a repaint, follow.
    Shuffled,
    /// A shuffle exchanged two cubes.
    Exchanged(Cell, Cell),
    /// A shuffle changed a cube's colour, because no colour occurred twice.
    Repainted { at: Cell, colour: Colour },
}

/// A special or a combo going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    /// Where the special was.
    pub centre: Cell,
    /// What it does.
    pub pattern: Pattern,
}

/// What a special or a combo does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// An explosion in one cell.
    Hammer,
    /// An explosion along one row or column.
    Line(Axis),
    /// An explosion of one row and one column.
    Cross,
    /// An explosion of three rows and three columns.
    WideCross,
    /// An explosion that reaches this many cells in every direction.
    Square(u8),
    /// An explosion over the whole board.
    Everything,
    /// A blast of all free cubes of a colour.
    Colour(Colour),
    /// All free cubes of a colour turn into specials.
    Turning(Colour, Special),
}

impl Strike {
    /// How many cells its explosion travels to reach this one. `None` if it does not cover it, or is no explosion.
    pub fn distance_to(self, cell: Cell) -> Option<u8> {
        let (across, up) = (cell.x.abs_diff(self.centre.x), cell.y.abs_diff(self.centre.y));
        let cross = |beside| [(up <= beside).then_some(across), (across <= beside).then_some(up)];
        match self.pattern {
            Pattern::Hammer => (cell == self.centre).then_some(0),
            Pattern::Line(Axis::Row) => (up == 0).then_some(across),
            Pattern::Line(Axis::Column) => (across == 0).then_some(up),
            Pattern::Cross => cross(0).into_iter().flatten().min(),
            Pattern::WideCross => cross(1).into_iter().flatten().min(),
            Pattern::Square(reach) => Some(across.max(up)).filter(|&distance| distance <= reach),
            Pattern::Everything => Some(across.max(up)),
            Pattern::Colour(_) | Pattern::Turning(..) => None,
        }
    }
}
