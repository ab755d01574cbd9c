//! New levels, made a little at a time.

use std::str::FromStr;

use crate::{GameName, Level};

/// Work is done in portions of this size, so that the result does not depend on how it is asked for.
pub(crate) const PORTION: u64 = 500;

/// A game's own way to make a level. It uses no arithmetic that differs between machines.
pub(crate) trait Maker: Send + 'static {
    /// Does about one [`PORTION`] of work. `None` means that the level is not ready yet.
    fn advance(&mut self) -> Option<Level>;
}

impl<F: FnMut() -> Option<Level> + Send + 'static> Maker for F {
    fn advance(&mut self) -> Option<Level> {
        self()
    }
}

/// How hard a new level is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// In Blast, the casual bot wins about 90% of its games.
    Easy,
    /// About 60%.
    #[default]
    Medium,
    /// About 30%.
    Hard,
}

impl Difficulty {
    /// The easy, the medium or the hard one.
    pub(crate) fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            _ => Err("expected easy, medium or hard"),
        }
    }
}

/// Makes one level, a little at a time. The level is proven winnable when it is played with the generator's seed.
pub struct Generator(pub(crate) Box<dyn Maker>);

impl Generator {
    /// The same three values always give the same level, within one release.
    pub fn new(game: GameName, difficulty: Difficulty, seed: u64) -> Self {
        Self(game.maker(difficulty, seed))
    }

    /// Does about `work` more, counted as a solver does. `None` means that the level is not ready yet.
    pub fn step(&mut self, work: u64) -> Option<Level> {
        (0..work.div_ceil(PORTION)).find_map(|_| self.0.advance())
    }
}
