//! The one source of chance. The order and use of its draws is part of the record format.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// xoshiro256++, of which only `next_u64` is used: a library may change how it makes ranges and shuffles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// 128 coin tosses from two draws, the low half first.
    #[inline]
    pub fn bits(&mut self) -> u128 {
        let low = self.word();
        u128::from(self.word()) << 64 | u128::from(low)
    }

    /// A number in `0..bound` from one draw. Its bias is below `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    /// One of these, from one draw.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as u32) as usize).copied()
    }

    /// The exchanges of a Fisher-Yates shuffle of `count` things.
    pub fn shuffle(&mut self, count: u32) -> impl Iterator<Item = (u32, u32)> {
        (1..count).map(|last| (last, self.below(last + 1)))
    }
}
