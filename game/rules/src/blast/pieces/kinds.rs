//! Sets of kinds, by which the board answers a question about many in one loop.

use std::ops::{BitAnd, BitOr};

use super::{Kind, Weakness};

/// One bit for each [`Kind`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds(u64);

const _: () = assert!(Kind::ALL.len() <= u64::BITS as usize);

/// The kinds whose row passes a test, as a constant.
macro_rules! kinds_where {
    (|$spec:ident| $test:expr) => {{
        let (mut bits, mut index) = (0, 0);
        while index < Kind::ALL.len() {
            let $spec = Kind::ALL[index].spec();
            bits |= ($test as u64) << index;
            index += 1;
        }
        Kinds(bits)
    }};
}

impl Kinds {
    pub const ALL: Self = kinds_where!(|_spec| true);
    pub const FALLING: Self = kinds_where!(|spec| spec.falls);
    /// A level is won when none of these is left.
    pub const COUNTED: Self = kinds_where!(|spec| spec.goal.is_some());
    pub const WEAK_TO_ANY_HIT: Self = kinds_where!(|spec| matches!(spec.weakness, Weakness::AnyHit));
    pub const WEAK_TO_OWN_COLOUR: Self = kinds_where!(|spec| matches!(spec.weakness, Weakness::OwnColour));
    pub const WEAK_TO_EXPLOSION: Self = kinds_where!(|spec| !matches!(spec.weakness, Weakness::None));
    pub const LEAVING_ANOTHER: Self = kinds_where!(|spec| spec.leaves.is_some());

    #[inline(always)]
    pub fn has(self, kind: Kind) -> bool {
        self.meets(kind.into())
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn without(self, kind: Kind) -> Self {
        Self(self.0 & !Self::from(kind).0)
    }

    /// Each kind's index in [`Kind::ALL`].
    #[inline(always)]
    pub fn indices(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0 & Self::ALL.0;
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(index)
        })
    }

    #[inline(always)]
    pub fn each(self) -> impl Iterator<Item = Kind> {
        self.indices().map(|index| Kind::ALL[index])
    }
}

impl From<Kind> for Kinds {
    #[inline(always)]
    fn from(kind: Kind) -> Self {
        Self(1 << kind as u8)
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::default(), |all, kind| all | kind.into())
    }
}

impl BitOr for Kinds {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
