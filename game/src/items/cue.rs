//! The moments at which an item plays its sounds, its animations and its particles.

use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

/// What a board tells an item. An animation or a particle system answers each cue that is a word of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cue {
    /// The board never sends this one: it holds for as long as the screen is awake.
    Idle,
    /// The piece is set out, or has been made.
    Appear,
    /// The piece was struck, and stays.
    Hit,
    Land,
    /// The piece broke, or was used up.
    Break,
}

impl Cue {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn is_named_in(self, name: &str) -> bool {
        name.split(|letter: char| !letter.is_alphabetic()).any(|word| word.eq_ignore_ascii_case(self.word()))
    }

    pub fn all_named_in(name: &str) -> impl Iterator<Item = Self> {
        Self::all().filter(move |cue| cue.is_named_in(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_the_cues_that_are_whole_words_of_it() {
        let cues = |name| Cue::all_named_in(name).collect::<Vec<_>>();
        assert_eq!(cues("Shards (BREAK, hit)"), [Cue::Hit, Cue::Break]);
        assert_eq!(cues("land_2"), [Cue::Land]);
        assert_eq!(cues("White island"), []);
    }
}
