//! New levels, made a little at a time.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// The easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The easy, the medium or the hard one.
    pub(crate) fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

/// A day of the week, and so a grade of difficulty: the puzzles grow harder from Monday to Sunday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    /// From Monday on.
    pub const ALL: [Self; 7] =
        [Self::Monday, Self::Tuesday, Self::Wednesday, Self::Thursday, Self::Friday, Self::Saturday, Self::Sunday];

    /// That of a day since 1 January 1970, which was a Thursday.
    pub fn of(day: i32) -> Self {
        Self::ALL[(day.rem_euclid(7) as usize + Self::Thursday as usize) % 7]
    }

    /// This day's one of seven.
    pub(crate) fn pick<T: Copy>(self, choices: [T; 7]) -> T {
        choices[self as usize]
    }

    /// The nearest of the three difficulties.
    pub(crate) fn difficulty(self) -> Difficulty {
        use Difficulty::{Easy, Hard, Medium};
        self.pick([Easy, Easy, Medium, Medium, Medium, Hard, Hard])
    }
}

impl From<Difficulty> for Weekday {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.pick([Self::Monday, Self::Thursday, Self::Sunday])
    }
}

impl FromStr for Weekday {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_named = |day: &Self| format!("{day:?}").eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named).ok_or("expected a day of the week, such as monday")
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
    /// Makes a level by the classic rules. The same three values always give the same level, within one release.
    pub fn new(game: GameName, difficulty: Difficulty, seed: u64) -> Self {
        Self(game.maker(difficulty, seed))
    }

    /// Makes a level by the game's best rules, as hard as a daily puzzle on this day of the week.
    pub fn graded(game: GameName, weekday: Weekday, seed: u64) -> Self {
        Self(game.graded_maker(weekday, seed))
    }

    /// Does about `work` more, counted as a solver does. `None` means that the level is not ready yet.
    pub fn step(&mut self, work: u64) -> Option<Level> {
        (0..work.div_ceil(PORTION)).find_map(|_| self.0.advance())
    }
}
