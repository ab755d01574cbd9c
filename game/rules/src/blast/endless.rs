//! The levels that follow a pack's last one.

use super::adventure_sketch::Mechanic;
use super::maker;
use crate::record::hash;
use crate::workshop::{Brief, Workshop};
use crate::{Difficulty, Generator};

/// The percentages that the casual bot should win, in turn. A hard level ends each run, and a breather begins it.
const CURVE: [u8; 8] = [62, 50, 46, 52, 43, 48, 45, 32];

/// A level that is made on the device. It is the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endless {
    /// The Endless level number, counted on from the pack's.
    pub number: u64,
}

impl Endless {
    /// Every Endless level is proven winnable with each seed below this.
    pub const PROVEN_SEEDS: u64 = 5;

    /// The level with this number.
    pub fn new(number: u64) -> Self {
        Self { number }
    }

    /// The percentage of its games that the casual bot should win.
    pub fn target(self) -> u8 {
        CURVE[((self.number % 8 + 1) % 8) as usize]
    }

    /// Whether the player should be warned of it.
    pub fn is_hard(self) -> bool {
        self.target() == CURVE[CURVE.len() - 1]
    }

    /// What makes it.
    pub fn generator(self) -> Generator {
        let lead = if self.is_hard() {
            Mechanic::Boss
        } else {
            Mechanic::IN_TURN[(self.number % Mechanic::IN_TURN.len() as u64) as usize]
        };
        let brief = maker::adventure(lead, Difficulty::Hard, f64::from(self.target()) / 100.0, Some(self.number));
        let brief = Brief { proofs: (0..Self::PROVEN_SEEDS).collect(), ..brief };
        Generator(Box::new(Workshop::new(brief, hash(format!("endless {}", self.number).as_bytes()))))
    }
}
