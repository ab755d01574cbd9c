//! The table of pieces. An obstacle that is hit and goes needs a row here, and no other rule.

use super::planes::{
    BOX, BOX_2, BOX_3, CHALICE, Code, HIGH, HIVE, ICE, LOOSE, LOW, PURPLE, RARE, SLIME, SPECIAL, STONE,
};
use super::{Axis, Corner, Goal, Hue, Piece};

/// What harms a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// Nothing does, or it has rules of its own.
    None,
    Explosion,
    /// An explosion over it, or a blast beside it.
    AnyHit,
    /// An explosion, or a blast of this colour.
    Colour(Hue),
}

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub token: &'static str,
    /// The planes of the board that it is in.
    pub code: Code,
    pub weakness: Weakness,
    /// What a hit turns it into.
    pub leaves: Option<Piece>,
    /// The goal that counts it while it is on the board.
    pub goal: Option<Goal>,
    /// How much work it is to remove, where a box is 100. The solver and the hint steer by it.
    pub cost: u32,
}

impl Kind {
    const fn new(token: &'static str, code: Code) -> Self {
        Self { token, code, weakness: Weakness::None, leaves: None, goal: None, cost: 0 }
    }

    const fn obstacle(self, goal: Goal, weakness: Weakness, cost: u32) -> Self {
        Self { goal: Some(goal), weakness, cost, ..self }
    }

    const fn leaving(self, piece: Piece) -> Self {
        Self { leaves: Some(piece), ..self }
    }
}

const ROCKET: Code = LOOSE | SPECIAL;
const VASE: Code = LOOSE | SPECIAL | HIGH;
const BALLOON: Code = LOOSE | SPECIAL | RARE;

/// A row for a piece that comes in every colour.
#[inline(always)]
const fn tinted(hue: Hue, tokens: [&'static str; 5], code: Code) -> Kind {
    Kind::new(tokens[hue as usize], code | [0, LOW, HIGH, HIGH | LOW, PURPLE][hue as usize])
}

impl Piece {
    #[inline(always)]
    pub(super) const fn kind(self) -> Kind {
        use Weakness::{AnyHit, Colour, Explosion};
        match self {
            Self::Cube(hue) => tinted(hue, ["r", "g", "b", "y", "p"], LOOSE),
            Self::IcedCube(hue) => tinted(hue, ["r+ice", "g+ice", "b+ice", "y+ice", "p+ice"], ICE)
                .obstacle(Goal::Ice, AnyHit, 100)
                .leaving(Self::Cube(hue)),
            Self::Rocket(Axis::Row) => Kind::new("hro", ROCKET),
            Self::Rocket(Axis::Column) => Kind::new("vro", ROCKET | LOW),
            Self::Tnt => Kind::new("t", ROCKET | PURPLE),
            Self::Prism(hue) => tinted(hue, ["prism_r", "prism_g", "prism_b", "prism_y", "prism_p"], LOOSE | RARE),
            Self::Box => Kind::new("bo", BOX).obstacle(Goal::Boxes, AnyHit, 100),
            Self::DoubleBox => Kind::new("bo2", BOX_2).obstacle(Goal::Boxes, AnyHit, 190).leaving(Self::Box),
            Self::TripleBox => Kind::new("bo3", BOX_3).obstacle(Goal::Boxes, AnyHit, 280).leaving(Self::DoubleBox),
            Self::Stone => Kind::new("s", STONE).obstacle(Goal::Stones, Explosion, 220),
            Self::Vase => Kind::new("v", VASE).obstacle(Goal::Vases, AnyHit, 190).leaving(Self::CrackedVase),
            Self::CrackedVase => Kind::new("cv", VASE | LOW).obstacle(Goal::Vases, AnyHit, 100),
            Self::Balloon => Kind::new("ba", BALLOON | PURPLE | HIGH | LOW).obstacle(Goal::Balloons, AnyHit, 90),
            Self::ColouredBalloon(hue) => tinted(hue, ["ba_r", "ba_g", "ba_b", "ba_y", "ba_p"], BALLOON).obstacle(
                Goal::Balloons,
                Colour(hue),
                150,
            ),
            Self::Duck => Kind::new("du", VASE | PURPLE).obstacle(Goal::Ducks, Weakness::None, 120),
            Self::Slime => Kind::new("slime", SLIME).obstacle(Goal::Slime, AnyHit, 130),
            Self::Hive => Kind::new("hive", HIVE),
            Self::ChaliceBox(Corner::BottomLeft) => Kind::new("cbBL", CHALICE),
            Self::ChaliceBox(Corner::BottomRight) => Kind::new("cbBR", CHALICE | LOW),
            Self::ChaliceBox(Corner::TopLeft) => Kind::new("cbTL", CHALICE | HIGH),
            Self::ChaliceBox(Corner::TopRight) => Kind::new("cbTR", CHALICE | HIGH | LOW),
        }
    }
}

macro_rules! pieces {
    ($($piece:expr,)+) => {
        impl Piece {
            /// Every piece.
            pub const ALL: &[Self] = {
                use {Axis::*, Corner::*, Hue::*, Piece::*};
                &[$($piece),+]
            };

            /// Like a loop over [`Self::ALL`], but always unrolled, so that the compiler folds the table away.
            #[inline(always)]
            pub(super) fn each(mut visit: impl FnMut(Self)) {
                use {Axis::*, Corner::*, Hue::*, Piece::*};
                $(visit($piece);)+
            }
        }
    };
}

pieces! {
    Cube(Red), Cube(Green), Cube(Blue), Cube(Yellow), Cube(Purple),
    IcedCube(Red), IcedCube(Green), IcedCube(Blue), IcedCube(Yellow), IcedCube(Purple),
    Rocket(Row), Rocket(Column), Tnt,
    Prism(Red), Prism(Green), Prism(Blue), Prism(Yellow), Prism(Purple),
    Box, DoubleBox, TripleBox, Stone, Vase, CrackedVase, Balloon,
    ColouredBalloon(Red), ColouredBalloon(Green), ColouredBalloon(Blue), ColouredBalloon(Yellow), ColouredBalloon(Purple),
    Duck, Slime, Hive,
    ChaliceBox(BottomLeft), ChaliceBox(BottomRight), ChaliceBox(TopLeft), ChaliceBox(TopRight),
}
